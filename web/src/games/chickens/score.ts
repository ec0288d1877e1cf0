import { t } from "../../text";
import type { ChickensView } from "../../wire";

export const scoreWords = (points: number, target: number): string =>
  points > target ? t("board-score-past-target", { points }) : t("board-score", { points, target });

type ScoreView = Pick<
  ChickensView,
  "seat" | "winner" | "scores" | "target" | "guesses_used" | "last_round"
>;

/** Between rounds: why the match goes on past its target, or how a tie was broken. */
export function scoreNote(view: ScoreView, names: readonly string[]): string | null {
  const { winner, scores, guesses_used: used, last_round: last } = view;
  const points = Math.max(...scores);
  if (!last || points < view.target) return null;
  if (winner !== null) {
    if (scores[0] !== scores[1]) return null;
    return t("board-fewer-guesses", { points, fewer: Math.min(...used), more: Math.max(...used) });
  }
  if (last.number % 2 === 0) return t("board-tied");
  const next = 1 - last.guesser;
  if (next === view.seat) return t("board-round-owed-you");
  return t("board-round-owed", { name: names[next] ?? "" });
}

/** Once a match is over: says so if its loser had one round fewer in which to score. */
export function roundShortNote(view: ChickensView, names: readonly string[]): string | null {
  if (view.winner === null || !view.round_short) return null;
  const loser = 1 - view.winner;
  if (loser === view.seat) return t("board-round-short-you");
  return t("board-round-short", { name: names[loser] ?? "" });
}

/** How solo play stands against par. `found` has the guesses of each row that was found. */
export function soloTally(found: readonly number[], rows: number, par: number): string {
  const over = Math.round(10 * found.reduce((sum, guesses) => sum + guesses - par, 0)) / 10;
  const side = found.length === 0 ? "none" : over > 0 ? "over" : over < 0 ? "under" : "level";
  return t(`board-solo-${side}`, { found: found.length, rows, by: Math.abs(over) });
}
