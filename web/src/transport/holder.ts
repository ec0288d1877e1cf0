/**
 * Who holds the device now. A shared device is sent only its holder's view, or the public one
 * while nobody holds it, so cards, log, hints and links all follow from this one answer.
 */
import type { TableState } from "../wire";

/** Whoever has said that they have the device. It holds for one deal at most. */
export interface Holder {
  token: string;
  seat: number;
  game: number;
}

export interface Device {
  tokens: string[];
  /** Someone other than a single seat's player may have the device in their hands. */
  covered: boolean;
  holder: Holder | null;
}

export const isShared = ({ tokens, covered }: Device): boolean => tokens.length > 1 || covered;

/** The token whose view the device may be sent. Null asks for the public view. */
export function viewingToken(device: Device): string | null {
  const { tokens, holder } = device;
  if (!isShared(device)) return tokens[0] ?? null;
  return holder && tokens.includes(holder.token) ? holder.token : null;
}

/** False for a state that was on its way while the device changed hands, and for a new deal. */
export function mayShow(device: Device, { you, view, game_number }: TableState): boolean {
  if (view && view.seat !== you.seat) return false;
  if (viewingToken(device) === null) return you.seat === null;
  if (!isShared(device)) return true;
  return you.seat === device.holder?.seat && game_number === device.holder.game;
}

/** A seat's state without anything of that seat's, to stand until the next viewer's arrives. */
export function concealed(table: TableState): TableState {
  if (table.you.seat === null) return table;
  const you = { seat: null, host: false, claim: null };
  return { ...table, you, view: null, log: [], drawing: false };
}

/** No game is being played: it is the end of a game, of the series or of the table. */
export const atRest = (table: TableState): boolean =>
  table.between_games || table.status !== "playing";

/** The seat that the table waits for. */
export const turnOf = (table: TableState): number | null =>
  atRest(table) || table.paused || !table.view ? null : table.view.turn;

/** The one of `mine` whose move it is, unless a bot is making it. */
export function moverAmong(table: TableState, mine: number[]): number | null {
  const turn = turnOf(table);
  const theirs = turn !== null && mine.includes(turn) && !table.seats[turn]?.stand_in;
  return theirs && !table.timed_out ? turn : null;
}

/** While its feed is down a device counts as absent, though its own players are plainly here. */
export const isAway = ({ seats }: TableState, mine: number[], seat: number): boolean =>
  seats[seat]?.kind !== "bot" && !seats[seat]?.present && !mine.includes(seat);

/** The holder is done with the device: play has stopped, or it is someone else's move on it. */
export function isDoneWith(table: TableState, mine: number[]): boolean {
  const { seat } = table.you;
  if (seat === null) return false;
  return atRest(table) || table.paused || (moverAmong(table, mine) ?? seat) !== seat;
}
