/** Chooses a language, and fetches its words. `web/word-files.mjs` makes the files. */
import { root, wordsVersion } from "./app/site";
import { LANGUAGES } from "./generated/catalog";
import { addWords, language, type Words } from "./text";

type Part = "first" | "rest" | "books";

const loading: Partial<Record<Part, Promise<void>>> = {};

/** Returns our language for the first of these tags that we support, ignoring its country. */
export function preferredLanguage(tags: readonly string[], ours = Object.keys(LANGUAGES)): string {
  const base = (tag: string) => tag.toLowerCase().split("-")[0];
  const fitting = tags.flatMap((tag) => [
    ...ours.filter((each) => each.toLowerCase() === tag.toLowerCase()),
    ...ours.filter((each) => base(each) === base(tag)),
  ]);
  return fitting[0] ?? "en";
}

export async function fetchWords(tag: string, part: Part): Promise<Words> {
  const response = await fetch(new URL(`assets/words-${tag}-${part}-${wordsVersion}.json`, root));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return response.json();
}

export function loadWords(part: Part): Promise<void> {
  loading[part] ??= fetchWords(language, part).then(addWords, (error) => {
    loading[part] = undefined;
    throw error;
  });
  return loading[part];
}
