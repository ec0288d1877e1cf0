import { Answer, CardRow } from "../../games/chickens/cards";
import { RoundReport } from "../../games/chickens/review/RoundReport";
import { t } from "../../text";
import { Icon } from "../../ui";
import type { AttemptState, Clue } from "../../wire";

interface GuessesOfProps {
  summary: string;
  rows: readonly Clue[];
  open?: boolean;
}

/** A sentence on someone's result, which expands to show their guesses. */
export function GuessesOf({ summary, rows, open }: GuessesOfProps) {
  return (
    <details class="daily-guesses" open={open}>
      <summary class="row spread">
        <span>{summary}</span>
        <Icon name="down" />
      </summary>
      <ol class="daily-rows">
        {rows.map(({ guess, red, blue }, index) => (
          <li key={index} class="cc-report-row cluster">
            <CardRow row={guess} />
            <Answer red={red} blue={blue} />
          </li>
        ))}
      </ol>
    </details>
  );
}

export function AgainstSolver({ attempt: { board, rows, review, solver } }: Finished) {
  if (!review || !solver) return null;
  const lead = solver.length - rows.length;
  const outcome = !review.found || lead < 0 ? "behind" : lead > 0 ? "ahead" : "level";
  const summary =
    solver.at(-1)?.red === board.places
      ? t(`daily-solver-${outcome}`, { guesses: solver.length })
      : t("daily-solver-missed");
  return <GuessesOf summary={summary} rows={solver} />;
}

export function CoachReport({ attempt: { review } }: Finished) {
  return (
    review && (
      <section class="stack tight">
        <h3>{t("daily-coach")}</h3>
        <RoundReport round={review} />
      </section>
    )
  );
}

interface Finished {
  attempt: AttemptState;
}
