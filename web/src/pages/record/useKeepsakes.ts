import { useEffect } from "preact/hooks";
import { tokensFor } from "../../transport/keyring";
import { useTable } from "../table/context";
import { noteResults } from "./record";
import { witness } from "./seals";

/** Notes a table's seals and results on this device. A shared device is nobody's own record. */
export function useKeepsakes(): void {
  const { id, game, you, seats, standings, view, seals } = useTable().table;
  useEffect(() => witness(seals), [seals]);
  useEffect(() => {
    if (you.seat === null || tokensFor(id).length > 1) return;
    const rounds = view && "guesser" in view && view.winner !== null ? view.history : undefined;
    const guesses = rounds?.flatMap((event) =>
      event.type === "round-over" && event.seat === you.seat ? [event.guesses] : [],
    );
    const levels = seats.map(({ level }) => level);
    noteResults({ id, game, seat: you.seat, levels }, standings.results, guesses);
  }, [standings]);
}
