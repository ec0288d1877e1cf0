/** The page's real code, as the model uses it. `device.mjs` bundles this and runs it for each tab. */

export { offline } from "../src/offline/state";
export { openPuzzle, sendGuess } from "../src/pages/daily/source";
export { act, requireAccount } from "../src/players/acting";
export { accountOf, serverStates } from "../src/players/exchange";
export * from "../src/players/moving";
export { addNamed, edit } from "../src/players/names";
export { currentKey, playerAt, players, switchTo } from "../src/players/roster";
export { openTable, takeSeat } from "../src/players/seats";
export { startPlayers } from "../src/players/start";
export { get, isLocal, post } from "../src/transport/api";
export { localItems } from "../src/transport/localItems";
export { PROTOCOL } from "../src/transport/messages";
export { Roles } from "../src/transport/roles";
export { database } from "../worker/database";
export { workerFor } from "../worker/host";
