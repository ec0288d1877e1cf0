import { rich, t } from "../../../text";
import type { ChickensReview, ChickensView, Replay } from "../../../wire";
import type { KeyMoment, ReplayProps, ReviewProps, ScreenProps } from "../../interface";
import { Board } from "../board/Board";
import { CardRow } from "../cards";
import { Piles } from "./Piles";
import { RoundReport } from "./RoundReport";
import "./replay.css";
import { Screen } from "../Screen";
import { Sentence } from "../Sentence";
import { sizeOf } from "../size";

export { Sentence, spoken } from "../Sentence";

export const accuracyNote = t("replay-chickens-accuracy");
export const isReviewBlocking = true;

/** The retry screen omits the last round, which a table would show until the first guess. */
export const RetryScreen = (props: ScreenProps<ChickensView>) => (
  <Screen {...props} view={{ ...props.view, last_round: null }} />
);

/** A finished round stays on show until the guessing of the next one begins. */
const roundOf = ({ phase, last_round, round, rows }: ChickensView) =>
  (phase !== "guess" && last_round) || { number: round, rows, hidden: null };

export function Position({
  replay: { players, seat, steps },
  step,
  view,
}: ReplayProps<ChickensView>) {
  const { number, rows, hidden } = roundOf(view);
  const scores = players
    .map((name, index) => t("replay-score", { name, points: view.scores[index] ?? 0 }))
    .reduce((first, last) => t("list-comma", { first, last }));
  const known = seat === null ? steps[step]?.hidden : view.hidden;
  return (
    <div class="replay-board">
      <p>
        {view.par ? t("board-solo-par", { par: view.par }) : t("replay-round", { number, scores })}
      </p>
      <Board size={sizeOf(view.rules)} hidden={hidden ?? known ?? null} rows={rows} />
    </div>
  );
}

const followed = ({ rounds }: ChickensReview, seat: number | null) =>
  rounds.filter(({ guesser }) => seat === null || guesser === seat);

export function Review({ replay: { players, seat }, review }: ReviewProps<ChickensReview>) {
  return followed(review, seat).map((round, _, all) => (
    <details key={round.number} class="review-round" open={all.length === 1}>
      <summary>
        {rich(round.found ? "replay-round-found" : "replay-round-missed", {
          number: round.number,
          name: <bdi>{players[round.guesser]}</bdi>,
          guesses: round.guesses.length,
        })}
      </summary>
      <RoundReport round={round} />
    </details>
  ));
}

export function momentsOf({ moments, rounds }: ChickensReview, { steps }: Replay): KeyMoment[] {
  const views = steps.map(({ view }) => view as ChickensView);
  return moments.flatMap(({ round: place, guess: index }): KeyMoment[] => {
    const round = rounds[place];
    const made = round?.guesses[index];
    if (!made) return [];
    const row = (
      <span class="cc-inline">
        <CardRow row={made.guess} />
      </span>
    );
    return [
      {
        step: views.findIndex(
          (view) =>
            view.phase === "guess" && view.round === round.number && view.rows.length === index,
        ),
        seat: round.guesser,
        title: t("replay-moment-guess", { round: round.number, guess: index + 1 }),
        grade: { tone: made.grade, name: t(`board-grade-${made.grade}`) },
        summary: rich("replay-moment-guessed", { row, count: made.before }),
        why: (verdict) => (
          <>
            {!verdict?.solved && (
              <p>
                <Sentence text={(verdict?.guess ?? made).text} />
              </p>
            )}
            <Piles review={verdict?.guess ?? made} />
          </>
        ),
      },
    ];
  });
}

/** The advice is about the guess that was just made. */
export function adviceAt(review: ChickensReview, { replay, view }: ReplayProps<ChickensView>) {
  const { number, rows } = roundOf(view);
  const round = followed(review, replay.seat).find((each) => each.number === number);
  return round?.guesses[rows.length - 1]?.text;
}
