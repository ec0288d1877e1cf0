import type { ChickensEvent, Clue } from "../../wire";

export type Entry = Extract<ChickensEvent, { type: "row-set" | "guessed" }>;

/** What was written on a referee's pad, in order. */
export const entriesIn = (history: readonly ChickensEvent[]): Entry[] =>
  history.filter((event) => event.type === "row-set" || event.type === "guessed");

/** The guesses of its own round that came before the entry at `index`. */
export function guessesBefore(entries: readonly Entry[], index: number): Clue[] {
  let clues: Clue[] = [];
  for (const [at, entry] of entries.slice(0, index + 1).entries()) {
    if (entry.type === "row-set") clues = [];
    else if (at < index) clues.push({ guess: entry.row, red: entry.red, blue: entry.blue });
  }
  return clues;
}
