/**
 * Sends the `localStorage` items of releases up to fe3979c to a runtime, which turns them into
 * facts. Every step is safe to repeat, and an item is removed only once a runtime has taken it.
 * Seats' tokens stay until their table is next opened, as an earlier release may be open in another
 * tab.
 */
import { isStatic } from "../app/site";
import { failedWith, isLocal } from "../transport/api";
import { localItems } from "../transport/localItems";
import type { Body } from "../transport/routes";
import { changeHeld, heldTokens, setOwner, tokensOf } from "../transport/tokens";
import { stored } from "../ui";
import { removeStored, storedOnce } from "../ui/storage";
import type { Adoption } from "../wire";
import { act, sendAsPlayer } from "./acting";
import { accountOf, exchange, heard } from "./exchange";
import { noteChange } from "./journal";
import { edit } from "./names";
import {
  changePlayer,
  currentKey,
  FIRST_PLAYER,
  itemName,
  type Player,
  playerAt,
  players,
} from "./roster";

type Item = Record<string, unknown>;
type OldPlayer = Player & { edited?: boolean };

interface OldPad {
  token: string;
  groups?: Record<string, string>;
}

const HISTORY_ITEMS = ["record", "profile", "puzzles", "daily-kept", "daily-offline", "challenges"];

export async function upgrade(): Promise<void> {
  if (!isStatic) await heard();
  markLooseSeats();
  // Skip a player whom the server doesn't know,
  // as the server may have started on the wrong database.
  const ready = players.get().filter((player) => !player.account || accountOf(player));
  for (const { key } of ready) {
    for (const step of [upgradePerson, upgradeHistory, upgradeSeats, upgradeDiary]) {
      await step(key).catch(() => {});
    }
  }
  await upgradePads(ready);
  removeStored("summaries");
  noteChange();
  await exchange();
}

/** Before there were players, a table's first token belonged to the device's only player. */
function markLooseSeats(): void {
  for (const [id, held] of Object.entries(heldTokens.get())) {
    const [first = ""] = held?.tokens ?? [];
    if (held && !held.owners)
      changeHeld(id, () => ({ owners: { [first]: { player: FIRST_PLAYER, unclaimed: true } } }));
  }
  // A device's own runtime knew nothing of players.
  for (const { key } of players.get()) {
    for (const { id, token } of tokensOf(key)) {
      if (isLocal(id)) setOwner(id, token, { player: key, unclaimed: true });
    }
  }
}

async function upgradePerson(key: string): Promise<void> {
  const player: OldPlayer | undefined = playerAt(key);
  if (!player) return;
  const { name, face, account, edited, journaled } = player;
  if (edited || (!journaled && !account && name)) await edit(key, { name: name || null, face });
  const old = {
    edited: undefined,
    shutOut: undefined,
    diaryToMerge: undefined,
    serial: undefined,
    tables: undefined,
  };
  changePlayer(key, { ...old, journaled: true });
}

/** These items are the `device` part of that release's download, so they are loaded as one. */
async function upgradeHistory(key: string): Promise<void> {
  const items = HISTORY_ITEMS.flatMap((name) => {
    const item = storedOnce<Item>(itemName(name, key));
    return item ? [[name, item] as const] : [];
  });
  const device: Record<string, Item> = Object.fromEntries(items);
  const { token } = device.challenges ?? {};
  if (token && typeof token === "string")
    await act("/players/{id}/adoptions", { as: key, body: { kind: "challenges", token } });
  const isUsed = (value: unknown): boolean =>
    value instanceof Object ? Object.values(value).some(isUsed) : Boolean(value);
  if (isUsed(device)) await act("/players/{id}/data", { as: key, body: { device }, patient: true });
  for (const [name] of items) removeStored(itemName(name, key));
}

/** Gives a guest's item to the player. A refusal is final: the item is gone, or is another's. */
async function adopt<P extends "seats" | "adoptions">(
  key: string,
  path: P,
  body: Body<`/players/{id}/${P}`>,
  at: "server" | "device",
) {
  await sendAsPlayer(`/players/{id}/${path}`, { as: key, body, at }).catch((error) => {
    if (!failedWith(error, 401, 403, 404, 409) || !playerAt(key)) throw error;
  });
}

async function upgradeSeats(key: string): Promise<void> {
  for (const { id, token, owner } of tokensOf(key)) {
    if (!owner.unclaimed) continue;
    await adopt(key, "seats", { table: id, token }, isLocal(id) ? "device" : "server").then(
      () => setOwner(id, token, { player: key }),
      () => {},
    );
  }
}

async function upgradeDiary(key: string): Promise<void> {
  const { token } = storedOnce<{ token: string }>(itemName("daily", key)) ?? {};
  if (token) {
    const body: Adoption = { kind: "daily", token };
    if (await localItems.hasAny("daily")) await adopt(key, "adoptions", body, "device");
    if (!isStatic) await adopt(key, "adoptions", body, "server");
  }
  removeStored(itemName("daily", key));
}

/**
 * Pads used to belong to the device.
 * Each goes to whoever entered it for a group, or else to the first player.
 */
async function upgradePads(ready: Player[]): Promise<void> {
  const old = Object.entries(storedOnce<Record<string, OldPad>>("pads") ?? {});
  const left = stored<Record<string, OldPad | undefined>>("pads", {});
  for (const [pad, { token, groups = {} }] of old) {
    const keys = [...Object.values(groups), FIRST_PLAYER, currentKey()];
    const key = keys.find(playerAt) ?? currentKey();
    if (!ready.some((player) => player.key === key)) continue;
    await adopt(
      key,
      "adoptions",
      { kind: "pad", pad, token },
      isLocal(pad) ? "device" : "server",
    ).then(
      async () => {
        left.patch({ [pad]: undefined });
        if (isLocal(pad)) await localItems.remove("pad", pad);
      },
      () => {},
    );
  }
  if (!Object.values(left.get()).some(Boolean)) removeStored("pads");
}
