import { useEffect, useState } from "preact/hooks";
import { FullScreenPage } from "../../app/FullScreenPage";
import { LoadFailed, Loading, NotFound } from "../../app/Page";
import { opponents } from "../../app/players";
import { navigate, type RouteProps } from "../../app/router";
import { useLoaded } from "../../app/useLoaded";
import { LogoCow } from "../../art/mascots";
import { GAMES, isGame } from "../../games";
import type { GameModule } from "../../games/interface";
import { Junior, Pointer, ScriptedMove } from "../../junior";
import { useOwnJunior } from "../../junior/setting";
import { myName, openTable } from "../../players";
import { narrate, useAlone, useSpokenPrompt } from "../../speech";
import { t } from "../../text";
import { failedWith, post } from "../../transport/api";
import { announce, Button, stored, toast, toastError, useStore } from "../../ui";
import type { GameName, Lesson, View } from "../../wire";
import { PlainSentence } from "../table/Log";
import "./tutorial.css";

/** The lesson that each tutorial has reached. */
const progress = stored<Partial<Record<GameName, number>>>("tutorials", {});

const lessonAfter = (game: GameName, number: number, moves: string[]) =>
  post(`/tutorials/${game}`, { number, moves });

export function TutorialPage({ params: { game } }: RouteProps) {
  const junior = useOwnJunior();
  return isGame(game) ? (
    <Junior on={junior}>
      <Tutorial game={game} />
    </Junior>
  ) : (
    <NotFound />
  );
}

function Tutorial({ game }: { game: GameName }) {
  const number = useStore(progress)[game] ?? 1;
  const { load, loadLesson = load } = GAMES[game];
  const { value, error } = useLoaded(
    () => Promise.all([loadLesson(), lessonAfter(game, number, [])]),
    number,
  );
  if (error) return <LoadFailed />;
  if (!value) return <Loading>{t("learn-loading")}</Loading>;
  return <LessonPage key={number} game={game} number={number} module={value[0]} start={value[1]} />;
}

interface LessonPageProps {
  game: GameName;
  number: number;
  module: GameModule<View>;
  start: Lesson;
}

function LessonPage({ game, number, module, start }: LessonPageProps) {
  const { Screen, Sentence = PlainSentence, spoken = String } = module;
  const [{ lesson, moves }, setState] = useState({ lesson: start, moves: [] as string[] });
  const { title, lessons, say, move, done, view } = lesson;
  const [mistakes, setMistakes] = useState({ count: 0, why: "" });
  const last = number === lessons;
  const goTo = (next: number) => progress.patch({ [game]: next });
  useAlone(true);
  useEffect(() => announce(spoken(say), "never"), [say]);
  useSpokenPrompt(`${mistakes.why} ${spoken(say)}`.trim(), "", mistakes.count);
  useEffect(() => document.querySelector<HTMLElement>(".lesson .button")?.focus(), [done]);

  async function play(made: string): Promise<boolean> {
    try {
      const next = await lessonAfter(game, number, [...moves, made]);
      narrate(next.log.slice(lesson.log.length).map(spoken));
      setState({ lesson: next, moves: [...moves, made] });
      setMistakes({ ...mistakes, why: "" });
      return true;
    } catch (error) {
      if (failedWith(error, 422)) {
        const why = (error as Error).message;
        setMistakes({ count: mistakes.count + 1, why });
        announce(`${why} ${spoken(say)}`, "never");
      } else toastError(error);
      return false;
    }
  }

  async function startGame() {
    const { pace } = opponents.get();
    const id = await openTable({ game, seats: ["human", "easy"], first: 0, pace });
    navigate(`/t/${id}`);
    goTo(1);
  }
  const onward = last ? startGame : () => goTo(number + 1);

  return (
    <FullScreenPage
      title={t("learn-title", { number, lessons, title })}
      actions={
        <>
          {number > 1 && (
            <Button
              tone="quiet"
              icon="back"
              label={t("learn-previous")}
              onClick={() => goTo(number - 1)}
            />
          )}
          <Button tone="quiet" icon="next" label={t("learn-skip")} onClick={onward} />
        </>
      }
      strip={
        <div class="lesson row">
          <LogoCow />
          <p key={`${say}/${mistakes.count}`}>
            {mistakes.why && <b class="lesson-mistake">{mistakes.why} </b>}
            <Sentence text={say} />
          </p>
          {done && (
            <Button tone="gold" onClick={onward}>
              {last ? t("learn-play") : t("learn-next")}
              <Pointer />
            </Button>
          )}
        </div>
      }
    >
      <ScriptedMove.Provider value={move}>
        <Screen
          view={view}
          lesson={{ done, mistakes: mistakes.count }}
          players={[myName(), t("learn-opponent")].map((name, seat) => ({ seat, name }))}
          play={play}
          explain={(tried) => view.reasons[tried] && toast(view.reasons[tried])}
          busy={done}
          hint={move ? { move, reason: "" } : null}
        />
      </ScriptedMove.Provider>
    </FullScreenPage>
  );
}
