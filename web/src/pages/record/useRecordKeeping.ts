import { useEffect } from "preact/hooks";
import { GAMES } from "../../games";
import { useTable } from "../table/context";
import { noteResults } from "./record";
import { witness } from "./seals";

/** Keeps a table's seals and results on this device. */
export function useRecordKeeping(): void {
  const { id, game, you, seats, standings, view, seals } = useTable().table;
  useEffect(() => witness(seals), [seals]);
  useEffect(() => {
    const counts = view && view.winner !== null ? GAMES[game].record?.countsIn(view) : undefined;
    const levels = seats.map(({ level }) => level);
    noteResults({ id, game, seat: you.seat, levels, standings }, counts);
  }, [standings]);
}
