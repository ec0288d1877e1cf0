import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { LEVELS, opponents } from "../../app/players";
import { useLoaded } from "../../app/useLoaded";
import type { KeyMoment, ReplayModule } from "../../games/interface";
import { t } from "../../text";
import { get, post } from "../../transport/api";
import { Button, classes, Sheet, toastError } from "../../ui";
import type { Replay, Review, Verdict, VerdictRequest, View } from "../../wire";
import { playOn } from "./Actions";
import "./retry.css";

interface RetryProps {
  replay: Replay;
  module: ReplayModule<View, Review>;
  moment: KeyMoment;
  onNext: (() => void) | undefined;
  onClose: () => void;
}

interface Tried {
  step: number;
  move: string;
  verdict: Verdict;
}

/** Shows a moment as its player saw it, and lets them try another move for the coach to judge. */
export function Retry(props: RetryProps) {
  const { replay, module, moment, onClose } = props;
  const { id, number, players, bots } = replay;
  const { step, seat } = moment;
  const { value: seen, error } = useLoaded(() =>
    get(`/replays/${id}?number=${number}&seat=${seat}`),
  );
  const view = useMemo(() => {
    const then = seen?.steps[step]?.view;
    return then && ({ ...then, history: seen.history.slice(0, then.history_length) } as View);
  }, [seen, step]);
  const [busy, setBusy] = useState(false);
  const [last, setLast] = useState<Tried | null>(null);
  const tried = last?.step === step ? last : null;

  async function play(move: string): Promise<boolean> {
    setBusy(true);
    try {
      const request: VerdictRequest = { number, step, move };
      setLast({ step, move, verdict: await post(`/replays/${id}/verdicts`, request) });
    } catch (refusal) {
      toastError(refusal);
    }
    setBusy(false);
    // The move is never applied to the view, as the verdict replaces the table.
    return false;
  }

  return (
    <Sheet title={moment.title} class={classes("retry", !tried && "playing")} onClose={onClose}>
      {tried && <Outcome {...props} tried={tried} onAgain={() => setLast(null)} />}
      {error && <p role="alert">{error.message}</p>}
      {!tried && view && (
        <Table key={step} best={moment.grade.tone === "best"}>
          <module.RetryScreen
            view={view}
            players={players.map((name, index) => ({ seat: index, name, bot: bots[index] }))}
            play={play}
            explain={play}
            busy={busy}
          />
        </Table>
      )}
    </Sheet>
  );
}

/** Focuses an element on mount, as it replaces the element that had the focus. */
function useFocused<T extends HTMLElement>() {
  const ref = useRef<T>(null);
  useLayoutEffect(() => ref.current?.focus({ preventScroll: true }), []);
  return ref;
}

function Table({ best, children }: { best: boolean; children: ComponentChildren }) {
  return (
    <div class="retry-table felt" ref={useFocused<HTMLDivElement>()} tabIndex={-1}>
      <p>{t(best ? "replay-again-task-best" : "replay-again-task")}</p>
      <div>{children}</div>
    </div>
  );
}

function Outcome(props: RetryProps & { tried: Tried; onAgain: () => void }) {
  const { replay, moment, tried, onAgain, onNext, onClose } = props;
  const { solved, text } = tried.verdict;
  const [revealed, setRevealed] = useState(solved);
  const { step, seat } = moment;
  const rival = LEVELS.find(([level]) => replay.bots.includes(level))?.[0];
  const level = rival ?? opponents.get()[replay.game].level;
  return (
    <>
      <section
        class={classes("retry-verdict sunk", solved && "solved")}
        ref={useFocused()}
        tabIndex={-1}
      >
        <h3>{t(solved ? "replay-again-solved" : "replay-again-unsolved")}</h3>
        <p>{text}</p>
      </section>
      {revealed && moment.why(tried.verdict)}
      {revealed && onNext && (
        <Button tone="gold" icon="next" onClick={onNext}>
          {t("replay-again-next")}
        </Button>
      )}
      <Button tone={revealed ? "plain" : "gold"} icon="again" onClick={onAgain}>
        {t("replay-again-another")}
      </Button>
      {revealed ? (
        <Button icon="play" onClick={() => playOn(replay, { step, seat, level, move: tried.move })}>
          {t("replay-again-play-on")}
        </Button>
      ) : (
        <Button icon="hint" onClick={() => setRevealed(true)}>
          {t("replay-again-answer")}
        </Button>
      )}
      <Button tone={revealed && !onNext ? "gold" : "quiet"} onClick={onClose}>
        {t("replay-again-back")}
      </Button>
    </>
  );
}
