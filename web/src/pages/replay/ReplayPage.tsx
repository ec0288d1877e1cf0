import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Awaited, Page } from "../../app/Page";
import { navigate, type RouteProps } from "../../app/router";
import { useLoaded } from "../../app/useLoaded";
import { GAMES } from "../../games";
import type { ReplayModule } from "../../games/interface";
import { t } from "../../text";
import { get, post } from "../../transport/api";
import { tablePath } from "../../transport/tokens";
import { announce, Button, Choice, stored, toastError } from "../../ui";
import type { Replay, Review, View } from "../../wire";
import { PlainSentence } from "../table/Log";
import { Actions } from "./Actions";
import { ReviewPanel, useReview } from "./Review";
import "./replay.css";
import { Seals } from "./Seals";
import { Summary } from "./Summary";

/** Goes from a table's game to its replay, whose link is safe to share. */
export function TableReplay({ params: { id = "", number } }: RouteProps) {
  const { error } = useLoaded(async () => {
    const found = await post(`${tablePath(id)}/replays`, { number: Number(number) });
    navigate(`/r/${found.id}`, { replace: true });
  });
  return <Awaited error={error} title={t("replay-not-yet")} />;
}

interface Place {
  id: string;
  number: number;
  /** The seat whose view is shown, or null for all cards open. */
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
  const query = `number=${number}${eyes === null ? "" : `&seat=${eyes}`}`;
  const { value, error } = useLoaded(async () => {
    const replay = await get(`/replays/${id}?${query}`);
    return { replay, module: await GAMES[replay.game].loadReplay() };
  }, query);
  // The previous replay stays on show while the next loads, so that nothing jumps.
  const [loaded, setLoaded] = useState(value);
  useEffect(() => value && setLoaded(value), [value]);
  useEffect(() => error && loaded && toastError(error), [error]);

  if (!loaded) return <Awaited error={error} title={t("replay-missing")} />;

  function move(changes: Partial<Place>) {
    lastPlace.set({ ...place, ...changes });
    setPlace(lastPlace.get());
  }
  return <Viewer {...loaded} place={place} move={move} />;
}

interface ViewerProps {
  replay: Replay;
  module: ReplayModule<View, Review>;
  place: Place;
  move: (changes: Partial<Place>) => void;
}

function Viewer({ replay, module, place: { number, eyes, step }, move }: ViewerProps) {
  const { Position, Review, adviceAt, Sentence = PlainSentence, spoken = String } = module;
  const { steps, log, players, games } = replay;
  const reviewState = useReview(replay, module.isReviewBlocking);
  const { review, early } = reviewState;
  // An early review has only the people's seats.
  const judged = review ?? (replay.seat !== null && replay.bots[replay.seat] ? null : early);
  const table = useRef<HTMLElement>(null);
  const [jumps, setJumps] = useState(0);
  const last = steps.length - 1;
  const at = Math.min(step, last);
  const logLength = (index: number) => steps[index]?.view.history_length ?? 0;
  const story = (index: number) => log.slice(logLength(index - 1), logLength(index)).join(" ");
  const view = steps[at]?.view;
  const advice = review && view && adviceAt(review, { replay, step: at, view });

  // Where the table and the advice can't both be seen whole, the advice comes first.
  useLayoutEffect(() => {
    if (!jumps) return;
    table.current?.scrollIntoView({ block: "nearest" });
    table.current?.querySelector(".replay-advice")?.scrollIntoView({ block: "nearest" });
  }, [jumps]);

  function go(to: number) {
    const next = Math.max(0, Math.min(last, to));
    move({ step: next });
    if (Math.abs(next - at) === 1) announce(spoken(story(next)));
  }

  function show(to: number) {
    move({ step: to });
    setJumps(jumps + 1);
  }

  return (
    <Page title={t("replay-title", { game: GAMES[replay.game].title })} wide>
      <div class="replay stack">
        <ReviewPanel key={replay.number} {...reviewState}>
          {judged && <Summary replay={replay} review={judged} module={module} onShow={show} />}
        </ReviewPanel>
        <section class="panel stack replay-table" aria-label={t("replay-region")} ref={table}>
          <div class="replay-position felt" key={`${replay.number}/${replay.seat}`}>
            {view && <Position replay={replay} step={at} view={view} />}
          </div>
          <div class="replay-controls row spread">
            <Button
              icon="back"
              label={t("replay-back")}
              disabled={at === 0}
              onClick={() => go(at - 1)}
            />
            <input
              type="range"
              aria-label={t("replay-move")}
              min={0}
              max={last}
              value={at}
              onInput={(event) => go(event.currentTarget.valueAsNumber)}
            />
            <Button
              tone="gold"
              icon="next"
              label={t("replay-next")}
              disabled={at === last}
              onClick={() => go(at + 1)}
            />
          </div>
          <p class="replay-story">
            <b>
              {at}/{last}
            </b>{" "}
            <Sentence text={story(at) || t("replay-start")} />
          </p>
          {advice && (
            <p class="replay-advice sunk">
              <b>{t("replay-coach")}</b> <Sentence text={advice} />
            </p>
          )}
        </section>
        <div class="stack replay-rest">
          <section class="panel stack">
            {games > 1 && (
              <div class="replay-controls row spread">
                <Button
                  icon="back"
                  label={t("replay-earlier-game")}
                  disabled={number === 1}
                  onClick={() => move({ number: number - 1, step: 0 })}
                />
                <b>{t("replay-game", { number, games })}</b>
                <Button
                  icon="next"
                  label={t("replay-later-game")}
                  disabled={number === games}
                  onClick={() => move({ number: number + 1, step: 0 })}
                />
              </div>
            )}
            <Choice<number | null>
              label={t("replay-seat")}
              options={[
                [null, t("replay-all-open")],
                ...players.map((name, seat) => [seat, name] as const),
              ]}
              value={eyes}
              onChange={(seat) => move({ eyes: seat })}
            />
            <Actions replay={replay} step={at} />
          </section>
          {review && (
            <section key={replay.number} class="panel stack" aria-label={t("replay-details")}>
              <h2>{t("replay-details")}</h2>
              <Review replay={replay} review={review} step={at} />
            </section>
          )}
          <Seals replay={replay} />
        </div>
      </div>
    </Page>
  );
}
