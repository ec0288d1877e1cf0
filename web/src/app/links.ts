import patterns from "../../../src/cowcards/_links.json";

const PATH = new RegExp(patterns.path, "i");
const SECRET = new RegExp(patterns.secret, "i");
const ENDING = new RegExp(patterns.ending, "i");

/** Returns a link's path, query and fragment, without trailing punctuation from a chat message. */
export function tidyLink({ pathname, search, hash }: Pick<URL, "pathname" | "search" | "hash">) {
  const fragment = SECRET.exec(hash)?.[0] ?? hash.replace(ENDING, "");
  return `${PATH.exec(pathname)?.[0]}${search.replace(ENDING, "")}${fragment}`;
}

/** Finds a link to this app in pasted text, and returns its route, or null if there is none. */
export function linkIn(text: string): string | null {
  const found = /\/(?:t|r|c|g|n|pad|daily)\/[\w-]\S*|\/me#link=\S*/.exec(text);
  return found && tidyLink(new URL(found[0], "http://localhost"));
}
