/** Bringing a player to this device, merging two, and taking one away. */
import { isStatic } from "../app/site";
import { t } from "../text";
import { failedWith, get, post } from "../transport/api";
import { localItems } from "../transport/localItems";
import * as remote from "../transport/remote";
import type { Routed } from "../transport/routes";
import type { Summary } from "../wire";
import { requireAccount, withAccount } from "./acting";
import { deviceLabel } from "./deviceLabel";
import { accountOf, betweenExchanges, exchange, serverStates } from "./exchange";
import { hasUnsent } from "./journal";
import { admit, erasePlayer, mergePlayers } from "./membership";
import { edit, requireRoom } from "./names";
import { type Account, playerAt, switchTo } from "./roster";

/** Syncs with the server, trying twice, for an action that is unsafe while out of sync. */
async function requireExchange(): Promise<void> {
  if (!(await exchange()) && !(await exchange())) throw new Error(t("transport-unreachable"));
}

/** Takes a recovery phrase, or text that holds a player's link. They become the current player. */
export async function bringPlayer(typed: string): Promise<void> {
  // A link works only once, so check first for anything that could make it fail.
  await requireExchange();
  if (!Object.values(serverStates.get()).includes(null)) requireRoom();
  const secret = /(?:#|%23)link=([\w-]+)/.exec(typed)?.[1];
  const label = deviceLabel();
  await betweenExchanges(async () => {
    const access = await (secret
      ? post("/device/link", { secret, label })
      : post("/device/phrase", { phrase: typed, label }));
    switchTo((await admit(access)).key);
  });
  await exchange();
}

/** Merges two players. `into` keeps their name and face, and gets all that `from` has. */
export async function merge(from: string, into: string): Promise<void> {
  const [gone, kept] = [playerAt(from), playerAt(into)];
  if (!gone || !kept) return;
  const [theirs, own] = await Promise.all([from, into].map(unfinishedTables));
  if (theirs?.some((id) => own?.includes(id))) throw new Error(t("player-merge-at-table"));
  if (isStatic) {
    await mergePlayers(from, into);
    const { name, face } = kept.name ? kept : gone;
    return edit(into, { name: name || null, face });
  }
  await requireAccount(from);
  await requireAccount(into);
  // The server picks the name, so it must have every rename first.
  await requireExchange();
  await withAccount(into, {}, async ({ id, token }) => {
    const body = { token: (await requireAccount(from)).token };
    await betweenExchanges(async () => {
      await post(`/players/${id}/merges`, body, token);
      await mergePlayers(from, into);
    });
  });
  await exchange();
}

async function unfinishedTables(key: string): Promise<string[]> {
  const lines = (await localItems.list<Summary>("table-line", key)).found.values();
  return [...lines].flatMap(({ id, status }) => (status === "finished" ? [] : [id]));
}

export const devicesOf = async ({ id, token }: Account) =>
  (await get(`/players/${id}/devices`, token)).devices;

/** Never retried, or it might take effect after the player has been told that it failed. */
const remove = <const P extends string>(path: P & Routed<"DELETE", P>, token: string) =>
  remote.send({ method: "DELETE", path, token }, { retries: false });

export async function shutOut({ id, token }: Account, device: string): Promise<void> {
  await remove(`/players/${id}/devices/${device}`, token).catch((error) => {
    if (!failedWith(error, 404)) throw error;
  });
  await exchange();
}

/** Removes a player from this device. They remain at the server, and on their other devices. */
export async function leaveDevice(key: string): Promise<void> {
  if (!(await isAllAtServer(key))) throw new Error(t("player-leave-unsaved"));
  const account = await requireAccount(key);
  const own = (await devicesOf(account)).find((device) => device.yours);
  await betweenExchanges(async () => {
    if (own) await remove(`/players/${account.id}/devices/${own.id}`, account.token);
    await erasePlayer(key);
  });
  void exchange();
}

/** Whether the server has all the player's facts. If it lost the player, they are sent first. */
async function isAllAtServer(key: string): Promise<boolean> {
  if (!(await exchange())) return false;
  await requireAccount(key);
  return (await exchange()) && !(await hasUnsent(key));
}

export async function deletePlayer(key: string): Promise<void> {
  // This also sends the other players' scorepads, from which the name is then erased.
  const isAnswered = await exchange();
  const { account, request } = playerAt(key) ?? {};
  if (request || (account && !isAnswered)) throw new Error(t("transport-unreachable"));
  // A server that has lost the player must relearn their other devices,
  // to tell them of the deletion.
  if (account && !accountOf(playerAt(key))) await requireAccount(key).then(requireExchange);
  await betweenExchanges(async () => {
    const known = accountOf(playerAt(key));
    if (known) await remove(`/players/${known.id}`, known.token);
    await erasePlayer(key, "deleted");
  });
  void exchange();
}
