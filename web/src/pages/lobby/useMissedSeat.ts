import { useRef } from "preact/hooks";
import { tokensFor } from "../../transport/tokens";
import { useTable } from "../table/context";

/** True once the open seat that this device was offered in the lobby has gone to someone else. */
export function useMissedSeat(): boolean {
  const { table, sending } = useTable();
  const hasRoom = table.status === "waiting" && table.seats.some(({ kind }) => kind === "open");
  const offered = useRef(false);
  offered.current = tokensFor(table.id).length === 0 && (hasRoom || offered.current);
  return offered.current && !hasRoom && !sending;
}
