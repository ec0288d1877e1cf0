import { useEffect, useState } from "preact/hooks";
import { RoundReport } from "../../games/chickens/RoundReport";
import { get } from "../../transport/api";
import { poll } from "../../transport/poll";
import { Button, classes } from "../../ui";
import type { CowbellReview, Replay, ReviewProgress } from "../../wire";
import { Graph } from "./Graph";

const ASK_EVERY = 300;

export interface Coaching extends ReviewProgress {
  problem: string;
  retry: () => void;
}

const WAITING = { progress: 0, review: null, problem: "" };

/** The coach's review of a game, which takes a while to make. */
export function useCoaching({ id, number }: Replay): Coaching {
  const [tries, setTries] = useState(0);
  const key = `${number}/${tries}`;
  const [heard, setHeard] = useState<Record<string, Omit<Coaching, "retry">>>({});

  async function ask() {
    const answer = await get<ReviewProgress>(`/replays/${id}/review?number=${number}`).then(
      (progress) => ({ ...progress, problem: "" }),
      (error: Error) => ({ ...WAITING, problem: error.message }),
    );
    setHeard((old) => ({ ...old, [key]: answer }));
    return answer.review || answer.problem ? "done" : "again";
  }
  useEffect(() => poll(ask, ASK_EVERY), [key]);

  return { ...(heard[key] ?? WAITING), retry: () => setTries(tries + 1) };
}

interface ReviewProps {
  replay: Replay;
  coaching: Coaching;
  step: number;
  onShow: (step: number) => void;
}

export function Review(props: ReviewProps) {
  const { players, seat } = props.replay;
  const { progress, review, problem, retry } = props.coaching;
  return (
    <section class="panel stack" aria-label="Review">
      <h2>The coach says</h2>
      {problem && <p role="alert">{problem}</p>}
      {problem && <Button onClick={retry}>Try again</Button>}
      {!problem && !review && <progress aria-label="Reviewing the game" value={progress} />}
      {review && "chances" in review && <Decisions {...props} review={review} />}
      {review &&
        "rounds" in review &&
        review.rounds
          .filter(({ guesser }) => seat === null || guesser === seat)
          .map((round, index) => (
            <details key={round.number} class="review-round" open={index === 0}>
              <summary>
                Round {round.number}: <bdi>{players[round.guesser]}</bdi>,{" "}
                {round.found ? `found in ${round.guesses.length}` : "not found"}
              </summary>
              <RoundReport round={round} />
            </details>
          ))}
    </section>
  );
}

function Decisions({ replay, review, step, onShow }: ReviewProps & { review: CowbellReview }) {
  const decisions = review.decisions.filter(({ seat }) => (replay.seat ?? seat) === seat);
  return (
    <>
      <Graph review={review} players={replay.players} step={step} />
      <h3>Decisions that mattered</h3>
      {decisions.length === 0 && <p>No move was clearly better than the ones played.</p>}
      <ul class="stack">
        {decisions.map((each) => (
          <li key={each.step}>
            <button
              type="button"
              class={classes("review-decision", each.step === step && "shown")}
              onClick={() => onShow(each.step)}
            >
              <b>
                Move {each.step + 1}, <bdi>{replay.players[each.seat]}</bdi>{" "}
                <span class={`grade ${each.mistake ? "wasteful" : "good"}`}>
                  {each.mistake ? "mistake" : "close call"}
                </span>
              </b>{" "}
              {each.text}
            </button>
          </li>
        ))}
      </ul>
      <p class="soft">
        The graph sees every hand. Each decision is judged only on what its player could know.
      </p>
    </>
  );
}
