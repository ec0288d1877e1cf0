import { useEffect, useState } from "preact/hooks";
import type { ScreenProps } from "../../games/interface";
import type { View } from "../../wire";
import { useTable } from "./context";

/** The coach's move for a seat with the helping hand, fetched afresh at each `position`. */
export function useHelpingHand(position: string): ScreenProps<View>["hint"] {
  const { table, connection, connected, mover } = useTable();
  const { seat } = table.you;
  const [found, setFound] = useState<{ move: string; position: string } | null>(null);
  const due = seat !== null && seat === mover && table.seats[seat]?.helped && !table.drawing;

  useEffect(() => {
    if (!due) return;
    connection.hint().then(
      (hint) => hint && setFound({ move: hint.move, position }),
      // Ignore a failure: the player did not ask, and has often just moved before the answer.
      () => {},
    );
  }, [due, position, connected]);

  return due && found?.position === position
    ? { move: found.move, reason: "", unasked: true }
    : null;
}
