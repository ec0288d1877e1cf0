import { useMemo } from "preact/hooks";
import { Chances, chanceText, optionName, Reasons } from "../../../pages/table/Chances";
import { t } from "../../../text";
import type { CowbellEvent, CowbellReview, CowbellView, Moment } from "../../../wire";
import type { KeyMoment, ReplayProps, ReviewProps } from "../../interface";
import { Screen } from "../Screen";
import { moveName } from "../wording";
import { ChanceGraph } from "./ChanceGraph";
import "./replay.css";

export const RetryScreen = Screen;

export const accuracyNote = t("replay-cowbell-accuracy");

const TONES = { mistake: "wasteful", doubt: "loose", best: "best" } as const;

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

export function Review({ replay, review, step }: ReviewProps<CowbellReview>) {
  return (
    <>
      <ChanceGraph review={review} players={replay.players} step={step} />
      <p class="soft">{t("replay-graph-note")}</p>
    </>
  );
}

export const momentsOf = ({ moments }: CowbellReview): KeyMoment[] => moments.map(keyMoment);

function keyMoment({ step, seat, move, verdict, options, assumed }: Moment): KeyMoment {
  const played = options.find((each) => each.move === move);
  return {
    step,
    seat,
    title: t("replay-moment-move", { move: step + 1 }),
    grade: { tone: TONES[verdict], name: t(`replay-verdict-${verdict}`) },
    summary: t(verdict === "best" ? "replay-moment-kept" : "replay-moment-lost", {
      move: played ? optionName(played, moveName) : moveName(move),
      chance: chanceText(played?.chance ?? 0),
      best: chanceText(options[0]?.chance ?? 0),
    }),
    why: () => (
      <>
        <Chances options={options} moveName={moveName} played={move} />
        <Reasons
          best={options[0]}
          other={verdict === "best" ? options.find((each) => each.facts.length > 0) : played}
          moveName={moveName}
        />
        <p class="soft">{assumed}</p>
      </>
    ),
  };
}

/** The advice is about the decision that this step leads to. */
export const adviceAt = (review: CowbellReview, { replay, step }: ReplayProps<CowbellView>) =>
  review.moments.find((each) => each.step === step && (replay.seat ?? each.seat) === each.seat)
    ?.text;
