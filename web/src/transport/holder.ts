/**
 * Tracks who holds the device now. A shared device is sent only its holder's view, or the public
 * view while nobody holds it, so this one choice controls its cards, log, hints and links.
 */
import type { TableState } from "../wire";

/** The player who confirmed that they hold the device. That lasts until the next deal at most. */
export interface Holder {
  token: string;
  seat: number;
  game: number;
}

export interface Device {
  tokens: string[];
  /** Whether someone other than a seat's own player might be holding the device. */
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

/** Whether a state may be shown: not if it is for the previous holder, or is from a new deal. */
export function mayShow(device: Device, { you, view, game_number }: TableState): boolean {
  if (view && view.seat !== you.seat) return false;
  if (viewingToken(device) === null) return you.seat === null;
  if (!isShared(device)) return true;
  return you.seat === device.holder?.seat && game_number === device.holder.game;
}

/** Strips a state of its seat's private parts, to show until the next viewer's state arrives. */
export function concealed(table: TableState): TableState {
  if (table.you.seat === null) return table;
  const you = { seat: null, host: false, claim: null };
  return { ...table, you, view: null, log: [], drawing: false };
}

/** Whether no game is being played, because a game, the series or the table has ended. */
export const atRest = (table: TableState): boolean =>
  table.between_games || table.status !== "playing";

/** The seat that the table waits for. */
export const turnOf = (table: TableState): number | null =>
  atRest(table) || table.paused || !table.view ? null : table.view.turn;

/** The seat in `mine` that is on turn, unless a bot is moving for it. */
export function moverAmong(table: TableState, mine: number[]): number | null {
  const turn = turnOf(table);
  const theirs = turn !== null && mine.includes(turn) && !table.seats[turn]?.stand_in;
  return theirs && !table.timed_out ? turn : null;
}

/** Whether a seat is away. This device's own seats never are, even while its feed is down. */
export const isAway = ({ seats }: TableState, mine: number[], seat: number): boolean =>
  seats[seat]?.kind !== "bot" && !seats[seat]?.present && !mine.includes(seat);

/** The holder is done with the device: play has stopped, or it is someone else's move on it. */
export function isDoneWith(table: TableState, mine: number[]): boolean {
  const { seat } = table.you;
  if (seat === null) return false;
  return atRest(table) || table.paused || (moverAmong(table, mine) ?? seat) !== seat;
}
