import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../text";
import { request } from "../../transport/api";
import { poll } from "../../transport/poll";
import { Button } from "../../ui";
import type { Replay, ReviewProgress } from "../../wire";

const ASK_EVERY = 300;

interface ReviewState extends ReviewProgress {
  problem: string;
  retry: () => void;
}

const WAITING = { progress: 0, review: null, problem: "" };

/** The coach's review of a game, which takes a while to make. */
export function useReview({ id, number }: Replay, isBlocking?: boolean): ReviewState {
  const [tries, setTries] = useState(0);
  const key = `${number}/${tries}`;
  const [answers, setAnswers] = useState<Record<string, Omit<ReviewState, "retry">>>({});

  async function ask() {
    const path = `/replays/${id}/review?number=${number}` as const;
    const answer = await request({ method: "GET", path, isBlocking }).then(
      (progress) => ({ ...progress, problem: "" }),
      (error: Error) => ({ ...WAITING, problem: error.message }),
    );
    setAnswers((old) => ({ ...old, [key]: answer }));
    return answer.review || answer.problem ? "done" : "again";
  }
  useEffect(() => poll(ask, ASK_EVERY), [key]);

  return { ...(answers[key] ?? WAITING), retry: () => setTries(tries + 1) };
}

/** Shows the review's progress or failure, until `children` can show the review. */
export function ReviewPanel(props: ReviewState & { children: ComponentChildren }) {
  const { progress, review, problem, retry, children } = props;
  return (
    <section class="panel stack replay-summary" aria-label={t("replay-review")}>
      <h2>{t("replay-review-heading")}</h2>
      {problem && <p role="alert">{problem}</p>}
      {problem && <Button onClick={retry}>{t("replay-retry")}</Button>}
      {!problem && !review && <progress aria-label={t("replay-reviewing")} value={progress} />}
      {children}
    </section>
  );
}
