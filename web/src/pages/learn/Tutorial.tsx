import { useEffect, useState } from "preact/hooks";
import { FullScreenPage } from "../../app/FullScreenPage";
import { LoadFailed, Loading, NotFound } from "../../app/Page";
import { myName, opponents } from "../../app/players";
import type { RouteProps } from "../../app/router";
import { navigate } from "../../app/router";
import { useLoaded } from "../../app/useLoaded";
import { LogoCow } from "../../art/mascots";
import { GAMES, isGame } from "../../games";
import type { GameModule } from "../../games/interface";
import { failedWith, post } from "../../transport/api";
import { openTable } from "../../transport/keyring";
import { announce, Button, stored, toastError, useStore } from "../../ui";
import type { GameName, Lesson, View } from "../../wire";
import { PlainSentence } from "../table/Log";
import "./tutorial.css";

/** The lesson that each tutorial has reached. */
const progress = stored<Record<GameName, number>>("tutorials", { cowbell: 1, chickens: 1 });

const follow = (game: GameName, number: number, moves: string[]) =>
  post<Lesson>(`/tutorials/${game}`, { number, moves });

export function TutorialPage({ params: { game } }: RouteProps) {
  return isGame(game) ? <Tutorial game={game} /> : <NotFound />;
}

function Tutorial({ game }: { game: GameName }) {
  const number = useStore(progress)[game];
  const { value, error } = useLoaded(
    () => Promise.all([GAMES[game].load(), follow(game, number, [])]),
    number,
  );
  if (error) return <LoadFailed />;
  if (!value) return <Loading>Setting the table…</Loading>;
  return <Staged key={number} game={game} number={number} module={value[0]} start={value[1]} />;
}

interface StagedProps {
  game: GameName;
  number: number;
  module: GameModule<View>;
  start: Lesson;
}

function Staged({ game, number, module, start }: StagedProps) {
  const { Screen, Sentence = PlainSentence, spoken = String } = module;
  const [{ lesson, moves }, setState] = useState({ lesson: start, moves: [] as string[] });
  const { title, lessons, say, move, done, view } = lesson;
  const [slip, setSlip] = useState({ count: 0, why: "" });
  const last = number === lessons;
  const goTo = (next: number) => progress.patch({ [game]: next });
  useEffect(() => announce(spoken(say)), [say]);
  useEffect(() => document.querySelector<HTMLElement>(".lesson .button")?.focus(), [done]);
  useEffect(() => {
    if (slip.count) document.querySelector<HTMLElement>(".cc-send")?.focus();
  }, [slip.count]);

  async function play(made: string): Promise<boolean> {
    try {
      const next = await follow(game, number, [...moves, made]);
      for (const text of next.log.slice(lesson.log.length)) announce(spoken(text));
      setState({ lesson: next, moves: [...moves, made] });
      setSlip({ ...slip, why: "" });
      return true;
    } catch (error) {
      if (failedWith(error, 422)) {
        const why = (error as Error).message;
        setSlip({ count: slip.count + 1, why });
        announce(`${why} ${spoken(say)}`);
      } else toastError(error);
      return false;
    }
  }

  async function graduate() {
    const { pace } = opponents.get();
    const id = await openTable({ game, seats: ["human", "easy"], first: 0, pace }, myName());
    navigate(`/t/${id}`);
    goTo(1);
  }
  const onward = last ? graduate : () => goTo(number + 1);

  return (
    <FullScreenPage
      title={`${number}/${lessons} ${title}`}
      actions={
        <>
          {number > 1 && (
            <Button tone="quiet" icon="back" label="Last lesson" onClick={() => goTo(number - 1)} />
          )}
          <Button tone="quiet" icon="next" label="Skip this lesson" onClick={onward} />
        </>
      }
      strip={
        <div class="lesson">
          <LogoCow />
          <p key={`${say}/${slip.count}`}>
            {slip.why && <b class="lesson-slip">{slip.why} </b>}
            <Sentence text={say} />
          </p>
          {done && (
            <Button tone="gold" onClick={onward}>
              {last ? "Play!" : "Next"}
            </Button>
          )}
        </div>
      }
    >
      <Screen
        // A new screen has no row laid, so a wrong one doesn't have to be erased.
        key={game === "chickens" ? slip.count : 0}
        // A lesson is one round, so there is no next one to offer.
        view={done && "guesser" in view ? { ...view, phase: "over" } : view}
        players={[myName(), "Daisy"].map((name, seat) => ({ seat, name }))}
        play={play}
        busy={done}
        hint={move && game === "cowbell" ? { move, reason: "" } : null}
        onAnimating={() => {}}
      />
    </FullScreenPage>
  );
}
