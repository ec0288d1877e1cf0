/**
 * Reduces each player to one token, using what the server says about each of their tokens. A player
 * gets a second token when the server forgets the first, as after a restored backup, when they are
 * added to this device twice, or when two of this device's players are merged.
 */
import { failedWith } from "../transport/api";
import * as remote from "../transport/remote";
import type { Method, RouteRequest } from "../transport/routes";
import type { JournalNews } from "../wire";
import { erasePlayer, mergePlayers, setAside } from "./membership";
import { type Account, accountsOf, currentKey, type Player, players, setAccounts } from "./roster";

/** A token, with the player id and the status that the server now reports for it. */
interface Checked extends Account, Pick<JournalNews, "status" | "device"> {}

/** The server's answers, by token. */
export type Answers = Map<string, JournalNews | undefined>;

/** Returns true if it changed the player's tokens or removed the player, so `answers` is stale. */
export async function followAccounts(player: Player, answers: Answers): Promise<boolean> {
  const all = accountsOf(player).map(({ id, token }): Checked => {
    const { status = "unknown", player: known, device = null } = answers.get(token) ?? {};
    return { id: known?.id ?? id, token, status, device };
  });
  const having = (status: Checked["status"]) => all.filter((each) => each.status === status);
  const working = having("ok");
  // Keep unknown tokens too, as the server may recognise them again later.
  const kept = [...working, ...having("unknown")];

  if (having("deleted").length > 0) {
    for (const { id, token } of working)
      await tryTo({ method: "DELETE", path: `/players/${id}`, token });
    await erasePlayer(player.key, "told");
    return true;
  }
  const [ended] = kept.length > 0 ? having("shut_out") : [...having("shut_out"), ...all];
  if (ended) {
    // Give up the working tokens too, or a cookie would bring the player back.
    for (const each of working) await giveUp(each);
    await setAside(player.key, { id: ended.id, token: ended.token });
    return true;
  }
  if (setAccounts(player.key, kept)) return true;

  const [own, second] = working;
  if (!own) return false;
  const twin = players
    .get()
    .find(({ key, account }) => key !== player.key && account?.id === own.id);
  if (twin) {
    // The current player keeps their key, as they may be in the middle of something.
    const [from, into] = player.key === currentKey() ? [twin, player] : [player, twin];
    await mergePlayers(from.key, into.key);
    return true;
  }
  if (!second) return false;
  return own.id === second.id ? giveUpNewer(own, second) : mergeAccounts(own, second);
}

/** Gives up the newer token, as backups know the older, and another device may have revoked it. */
async function giveUpNewer(own: Checked, second: Checked): Promise<boolean> {
  const path = `/players/${own.id}/devices` as const;
  const listed = await tryTo({ method: "GET", path, token: own.token });
  if (!listed) return false;
  const older = listed.devices.find(({ id }) => id === own.device || id === second.device);
  return older ? giveUp(older.id === own.device ? second : own) : false;
}

const giveUp = async ({ id, token, device }: Checked): Promise<boolean> =>
  (await tryTo({ method: "DELETE", path: `/players/${id}/devices/${device}`, token })) !== false;

async function mergeAccounts(from: Account, { id, token }: Account): Promise<boolean> {
  const body = { token: from.token, keep_name: false };
  return (await tryTo({ method: "POST", path: `/players/${id}/merges`, token, body })) !== false;
}

/**
 * Resolves to false if refused, as a merge is while both share a table. The next exchange retries.
 */
const tryTo = <M extends Method, const P extends string>(asked: RouteRequest<M, P>) =>
  remote.request<M, P>(asked, { retries: false }).catch((error): false => {
    if (!failedWith(error, 401, 403, 404, 409)) throw error;
    return false;
  });
