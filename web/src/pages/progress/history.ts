/** What a player's page needs of their results and reviews. */
import type { FactOf, Played } from "../../players";
import type { Digest } from "../../players/digests";
import type { GameName } from "../../wire";

export type Reviewed = FactOf<"review">;

/** The games against one level of bot, or with a null level, against people. */
export interface Sum {
  game: GameName;
  level: string | null;
  played: number;
  won: number;
  rowsFound: number;
  guesses: number;
}

const MOST_A_GAME = 200;

/** Keeps the latest few facts for each game, newest first. */
function latest<T extends Played | Reviewed>(facts: T[]): T[] {
  const counts: Record<string, number> = {};
  return facts
    .sort((a, b) => (b.at ?? 0) - (a.at ?? 0))
    .filter(({ game }) => {
      counts[game] = (counts[game] ?? 0) + 1;
      return counts[game] <= MOST_A_GAME;
    });
}

export const RESULTS: Digest<"result", { sums: Record<string, Sum>; latest: Played[] }> = {
  name: "results-1",
  type: "result",
  empty: () => ({ sums: {}, latest: [] }),
  add({ sums, latest: before }, results) {
    for (const { game, level, won, found_in } of results) {
      const id = `${game}/${level}`;
      const sum = sums[id] ?? { game, level, played: 0, won: 0, rowsFound: 0, guesses: 0 };
      sum.played += 1;
      sum.won += Number(won);
      sum.rowsFound += found_in.length;
      for (const count of found_in) sum.guesses += count;
      sums[id] = sum;
    }
    return { sums, latest: latest([...before, ...results]) };
  },
};

export const REVIEWS: Digest<"review", Reviewed[]> = {
  name: "reviews-1",
  type: "review",
  empty: () => [],
  add: (before, reviews) => latest([...before, ...reviews]),
};
