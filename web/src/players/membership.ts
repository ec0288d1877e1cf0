/** What this device does when it gets a player, loses one, or learns that two are the same. */
import { isStatic } from "../app/site";
import { asked } from "../notifications/state";
import { dropFromNights } from "../pages/night/held";
import { t } from "../text";
import { request } from "../transport/api";
import { localItems } from "../transport/localItems";
import * as remote from "../transport/remote";
import { dropToken, setOwner, tablePath, tokensFor, tokensOf } from "../transport/tokens";
import { toast } from "../ui";
import { storedOnce } from "../ui/storage";
import type { PlayerAccess } from "../wire";
import { eraseJournal, factsOf, hasFacts, keepOnlyUnsent, mergeJournals } from "./journal";
import {
  type Account,
  accountsOf,
  addPlayer,
  currentKey,
  dropPlayer,
  itemName,
  OLD_ITEMS,
  type Player,
  playerAt,
  players,
  setAccounts,
  setShutOut,
  shownName,
  shutOutPlayers,
  switchTo,
  tokenFor,
} from "./roster";

/** Puts a player from the server on this device. */
export async function admit(access: PlayerAccess): Promise<{ key: string; isNew: boolean }> {
  const account = { id: access.id, token: access.token };
  const here = players.get().find((each) => accountsOf(each).some(({ id }) => id === account.id));
  if (here) return { key: here.key, isNew: setAccounts(here.key, [...accountsOf(here), account]) };
  const back = shutOutPlayers().find((each) => each.account.id === account.id);
  const unused = await unusedPlayer();
  const person = { name: access.name ?? "", ...(access.face && { face: access.face }) };
  const { key } = addPlayer({ ...person, account, ...(back && { key: back.key }) });
  if (back) setShutOut(key, null);
  if (unused) await mergePlayers(unused.key, key);
  return { key, isNew: true };
}

/** Finds the blank player that a device starts with, who can be replaced if they did nothing. */
async function unusedPlayer(): Promise<Player | undefined> {
  for (const player of players.get()) {
    const { key, name, account, request } = player;
    const hasOldItems = OLD_ITEMS.some((item) => storedOnce(itemName(item, key)));
    if (name || account || request || hasOldItems || tokensOf(key).length > 0) continue;
    if (!(await hasFacts(key)) && (await localTablesOf(key)).length === 0) return player;
  }
  return undefined;
}

/** Merges two players on this device. Any accounts must be merged at the server first. */
export async function mergePlayers(from: string, into: string): Promise<void> {
  const [gone, kept] = [playerAt(from), playerAt(into)];
  if (!gone || !kept) return;
  await mergeJournals(from, into);
  for (const { id, token, owner } of tokensOf(from))
    setOwner(id, token, { ...owner, player: into });
  setAccounts(into, [...accountsOf(kept), ...accountsOf(gone)]);
  if (asked.get()[from]) asked.patch({ [from]: undefined, [into]: true });
  if (currentKey() === from) switchTo(into);
  dropPlayer(from);
}

/** Hides a player who was shut out, so that nothing of theirs can be seen or used here. */
export async function setAside(key: string, account: Account): Promise<void> {
  const player = playerAt(key);
  if (!player) return;
  const [{ device } = {}] = await factsOf(key, "device");
  setShutOut(key, { account, device });
  takeOff(key);
  toast(t("player-shut-out", { name: shownName(player) }));
  await keepOnlyUnsent(key);
}

/** Gives a shut-out player's unsent facts back if they are added again. Returns true if it did. */
export async function recoverUnsent(): Promise<boolean> {
  for (const { key, device } of shutOutPlayers()) {
    for (const player of device ? players.get() : []) {
      if ((await factsOf(player.key, "device", `${device}/`)).length === 0) continue;
      await mergeJournals(key, player.key);
      setShutOut(key, null);
      return true;
    }
  }
  return false;
}

/**
 * Erases all that this device has of a player. `why` is "told" if the server says they are deleted.
 */
export async function erasePlayer(key: string, why?: "told" | "deleted"): Promise<void> {
  const player = playerAt(key);
  const names = [player?.name ?? "", ...(await factsOf(key, "name")).map(({ name }) => name)];
  const called = [...new Set(names)].filter(
    (name) => name && !players.get().some((each) => each !== player && each.name === name),
  );
  const tables = await localTablesOf(key);
  takeOff(key);
  setShutOut(key, null);
  await eraseJournal(key);
  if (player && why === "told") toast(t("player-delete-done", { name: shownName(player) }));
  // The rest is clean-up, which must not fail the erasure if the engine or server is unreachable.
  await Promise.allSettled([
    eraseFromLocalTables(tables),
    eraseLocalReplays(called),
    ...(why && called.length > 0 ? players.get().map((other) => eraseFromPads(other, called)) : []),
  ]);
}

function takeOff(key: string): void {
  dropPlayer(key);
  for (const { id, token } of tokensOf(key)) dropToken(id, token);
  dropFromNights(key);
  asked.patch({ [key]: undefined });
}

const localTablesOf = async (key: string): Promise<string[]> => [
  ...(await localItems.list("table-line", key)).found.keys(),
];

/** Deletes the player's local tables. A shared table stays, and erases the name when next asked. */
async function eraseFromLocalTables(ids: string[]): Promise<void> {
  const others = (await Promise.all(players.get().map(({ key }) => localTablesOf(key)))).flat();
  for (const id of ids) {
    if (!others.includes(id) && tokensFor(id).length === 0) await localItems.remove("table", id);
    else await request({ method: "POST", path: `${tablePath(id)}/roles`, body: { tokens: [] } });
  }
}

/** Deletes the local replays that have these names. Each is only a copy of a game or a file. */
async function eraseLocalReplays(called: string[]): Promise<void> {
  for (const id of called.length > 0 ? await localItems.namesOf("replay") : []) {
    const [[, stored]] = JSON.parse(await localItems.read("replay", id, 0));
    const { players: names } = JSON.parse(JSON.parse(stored));
    if (called.some((name) => names.includes(name))) await localItems.remove("replay", id);
  }
}

/** Erases names from pads. Those names are typed, so only this device knows whose they were. */
async function eraseFromPads(owner: Player, names: string[]): Promise<void> {
  const id = isStatic ? owner.key : owner.account?.id;
  if (!id || (await factsOf(owner.key, "pad")).length === 0) return;
  const token = tokenFor(owner, isStatic);
  const asked = {
    method: "POST",
    path: `/players/${id}/pad-erasures`,
    body: { names },
    token,
  } as const;
  await (isStatic ? request({ ...asked, onDevice: true }) : remote.request(asked));
}
