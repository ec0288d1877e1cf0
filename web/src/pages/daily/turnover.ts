import type { Daily } from "../../wire";

const DAY = 24 * 60 * 60 * 1000;

/** Chooses what an open page shows, given `latest`, the puzzle that a reload would open. */
export function refreshed(shown: Daily, latest: Daily): Daily {
  // The server and this device deal different rows, so neither replaces a row in progress.
  if (latest.day === shown.day && latest.on_device !== shown.on_device) {
    const isSettled = shown.review ? latest.on_device : shown.rows.length > 0;
    return isSettled ? shown : latest;
  }
  // A slow answer may be older than the last guess, or than the move to a new day.
  if (latest.day < shown.day) return shown;
  if (latest.day === shown.day) return latest.rows.length < shown.rows.length ? shown : latest;
  if (shown.review) return { ...shown, today: latest.today, streak: latest.streak };
  // Midnight may come while the first guess is being laid, and that puzzle can still be played.
  const lastNight = Date.parse(latest.today) - Date.parse(shown.day) === DAY;
  const untouched = shown.rows.length === 0 && latest.rows.length === 0;
  return lastNight && untouched ? { ...shown, today: latest.today } : latest;
}

/** Whether a newer row can be played now, or only after this one. */
export function newerRow({ day, today, rows, review, owed }: Daily): "ready" | "next" | null {
  if (day >= today) return null;
  return review || (rows.length === 0 && !owed) ? "ready" : "next";
}
