import { stored } from "../../../ui";
import type { Suit } from "../suits";

export type Mark = "crossed" | "locked";

/** A round's pencil notes: by place, each suit's mark. */
export type Notes = Record<number, Partial<Record<Suit, Mark>>>;

/** How many rounds' notes are kept, which is enough for all that a device has in progress. */
const MOST_ROUNDS = 50;

/** Each round's notes, with the most recently edited round last. */
export const notebook = stored("chickens-notes", { rounds: [] as { key: string; notes: Notes }[] });

export const notesAt = (key: string | undefined): Notes =>
  notebook.get().rounds.find((round) => round.key === key)?.notes ?? {};

export function writeNotes(key: string, notes: Notes | null): void {
  const others = notebook.get().rounds.filter((round) => round.key !== key);
  const rounds = notes ? [...others, { key, notes }] : others;
  if (notes || others.length < notebook.get().rounds.length) {
    notebook.patch({ rounds: rounds.slice(-MOST_ROUNDS) });
  }
}

export const lockedAt = (notes: Notes, place: number): Suit | null =>
  (Object.entries(notes[place] ?? {}).find(([, mark]) => mark === "locked")?.[0] as Suit) ?? null;

/**
 * Crosses a suit out, then locks it in, then clears it. A new lock replaces the place's old one
 * and, on a board without repeats, that suit's lock in any other place.
 */
export function withNextMark(notes: Notes, place: number, suit: Suit, repeats: boolean): Notes {
  const { [suit]: mark, ...others } = notes[place] ?? {};
  if (!mark) return { ...notes, [place]: { ...others, [suit]: "crossed" } };
  if (mark === "locked") return { ...notes, [place]: others };
  const next = structuredClone(notes);
  for (const [at, marks] of Object.entries(next)) {
    const locked = lockedAt(notes, Number(at));
    if (locked && (Number(at) === place || (!repeats && locked === suit))) delete marks[locked];
  }
  return { ...next, [place]: { ...next[place], [suit]: "locked" } };
}
