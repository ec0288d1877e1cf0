import { useMemo } from "preact/hooks";
import { rich, t } from "../../text";
import { classes } from "../../ui";
import type { CowbellEvent, CowbellReview, CowbellView } from "../../wire";
import type { ReplayProps, ReviewProps } from "../interface";
import { ChanceGraph } from "./ChanceGraph";
import { Screen } from "./Screen";
import "./replay.css";

export function Position({ replay, step, view }: ReplayProps<CowbellView>) {
  const { steps, players, bots, history, seat } = replay;
  const withHistory = useMemo(
    () => ({ ...view, history: history.slice(0, view.history_length) as CowbellEvent[] }),
    [view],
  );
  return (
    <Screen
      view={withHistory}
      players={players.map((name, index) => ({ seat: index, name, bot: bots[index] }))}
      hands={seat === null ? steps[step]?.hands : undefined}
      watching
      busy
      play={async () => false}
    />
  );
}

const followed = ({ decisions }: CowbellReview, seat: number | null) =>
  decisions.filter((decision) => seat === null || decision.seat === seat);

export function Review({ replay, review, step, onShow }: ReviewProps<CowbellReview>) {
  const decisions = followed(review, replay.seat);
  return (
    <>
      <ChanceGraph review={review} players={replay.players} step={step} />
      <h3>{t("replay-decisions")}</h3>
      {decisions.length === 0 && <p>{t("replay-no-decisions")}</p>}
      <ul class="stack">
        {decisions.map(({ step: at, seat, mistake, text }) => (
          <li key={at}>
            <button
              type="button"
              class={classes("review-decision sunk", at === step && "shown")}
              onClick={() => onShow(at)}
            >
              <b>
                {rich("replay-decision", { move: at + 1, name: <bdi>{replay.players[seat]}</bdi> })}{" "}
                <span class={`grade ${mistake ? "wasteful" : "good"}`}>
                  {t(mistake ? "replay-mistake" : "replay-close-call")}
                </span>
              </b>{" "}
              {text}
            </button>
          </li>
        ))}
      </ul>
      <p class="soft">{t("replay-graph-note")}</p>
    </>
  );
}

/** The advice is about the decision that this step leads to. */
export const adviceAt = (review: CowbellReview, { replay, step }: ReplayProps<CowbellView>) =>
  followed(review, replay.seat).find((each) => each.step === step)?.text;
