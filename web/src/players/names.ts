/** Naming the device's players. A name is only a label, so two of them may have the same one. */
import { isStatic } from "../app/site";
import { t } from "../text";
import { post } from "../transport/api";
import type { PlayerEdit } from "../wire";
import { act } from "./acting";
import { heard } from "./exchange";
import {
  addPlayer,
  changePlayer,
  hasRoom,
  MOST_PLAYERS,
  type Player,
  playerAt,
  players,
} from "./roster";

/** The name as a runtime tidies it, and the device's players whose names look like it. */
export async function checkName(typed: string): Promise<{ name: string; alike: Player[] }> {
  // The browser's cookies may be about to bring a player of this name back.
  if (!isStatic) await Promise.race([heard(), new Promise((go) => setTimeout(go, 2000))]);
  const everyone = players.get();
  const among = everyone.map(({ name }) => name);
  const { name, alike } = await post("/names", { name: typed, among });
  return { name, alike: everyone.filter((_, place) => alike.includes(place)) };
}

export async function edit(key: string, changes: PlayerEdit): Promise<void> {
  const player = playerAt(key);
  // When a player first gets a name, their initial face is saved with it.
  const isFirst = changes.name && !player?.name && !player?.account;
  const body = isFirst ? { face: player?.face, ...changes } : changes;
  const { name, face } = await act("/players/{id}/edits", { as: key, body });
  changePlayer(key, { ...(name && { name }), ...(face && { face }) });
}

export function requireRoom(): void {
  if (!hasRoom()) throw new Error(t("player-device-full", { most: MOST_PLAYERS }));
}

/** Adds a player. `name` must have come from `checkName`. */
export async function addNamed(name: string): Promise<string> {
  requireRoom();
  const { key, face } = addPlayer({ name, journaled: false });
  // If no runtime answers now, `upgrade` puts the name in their journal later.
  await edit(key, { name, face }).then(
    () => changePlayer(key, { journaled: true }),
    () => {},
  );
  return key;
}
