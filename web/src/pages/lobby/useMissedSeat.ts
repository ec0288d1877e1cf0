import { useRef } from "preact/hooks";
import { useTable } from "../table/context";

/** True once the open seat that this device was offered in the lobby has gone to someone else. */
export function useMissedSeat(): boolean {
  const { table, sending, mine, claim } = useTable();
  const hasRoom = table.status === "waiting" && table.seats.some(({ kind }) => kind === "open");
  const offered = useRef(false);
  offered.current = mine.length === 0 && claim === null && (hasRoom || offered.current);
  return offered.current && !hasRoom && !sending;
}
