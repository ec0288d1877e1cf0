/**
 * The people who play on this device. docs/architecture.md says how they are kept.
 *
 * There is always a current player, who has no name until they give one. Every function that takes
 * a player's `key` means the current player without it. Every store is in step across tabs.
 */

/** `<Face face={player.face} />`, sized with `--avatar`. `FACES` lists the drawings. */
export { FACES, Face } from "../ui/Avatar";
/**
 * `act()` asks a runtime to do something as a player: the server's, or else this device's.
 * `requireAccount()` gives the player's id and token at the server, and makes them on first need.
 */
export { act, requireAccount } from "./acting";
/** `exchange()` swaps new facts with the server. It never rejects. */
export { accountOf, exchange, serverStates } from "./exchange";
/** `useFacts()` gives one kind of a player's facts, and follows their changes. */
export { type FactOf, type Played, useFacts } from "./journal";
/** `players` and `currentPlayer` are stores. */
export {
  type Account,
  currentPlayer,
  myName,
  type Player,
  players,
  shownName,
  switchTo,
  usePlayer,
} from "./roster";
/** `openTable` and `takeSeat` seat a player, so that the games count for them. */
export { openTable, takeSeat } from "./seats";
