import { useEffect, useState } from "preact/hooks";
import { FullScreenPage } from "../../app/FullScreenPage";
import { Awaited, ErrorPage } from "../../app/Page";
import type { RouteProps } from "../../app/router";
import { isStatic } from "../../app/site";
import { useLoaded } from "../../app/useLoaded";
import { usePlayer } from "../../players";
import { t } from "../../text";
import { failedWith, isUnanswered } from "../../transport/api";
import { poll } from "../../transport/poll";
import { reachable } from "../../transport/remote";
import { Button, Sheet, useStore } from "../../ui";
import type { Daily } from "../../wire";
import { Calendar } from "./Calendar";
import { DailyResult } from "./DailyResult";
import { dayName, routeOf, type Size } from "./days";
import { Guessing } from "./Guessing";
import { loadHistory, openPuzzle, sendGuess } from "./source";
import { Tally } from "./Tally";
import { newerRow, refreshed } from "./turnover";

const REFRESH_EVERY = 60_000;

interface PuzzleChoice {
  size: Size;
  /** The day to show. Without it, the page follows the current day. */
  day?: string;
  /** The id of the player who shared this link. */
  friend?: string;
}

const pageFor =
  (size: Size) =>
  ({ params: { day, player } }: RouteProps) => (
    <Loader key={usePlayer().key} size={size} day={day} friend={player} />
  );

export const DailyPage = pageFor("usual");
export const BiggerPage = pageFor("bigger");

function Loader(asked: PuzzleChoice) {
  const [daily, setDaily] = useState<Daily>();
  const [latest, setLatest] = useState<Daily>();
  const [error, setError] = useState<Error>();

  // The runtime says when the day turns, as this device's clock may be wrong.
  async function refresh() {
    await openPuzzle(asked.size, asked.day).then((answer) => {
      setLatest(answer);
      setDaily((shown) => (shown ? refreshed(shown, answer) : answer));
    }, setError);
    return "again" as const;
  }
  useEffect(() => poll(refresh, REFRESH_EVERY), [useStore(reachable)]);

  if (daily && latest) return <Puzzle {...{ asked, daily, latest, setDaily, refresh }} />;
  if (!error || isUnanswered(error))
    return <Awaited error={error} title={t("daily-unavailable")} />;
  const today = asked.day && <TodayLink size={asked.size} />;
  return (
    <ErrorPage title={t("daily-unavailable")} action={today}>
      {failedWith(error, 422) ? t("daily-no-day") : error.message}
    </ErrorPage>
  );
}

const TodayLink = ({ size }: { size: Size }) => (
  <Button tone="gold" href={routeOf(size)}>
    {t("daily-play-today")}
  </Button>
);

interface PuzzleProps {
  asked: PuzzleChoice;
  daily: Daily;
  /** The puzzle that a reload would open. */
  latest: Daily;
  setDaily: (daily: Daily) => void;
  refresh: () => unknown;
}

function Puzzle({ asked, daily, latest, setDaily, refresh }: PuzzleProps) {
  const { size, day, today, review, streak, late } = daily;
  const [showingDays, setShowingDays] = useState(false);
  const history = useLoaded(async () => showingDays && loadHistory(), showingDays);

  async function guess(row: string) {
    const next = await sendGuess(daily, row).catch((error) => {
      if (failedWith(error, 0, 409)) refresh();
      throw error;
    });
    setDaily(next);
    return next;
  }

  const playToday = asked.day
    ? day !== today && <TodayLink size={size} />
    : newerRow(daily) === "ready" && (
        <Button tone="gold" onClick={() => openPuzzle(size).then(setDaily)}>
          {t("daily-play-today")}
        </Button>
      );

  function notice() {
    if (!asked.day && playToday) return [t("daily-new-row"), playToday];
    if (review) return null;
    if (latest.on_device && !daily.offline) {
      const change = <Button onClick={() => setDaily(latest)}>{t("daily-play-offline")}</Button>;
      return [t("daily-server-away"), change];
    }
    if (!asked.day && newerRow(daily)) return t("daily-finish-first");
    // The notes are hidden after the first guess, as the board needs the space.
    if (daily.rows.length > 0) return null;
    if (daily.offline && !isStatic) return t("daily-offline-row");
    if (asked.friend && asked.friend !== daily.player) return t("daily-no-spoilers");
    return late ? t("daily-late") : null;
  }

  const other = size === "usual" ? "bigger" : "usual";
  const banner = notice();
  return (
    <FullScreenPage
      title={t(size === "usual" ? "daily-title" : "daily-bigger-title")}
      actions={
        <>
          <Button
            tone="quiet"
            icon="calendar"
            label={t("daily-days")}
            onClick={() => setShowingDays(true)}
          />
          <Button tone="quiet" icon="help" label={t("daily-help")} href="/learn/chickens" />
        </>
      }
      strip={<div role="status">{banner && <div class="banner cluster">{banner}</div>}</div>}
    >
      <Guessing
        attempt={daily}
        name={["daily", size, day, daily.player].join("/")}
        head={
          <>
            <b class="cc-fact">{dayName(day, today)}</b>
            <b class="cc-fact">{late ? t("daily-late-mark") : t("daily-streak", { streak })}</b>
          </>
        }
        onGuess={guess}
        covered={showingDays}
      >
        <DailyResult daily={daily} friend={asked.friend} newer={playToday} />
      </Guessing>
      {showingDays && (
        <Sheet title={t("daily-days")} onClose={() => setShowingDays(false)}>
          <Button href={routeOf(other)}>{t(`daily-play-${other}`)}</Button>
          {history.value && <Calendar daily={daily} history={history.value} />}
          {history.error && <p>{history.error.message}</p>}
          <Tally daily={daily} />
        </Sheet>
      )}
    </FullScreenPage>
  );
}
