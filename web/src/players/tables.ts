/** The tables on a player's list: at the server, on this device, and those that guests hold here. */
import { isStatic } from "../app/site";
import { failedWith, get, isLocal, post } from "../transport/api";
import { localItems } from "../transport/localItems";
import { changeHeld, distinctRoles, heldTokens, tablePath, tokensFor } from "../transport/tokens";
import type { Command, Summary } from "../wire";
import { accountOf } from "./exchange";
import { type Player, players, tokenFor } from "./roster";

const MOST_TABLES = 50;

/** Each source returns one host's part of the list, and rejects while that host is unreachable. */
export const TABLE_SOURCES = {
  async device({ key }: Player): Promise<Summary[]> {
    return [...(await localItems.list<Summary>("table-line", key)).found.values()];
  },

  async server(player: Player): Promise<Summary[]> {
    const account = isStatic ? null : accountOf(player);
    if (!account) return [];
    return (await get(`/players/${account.id}/tables?finished=1`, account.token)).tables;
  },

  async tokens({ key }: Player): Promise<Summary[]> {
    const tables = Object.entries(heldTokens.get())
      .flatMap(([id, held]) => (held && !held.dismissed && !isLocal(id) ? [{ id, ...held }] : []))
      .sort((a, b) => b.added - a.added)
      .flatMap(({ id, tokens, owners }) =>
        tokens.flatMap((token) =>
          (owners?.[token]?.player ?? key) === key ? [{ id, token }] : [],
        ),
      )
      .slice(0, MOST_TABLES);
    if (isStatic || tables.length === 0) return [];
    const found = (await post("/summaries", { tables })).tables;
    return found.filter(({ seat }) => seat !== null);
  },
};

/** Takes a table off a player's list. In a lobby, that gives up every seat that this device has. */
export async function dismissTable({ id, status }: Summary, player: Player): Promise<void> {
  const isLobby = status === "waiting";
  const holders = isLobby ? [player, ...players.get()] : [player];
  const own = holders.flatMap((each) => tokenFor(each, isLocal(id)) ?? []);
  const tokens = [...new Set(isLobby ? [...own, ...tokensFor(id)] : own)];
  const { roles } = await post(`${tablePath(id)}/roles`, { tokens });
  const command: Command = isLobby ? { type: "leave", lobby_only: true } : { type: "dismiss" };
  // The player's own seat goes last, so that the table stays on their list if this is cut short.
  for (const token of [...distinctRoles(tokens, roles).keys()].reverse()) {
    await post(`${tablePath(id)}/commands`, command, token).catch((error) => {
      // Such a token has no seat to give up.
      if (!failedWith(error, 401, 403)) throw error;
    });
  }
  changeHeld(id, () => ({ dismissed: true }));
}
