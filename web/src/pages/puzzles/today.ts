/** What a player has done of today's puzzles. */
import { useEffect, useState } from "preact/hooks";
import { useFacts } from "../../players";
import { poll } from "../../transport/poll";

const CHECK_DATE_EVERY = 60_000;

export type Progress = "new" | "started" | "done";

/** The date on this device's own clock. */
export const today = (now = new Date()): string =>
  new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** `row` and `puzzle` are undefined until the journal has been read. */
export function useToday(): { day: string; row?: Progress; puzzle?: Progress } {
  const [day, setDay] = useState(today());
  async function checkDate() {
    setDay(today());
    return "again" as const;
  }
  useEffect(() => poll(checkDate, CHECK_DATE_EVERY), []);
  const rows = useFacts("daily", `usual/${day}/`);
  const loaded = useFacts("day", `usual/${day}`);
  const puzzles = useFacts("puzzle", `${day}/`);
  if (!rows || !loaded || !puzzles) return { day };
  const isOver = loaded.length > 0 || rows.some(({ hidden }) => hidden);
  const isStarted = rows.some(({ guesses }) => guesses.length > 0);
  return {
    day,
    row: isOver ? "done" : isStarted ? "started" : "new",
    puzzle: puzzles.length > 0 ? "done" : "new",
  };
}
