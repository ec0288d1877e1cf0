import { t } from "../../text";
import { Button } from "../../ui";
import { useTable } from "./context";
import { useLasted } from "./timers";

/** The button is disabled for this long after an undo, so that a double tap undoes one move. */
const REST_MS = 500;

/** On a shared device it also works while the cards are covered, but not for the next player. */
export function UndoButton() {
  const { table, connection, mine, sending } = useTable();
  const { undo_seat: seat, you, version, undone } = table;
  const rested = useLasted(undone, REST_MS, 0);
  if (!table.undo_allowed || mine.length === 0) return null;
  const own = seat !== null && mine.includes(seat) && (you.seat ?? seat) === seat;
  return (
    <Button
      class="frame-undo"
      tone="quiet"
      icon="undo"
      label={t("table-undo")}
      disabled={!own || sending || !rested}
      onClick={() => connection.command({ type: "undo", version }, seat ?? undefined)}
    />
  );
}
