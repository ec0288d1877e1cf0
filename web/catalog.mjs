// Reads the page's part of the catalog. Run, it writes the keys and languages to src/generated.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parse } from "smol-toml";

const CATALOG = new URL("../src/cowcards/_text/", import.meta.url);
// Only Python puts these into words, so the page need not download them.
const PYTHON_ONLY =
  /^(account|notification|organiser|browser|engine|guessing|runtime|cli|usage|terminal|server|site|refusal|data|turn|reason|coach|damage|display|simulation)\./;

function read(language, name) {
  const file = new URL(`${language}/${name}`, CATALOG);
  return existsSync(file) ? readFileSync(file, "utf8") : undefined;
}

const list = (folder) => readdirSync(new URL(folder, CATALOG)).sort();
const toml = (language, name) =>
  parse(read(language, `rulebooks/${name}.toml`) ?? read("en", `rulebooks/${name}.toml`));

export const LANGUAGES = list(".").filter((name) => read(name, "language.ftl"));

/** Each message's source by its key, in English where the language has none. */
export function messagesOf(language) {
  const names = list("en").filter((name) => name.endsWith(".ftl") && !PYTHON_ONLY.test(name));
  const texts = ["en", language].flatMap((each) => names.map((name) => read(each, name) ?? ""));
  const source = texts.join("\n").replace(/^(#.*)?\r?\n/gm, "");
  return new Map(source.split(/\n(?=[a-z])/).map((text) => [/^[\w-]+/.exec(text)[0], text]));
}

/** The rule books, and apart from them their house rules, which a lobby needs at once. */
export function booksOf(language) {
  const { synonyms, topics, ...search } = toml(language, "search");
  const games = list("en/rulebooks").map((name) => name.replace(".toml", ""));
  const [books, houseRules] = [{}, {}];
  for (const game of games.filter((name) => name !== "search")) {
    const { house_rules, ...book } = toml(language, game);
    const own = { synonyms: [...synonyms.both, ...synonyms[game]], topics: topics[game] };
    books[game] = { cows: [], ...book, search: { ...search, ...own } };
    houseRules[game] = house_rules;
  }
  return { books, houseRules };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const keys = [...messagesOf("en").keys()].map((key) => JSON.stringify(key));
  const nameOf = (language) => messagesOf(language).get("language-name").split("=")[1].trim();
  const names = JSON.stringify(Object.fromEntries(LANGUAGES.map((each) => [each, nameOf(each)])));
  mkdirSync(new URL("src/generated/", import.meta.url), { recursive: true });
  writeFileSync(
    new URL("src/generated/catalog.ts", import.meta.url),
    `export const LANGUAGES: Record<string, string> = ${names};
export type Key = ${keys.join(" | ")};\n`,
  );
}
