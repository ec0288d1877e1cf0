import { FluentBundle, FluentResource } from "@fluent/bundle";
import type { ComponentChild } from "preact";
import type { Book, HouseRule } from "./games/book";
import type { Key } from "./generated/catalog";
import type { GameName, Message } from "./wire";

export type { Key };

/** What one of a language's files holds. */
export interface Words {
  messages?: string;
  houseRules?: Record<GameName, HouseRule[]>;
  books?: Record<GameName, Book>;
}

/** The tag of the language being read, and its locale for `Intl`. They are set as the page starts. */
export let language: string;
export let LOCALE: string;
let bundle: FluentBundle;
const loaded: Words = {};

export function setLanguage(tag: string): void {
  language = tag;
  LOCALE = tag === "en" ? "en-GB" : tag;
  bundle = new FluentBundle(LOCALE, { useIsolating: false });
}
setLanguage("en");

export function addWords({ messages = "", ...others }: Words): void {
  bundle.addResource(new FluentResource(messages));
  Object.assign(loaded, others);
}

export const houseRulesOf = (game: GameName): HouseRule[] => loaded.houseRules?.[game] ?? [];

/** Returns a game's rule book. Call it only after `loadWords("books")`. */
export const bookOf = (game: GameName): Book => loaded.books?.[game] as Book;

/** A sentence from the catalog. */
export function t(key: Key, args?: Record<string, string | number | Date>): string {
  const pattern = bundle.getMessage(key)?.value;
  // A page that was open before an upgrade may be sent a key that it lacks.
  return pattern ? bundle.formatPattern(pattern, args) : "";
}

/** Translates a message from the runtime. */
export function words({ key, args = {} }: Message): string {
  const worded = Object.entries(args).map(([name, value]) => [
    name,
    typeof value === "object" ? words(value) : value,
  ]);
  return t(key as Key, Object.fromEntries(worded));
}

/** A sentence whose arguments may be elements, such as a name in bold. */
export function rich(key: Key, args: Record<string, ComponentChild>): ComponentChild[] {
  // No name can hold a NUL, so it safely marks where each element goes.
  const marked = Object.entries(args).map(([name, value]) => [
    name,
    typeof value === "object" ? `\0${name}\0` : value,
  ]);
  const parts = t(key, Object.fromEntries(marked)).split("\0");
  return parts.map((part, index) => (index % 2 ? args[part] : part));
}

export const decimal = (value: number, places: number): string =>
  value.toLocaleString(LOCALE, { minimumFractionDigits: places, maximumFractionDigits: places });

export const percent = (share: number): string =>
  share.toLocaleString(LOCALE, { style: "percent" });

export const listed = (items: string[]): string => new Intl.ListFormat(LOCALE).format(items);
