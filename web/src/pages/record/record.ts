import { stored } from "../../ui";
import type { GameName, Level, Result } from "../../wire";

export interface Played {
  game: GameName;
  won: boolean;
  /** The strongest rival, if all of them were bots. */
  level: Level | null;
  /** Cows & Chickens: the guesses that each of the player's rounds took. */
  guesses?: number[];
}

/** This device's finished games, by table and game number, so that none counts twice. */
export const record = stored<Record<string, Played>>("record", {});

const STRENGTH: Level[] = ["expert", "hard", "medium", "easy", "greedy", "random"];

interface Sitting {
  id: string;
  game: GameName;
  seat: number;
  levels: (Level | null)[];
}

/** `guesses` belongs to the last of `results`. */
export function noteResults(at: Sitting, results: Result[], guesses?: number[]): void {
  const rivals = at.levels.filter((_, seat) => seat !== at.seat);
  const level = rivals.includes(null) ? null : (STRENGTH.find((l) => rivals.includes(l)) ?? null);
  const own = results.filter(({ practice, credited }) => !practice && credited.includes(at.seat));
  for (const result of own) {
    const key = `${at.id}/${result.number}`;
    const known = record.get()[key];
    const counted = result === results.at(-1) ? guesses : undefined;
    if (known && (known.guesses || !counted)) continue;
    const won = result.winner === at.seat;
    record.patch({ [key]: { game: at.game, won, level, guesses: counted } });
  }
}
