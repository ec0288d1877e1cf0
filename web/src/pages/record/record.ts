import { tokensFor } from "../../transport/tokens";
import { stored } from "../../ui";
import type { GameName, Level, Summary } from "../../wire";

export interface Played {
  game: GameName;
  won: boolean;
  /** The strongest rival, if all of them were bots. */
  level: Level | null;
  /** What the game's `record.countsIn` gave. Browsers already hold it under this name. */
  guesses?: number[];
}

/** This device's finished games, by table and game number, so that none counts twice. */
export const record = stored<Record<string, Played>>("record", {});

const STRENGTH: Level[] = ["expert", "hard", "medium", "easy", "greedy", "random"];

type Table = Pick<Summary, "id" | "game" | "seat" | "levels" | "standings">;

/** `counts` belongs to the last result. A shared device's games are nobody's own record. */
export function noteResults({ id, game, seat, levels, standings }: Table, counts?: number[]): void {
  if (seat === null || tokensFor(id).length > 1) return;
  const { results } = standings;
  const rivals = levels.filter((_, other) => other !== seat);
  const level = rivals.includes(null) ? null : (STRENGTH.find((l) => rivals.includes(l)) ?? null);
  const own = results.filter(({ practice, credited }) => !practice && credited.includes(seat));
  for (const result of own) {
    const key = `${id}/${result.number}`;
    const known = record.get()[key];
    const guesses = result === results.at(-1) ? counts : undefined;
    if (known && (known.guesses || !guesses)) continue;
    const won = result.winner === seat;
    record.patch({ [key]: { game, won, level, guesses } });
  }
}
