import type { ComponentChildren } from "preact";
import { isStatic } from "../../app/site";
import { useLoaded } from "../../app/useLoaded";
import { t } from "../../text";
import { failedWith } from "../../transport/api";
import { Button } from "../../ui";
import type { Daily } from "../../wire";
import { AgainstSolver, CoachReport, GuessesOf } from "./Comparison";
import { dayName, routeOf } from "./days";
import { ShareResult } from "./ShareResult";
import { loadResultOf } from "./source";
import { Tally } from "./Tally";

interface DailyResultProps {
  daily: Daily;
  /** The id of the player whose link led here. */
  friend?: string;
  /** A button that leads to a newer row, if there is one. */
  newer: ComponentChildren;
}

export function DailyResult({ daily, friend, newer }: DailyResultProps) {
  const { size, day, today, rows, review, board, streak_then: streak, player, late } = daily;
  const wasOffline = daily.offline && !isStatic;
  const heading = t(review?.found ? "daily-share-found" : "daily-share-missed", {
    size,
    day: dayName(day, today),
    guesses: rows.length,
    most: board.guesses,
  });
  const notes = [
    ...(late ? [t("daily-share-late")] : streak > 1 ? [t("daily-share-streak", { streak })] : []),
    ...(wasOffline ? [t("daily-share-offline")] : []),
  ];
  return (
    <>
      {friend && friend !== player && !isStatic && <FriendsResult daily={daily} friend={friend} />}
      <AgainstSolver attempt={daily} />
      {late && <p>{t("daily-was-late")}</p>}
      {wasOffline && <p>{t(daily.on_device ? "daily-still-offline" : "daily-was-offline")}</p>}
      <Tally daily={daily} />
      <ShareResult
        attempt={daily}
        heading={heading}
        notes={notes}
        route={routeOf(size, day, ...(isStatic ? [] : [player]))}
      />
      {newer}
      {size === "usual" ? (
        <Button href={routeOf("bigger")}>{t("daily-play-bigger")}</Button>
      ) : (
        <Button href="/challenge">{t("challenge-new")}</Button>
      )}
      {!newer && <p class="soft">{t("daily-next-row")}</p>}
      <CoachReport attempt={daily} />
    </>
  );
}

function FriendsResult({ daily, friend }: { daily: Daily; friend: string }) {
  const { value, error } = useLoaded(() => loadResultOf(friend, daily), daily.on_device);
  if (error) return <p>{failedWith(error, 404) ? t("daily-no-result") : error.message}</p>;
  if (!value) return null;
  const { found, guesses, hidden } = value;
  const summary = t(found ? "daily-friend-found" : "daily-friend-missed", {
    guesses: guesses.length,
    row: hidden === daily.review?.hidden ? "same" : "other",
  });
  return <GuessesOf summary={summary} rows={guesses} open />;
}
