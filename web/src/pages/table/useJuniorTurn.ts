import { guestKey, type Person, useAnyJunior } from "../../junior/setting";
import { type AtTable, nameOf, useTable } from "./context";

/** The people who play at the table on this device, or those of them in `seats`. */
export const peopleAt = ({ table, connection, mine }: AtTable, seats = mine): Person[] =>
  seats.map((seat) => {
    const name = nameOf(table, seat);
    return { key: connection.playerIn(seat) ?? guestKey(name), name };
  });

/** Whether a junior holds the device or takes it next. If nobody does, any junior here counts. */
export function useJuniorTurn(): boolean {
  const at = useTable();
  const seat = at.table.you.seat ?? at.mover;
  return useAnyJunior(peopleAt(at, seat === null ? at.mine : [seat]).map(({ key }) => key));
}
