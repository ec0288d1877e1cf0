import chickens from "../../rulebook/chickens.json";
import cowbell from "../../rulebook/cowbell.json";
import type { GameName } from "../../wire";

export type Book = Pick<
  typeof cowbell,
  "summary" | "quick" | "tips" | "sections" | "questions" | "cows"
>;

export type NumberedRule = Book["sections"][number]["rules"][number];

export const BOOKS: Record<GameName, Book> = { cowbell, chickens };
