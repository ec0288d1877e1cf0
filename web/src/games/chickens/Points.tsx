import { t } from "../../text";
import { classes } from "../../ui";
import type { ChickensView } from "../../wire";
import { scoreWords } from "./score";

interface PointsProps {
  view: ChickensView;
  seat: number;
  /** Writes even a small score in figures, and not as eggs. */
  figures?: boolean;
}

/** A seat's line on its badge: its points, and its guesses while they can decide the match. */
export function Points({ view, seat, figures }: PointsProps) {
  const { target } = view;
  const points = view.scores[seat] ?? 0;
  if (view.guesses_decide) {
    const count = view.guesses_used[seat] ?? 0;
    return (
      <span class="cc-tally wrap">
        <InFigures points={points} target={target} />
        <span>{t("board-guess-count", { count })}</span>
      </span>
    );
  }
  if (figures || target > 5 || points > target)
    return <InFigures points={points} target={target} />;
  return (
    <span class="cc-eggs wrap" role="img" aria-label={t("board-score-label", { points, target })}>
      {Array.from({ length: target }, (_, index) => (
        <i key={index} class={classes(index < points && "laid")} />
      ))}
    </span>
  );
}

const InFigures = ({ points, target }: { points: number; target: number }) => (
  <b key={points} class="cc-points">
    {scoreWords(points, target)}
  </b>
);
