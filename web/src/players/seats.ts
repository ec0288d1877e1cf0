/** Seating the device's players, so that each game counts for whoever played it. */
import { failedWith, isLocal, post } from "../transport/api";
import { addToken, tablePath } from "../transport/tokens";
import type { NewTable } from "../wire";
import { withAccount } from "./acting";
import { currentKey, playerAt, shownName, tokenFor } from "./roster";

/** One of the device's players by their key, or a guest by name. */
export type Sitter = { key: string } | { guest: string };

/** Sends a request that seats the player. `send` receives the fields that identify the player. */
export function asSitter<T>(
  id: string,
  key: string | undefined,
  send: (who: object) => Promise<T>,
) {
  function sendWith(onDevice: boolean) {
    const player = playerAt(key ?? currentKey());
    // A device's runtime may not have their name and face yet.
    const known = onDevice && { name: player?.name || null, face: player?.face };
    return send({ player: player && tokenFor(player, onDevice), ...known });
  }
  return isLocal(id) ? sendWith(true) : withAccount(key, {}, () => sendWith(false));
}

export async function takeSeat(id: string, sitter?: Sitter, seat?: number, hostToken?: string) {
  const sit = (who: object) => post(`${tablePath(id)}/seats`, { ...who, seat }, hostToken);
  if (sitter && "guest" in sitter) return addToken(id, (await sit({ name: sitter.guest })).token);

  await asSitter(id, sitter?.key, sit).catch(async (error) => {
    const player = playerAt(sitter?.key ?? currentKey());
    const token = player && tokenFor(player, isLocal(id));
    if (token && failedWith(error, 409)) {
      // They may have sat down already, on another device.
      const { roles } = await post(`${tablePath(id)}/roles`, { tokens: [token] });
      if (roles[0]) return;
    } else if (player && !token && failedWith(error, 429)) {
      // The server is rate-limiting new accounts, so take the seat as a guest and claim it later.
      const seated = await sit({ name: shownName(player), face: player.face });
      return addToken(id, seated.token, { player: player.key, unclaimed: true });
    }
    throw error;
  });
}

/** Makes a table, seats the current player at it as its host, and returns the table's id. */
export async function openTable(table: NewTable): Promise<string> {
  const { id, host_token } = await post("/tables", table);
  await takeSeat(id, undefined, undefined, host_token);
  return id;
}

/** Stores a token that came from a pass or a claim. The seat's owner does not change. */
export const keepToken = (id: string, token: string): void =>
  addToken(id, token, { player: currentKey() });
