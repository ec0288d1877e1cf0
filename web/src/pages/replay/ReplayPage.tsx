import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ErrorPage, Loading, Page } from "../../app/Page";
import type { RouteProps } from "../../app/router";
import { navigate } from "../../app/router";
import { useLoaded } from "../../app/useLoaded";
import { GAMES } from "../../games";
import { Sentence, spoken } from "../../games/chickens/Sentence";
import { t } from "../../text";
import { get, post } from "../../transport/api";
import { tablePath } from "../../transport/keyring";
import { announce, Button, Choice, stored, toastError } from "../../ui";
import type { Found, Replay } from "../../wire";
import { Actions } from "./Actions";
import { adviceAt } from "./advice";
import { Felt } from "./Felt";
import { Review, useCoaching } from "./Review";
import "./replay.css";
import { Seals } from "./Seals";

/** Goes from a table's game to its replay, whose link is safe to share. */
export function TableReplay({ params: { id = "", number } }: RouteProps) {
  const { error } = useLoaded(async () => {
    const found = await post<Found>(`${tablePath(id)}/replays`, { number: Number(number) });
    navigate(`/r/${found.id}`, { replace: true });
  });
  return error ? <ErrorPage title="No replay yet">{error.message}</ErrorPage> : <Loading />;
}

interface Place {
  id: string;
  number: number;
  eyes: number | null;
  step: number;
}

const START: Place = { id: "", number: 1, eyes: null, step: 0 };

/** Where the last replay was left, for coming back to it. */
const lastPlace = stored("replay", START);

export function ReplayPage({ params: { id = "" } }: RouteProps) {
  const [place, setPlace] = useState(
    lastPlace.get().id === id ? lastPlace.get() : { ...START, id },
  );
  const { number, eyes } = place;
  const [replay, setReplay] = useState<Replay | null>(null);
  const query = `number=${number}${eyes === null ? "" : `&seat=${eyes}`}`;
  const { value, error } = useLoaded(() => get<Replay>(`/replays/${id}?${query}`), query);
  // The last one stays on show while the next loads, so that nothing jumps.
  useEffect(() => value && setReplay(value), [value]);
  useEffect(() => error && (replay ? toastError(error) : undefined), [error]);

  if (!replay)
    return error ? <ErrorPage title="No replay">{error.message}</ErrorPage> : <Loading />;

  function move(changes: Partial<Place>) {
    lastPlace.set({ ...place, ...changes });
    setPlace(lastPlace.get());
  }
  return <Viewer replay={replay} place={place} move={move} />;
}

interface ViewerProps {
  replay: Replay;
  place: Place;
  move: (changes: Partial<Place>) => void;
}

function Viewer({ replay, place: { number, eyes, step }, move }: ViewerProps) {
  const { steps, log, players, games } = replay;
  const coaching = useCoaching(replay);
  const table = useRef<HTMLElement>(null);
  const [shown, setShown] = useState(0);
  const last = steps.length - 1;
  const at = Math.min(step, last);
  const told = (index: number) => steps[index]?.view.history_length ?? 0;
  const story = (index: number) => log.slice(told(index - 1), told(index)).join(" ");
  const advice = adviceAt(coaching.review, replay, at);

  // Where the table and the advice can't both be seen whole, the advice comes first.
  useLayoutEffect(() => {
    if (!shown) return;
    table.current?.scrollIntoView({ block: "nearest" });
    table.current?.querySelector(".replay-advice")?.scrollIntoView({ block: "nearest" });
  }, [shown]);

  function go(to: number) {
    const next = Math.max(0, Math.min(last, to));
    move({ step: next });
    if (Math.abs(next - at) === 1) announce(spoken(story(next)));
  }

  function show(to: number) {
    move({ step: to });
    setShown(shown + 1);
  }

  return (
    <Page title={`${GAMES[replay.game].title} replay`} wide>
      <div class="replay">
        <section class="panel stack replay-table" aria-label="Replay" ref={table}>
          <Felt key={`${replay.number}/${replay.seat}`} replay={replay} step={at} />
          <div class="replay-controls">
            <Button
              icon="back"
              label="Back a move"
              disabled={at === 0}
              onClick={() => go(at - 1)}
            />
            <input
              type="range"
              aria-label="Move"
              min={0}
              max={last}
              value={at}
              onInput={(event) => go(event.currentTarget.valueAsNumber)}
            />
            <Button
              tone="gold"
              icon="next"
              label="Next move"
              disabled={at === last}
              onClick={() => go(at + 1)}
            />
          </div>
          <p class="replay-story">
            <b>
              {at}/{last}
            </b>{" "}
            <Sentence text={story(at) || "The start."} />
          </p>
          {advice && (
            <p class="replay-advice">
              <b>{t("replay-coach")}</b> <Sentence text={advice} />
            </p>
          )}
        </section>
        <div class="stack">
          <section class="panel stack">
            {games > 1 && (
              <div class="replay-controls">
                <Button
                  icon="back"
                  label="Earlier game"
                  disabled={number === 1}
                  onClick={() => move({ number: number - 1, step: 0 })}
                />
                <b>
                  Game {number} of {games}
                </b>
                <Button
                  icon="next"
                  label="Later game"
                  disabled={number === games}
                  onClick={() => move({ number: number + 1, step: 0 })}
                />
              </div>
            )}
            <Choice<number | null>
              label="Through whose eyes?"
              options={[[null, "All open"], ...players.map((name, seat) => [seat, name] as const)]}
              value={eyes}
              onChange={(seat) => move({ eyes: seat })}
            />
            <Actions replay={replay} step={at} />
          </section>
          <Review key={replay.number} replay={replay} coaching={coaching} step={at} onShow={show} />
          <Seals replay={replay} />
        </div>
      </div>
    </Page>
  );
}
