/** Asks for daily puzzles. The server and this device deal different rows. */
import { act } from "../../players";
import { upgraded } from "../../players/start";
import type { Daily, DailyHistory, RoundReview } from "../../wire";
import { type Size, zone } from "./days";

/** Opens a puzzle. With no `day`, it opens the next puzzle to play. */
export async function openPuzzle(size: Size, day?: string): Promise<Daily> {
  await upgraded();
  return act("/daily/puzzles", { body: { size, day, zone: zone() } });
}

/** A guess goes to whichever runtime showed the row. */
export function sendGuess({ size, day, late, rows, on_device }: Daily, row: string) {
  const body = { size, day, late, row, number: rows.length + 1, zone: zone() };
  return act("/daily/guesses", { body, at: on_device ? "device" : "server" });
}

export const loadHistory = (): Promise<DailyHistory> => act("/daily/history", { method: "GET" });

export const loadResultOf = (player: string, { size, day }: Daily): Promise<RoundReview> =>
  act(`/daily/${size}/${day}/${player}`, { method: "GET", at: "server" });
