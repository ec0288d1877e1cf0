import { useEffect } from "preact/hooks";
import { navigate } from "../../app/router";
import { useAfter } from "../table/timers";
import { useReturn } from "./follow";
import { useNight } from "./useNight";

/** The table's own result is shown for at least this many milliseconds. */
const RESULT_SHOWN_FOR = 6000;

/** At a night's table whose game is over: waits for the next round, or for the podium. */
export function AfterGame({ night, stopped }: { night: string; stopped: boolean }) {
  // A game that the organiser stopped is scored only on the night's page.
  useEffect(() => void (stopped && navigate(`/n/${night}`, { replace: true })), [stopped]);
  useReturn(useNight(night).at, useAfter(true, RESULT_SHOWN_FOR));
  return null;
}
