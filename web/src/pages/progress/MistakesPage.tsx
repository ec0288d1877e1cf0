import { useEffect, useRef, useState } from "preact/hooks";
import { FullScreenPage } from "../../app/FullScreenPage";
import { Awaited, ErrorPage } from "../../app/Page";
import { useLoaded } from "../../app/useLoaded";
import { GAMES } from "../../games";
import type { ReplayModule } from "../../games/interface";
import { act, currentPlayer, usePlayer } from "../../players";
import { useAlone, useSpokenPrompt } from "../../speech";
import { t } from "../../text";
import { announce, Button, classes, toastError } from "../../ui";
import type { Exercise, Exercises, ExerciseVerdict, Review, View } from "../../wire";
import "../learn/tutorial.css";
import { localItems } from "../../transport/localItems";
import { PlainSentence } from "../table/Log";

const NONE: Exercises = { next: null, due: 0, later: 0 };

async function load() {
  const { key, account } = currentPlayer.get();
  // Just looking does not create an account at the server.
  const mayHaveAny = account || (await localItems.count("fact", key, "mistake/").catch(() => 1));
  const exercises = mayHaveAny ? await act("/players/{id}/exercises", { method: "GET" }) : NONE;
  const module = exercises.next && (await GAMES[exercises.next.game].loadReplay());
  return { ...exercises, module };
}

/** Shows the player's own worst mistakes as exercises, one after another. */
export function MistakesPage() {
  const [done, setDone] = useState(0);
  const { value, error } = useLoaded(load, `${usePlayer().key} ${done}`);
  if (!value) return <Awaited error={error} title={t("exercise-title")} />;
  const { next, module, due, later } = value;
  if (next && module)
    return <Table exercise={next} module={module} due={due} onNext={() => setDone(done + 1)} />;
  const back = (
    <Button tone="gold" href="/me">
      {t("player-page")}
    </Button>
  );
  return (
    <ErrorPage title={t("exercise-title")} action={back}>
      {later > 0 ? t("exercise-later", { count: later }) : t("exercise-none")}
    </ErrorPage>
  );
}

interface TableProps {
  exercise: Exercise;
  module: ReplayModule<View, Review>;
  due: number;
  onNext: () => void;
}

function Table({ exercise, module, due, onNext }: TableProps) {
  const { result, step, round, names, bots, view } = exercise;
  const { RetryScreen, Sentence = PlainSentence, spoken = String } = module;
  const { face } = usePlayer();
  const [verdict, setVerdict] = useState<ExerciseVerdict>();
  const [hint, setHint] = useState<{ move: string; reason: string }>();
  const [busy, setBusy] = useState(false);
  const isSolved = verdict?.solved === true;
  const lead = verdict
    ? verdict.better
      ? ""
      : t(isSolved ? "replay-again-solved" : "exercise-missed")
    : t(round > 0 ? "exercise-again" : "exercise-new");
  const text = verdict?.text ?? t("replay-again-task");
  const said = `${lead} ${spoken(text)}`;
  useAlone(true);
  useEffect(() => announce(said, "never"), [verdict]);
  useSpokenPrompt(said, "", verdict);
  const strip = useRef<HTMLDivElement>(null);
  useEffect(() => strip.current?.querySelector("button")?.focus(), [isSolved]);

  /** Submits a move, or with none asks for the answer. The move is never applied to the view. */
  async function answer(move?: string): Promise<boolean> {
    if (busy || isSolved) return false;
    setBusy(true);
    try {
      const body = { result, step, round, move };
      const judged = await act("/players/{id}/exercises", { body, patient: true });
      if (judged.better) setHint({ move: judged.better, reason: judged.text });
      setVerdict(judged);
    } catch (error) {
      toastError(error);
    }
    setBusy(false);
    return false;
  }

  return (
    <FullScreenPage
      title={t("exercise-left", { count: due })}
      actions={
        <Button
          tone="quiet"
          icon="hint"
          label={t("replay-again-answer")}
          disabled={isSolved}
          onClick={() => answer()}
        />
      }
      strip={
        <div class="lesson row" ref={strip}>
          <p class={classes(verdict && !isSolved && !verdict.better && "lesson-mistake")}>
            <b>{lead}</b> <Sentence text={text} />
          </p>
          {isSolved && (
            <Button tone="gold" onClick={onNext}>
              {t("learn-next")}
            </Button>
          )}
        </div>
      }
    >
      <RetryScreen
        view={view}
        players={names.map((name, seat) => ({
          seat,
          name,
          bot: bots[seat],
          ...(seat === view.seat && { face }),
        }))}
        play={answer}
        explain={answer}
        busy={busy || isSolved}
        hint={hint}
      />
    </FullScreenPage>
  );
}
