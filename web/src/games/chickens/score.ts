import { t } from "../../text";
import type { ChickensView } from "../../wire";

export const scoreWords = (points: number, target: number): string =>
  points > target ? t("board-score-past-target", { points }) : t("board-score", { points, target });

type ScoreView = Pick<
  ChickensView,
  "seat" | "winner" | "scores" | "target" | "guesses_used" | "last_round"
>;

/** Between rounds: why the match goes on past its target, or how level scores were settled. */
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
