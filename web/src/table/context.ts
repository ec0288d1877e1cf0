import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Connection, Live } from "../net/connection";
import type { TableState } from "../wire";

/** The table that the page shows, and the line to it. */
export interface AtTable extends Live {
  table: TableState;
  connection: Connection;
}

export const TableContext = createContext<AtTable | null>(null);

export function useTable(): AtTable {
  const at = useContext(TableContext);
  if (!at) throw new Error("useTable is for the parts of a table's page.");
  return at;
}

export const nameOf = ({ seats }: TableState, seat: number): string =>
  seats[seat]?.name || `Seat ${seat + 1}`;

/** No game is being played: it is the end of a game, of the series or of the table. */
export const atRest = (table: TableState): boolean =>
  table.between_games || table.status !== "playing";

/** The seat that the table waits for. */
export const turnOf = (table: TableState): number | null =>
  atRest(table) || !table.view ? null : table.view.turn;

export const listed = (names: string[]): string => new Intl.ListFormat("en-GB").format(names);
