/** The players on this device, and which of them is the current player. */
import { t } from "../text";
import { randomKey } from "../transport/api";
import { Store, settings, stored, useStore } from "../ui";
import { FACES } from "../ui/Avatar";
import { removeStored, storedOnce } from "../ui/storage";
import type { NewPlayer } from "../wire";

export const MOST_PLAYERS = 12;
/** The key of the player who has all that the device stored before there were players. */
export const FIRST_PLAYER = "first";

export interface Account {
  id: string;
  token: string;
}

export interface Player {
  /** The player's id on this device only. */
  key: string;
  /** `name` and `face` are copied from the player's journal. `name` is empty until given. */
  name: string;
  face: string;
  account?: Account;
  /** The player's other tokens, such as one that the server has forgotten and may know again. */
  spares?: Account[];
  /** The pending request for an account. Every retry, from any tab, sends this same request. */
  request?: { key: string; body: NewPlayer };
  /** Whether the player's name and face are in their journal, or they have none yet. */
  journaled?: boolean;
}

/** A player who was shut out. Their unsent facts are kept, hidden, in case they are added again. */
export interface ShutOut {
  key: string;
  account: Account;
  /** The id of one of the player's devices, which identifies their journal even after a merge. */
  device?: string;
}

const isNewDevice = storedOnce("players") === undefined;
const roster = stored("players", {
  current: FIRST_PLAYER,
  list: [] as Player[],
  shutOut: [] as ShutOut[],
});

function blank(others: Player[]): Player {
  const free = FACES.filter((face) => !others.some((other) => other.face === face));
  const face = free[Math.floor(Math.random() * free.length)] ?? FACES[0];
  return { key: randomKey().slice(0, 12), name: "", face, journaled: true };
}

// Before there were players, the device had one name.
const first = { ...blank([]), key: FIRST_PLAYER, name: settings.get().name, journaled: false };
if (isNewDevice) roster.patch({ list: [first] });

export const players = new Store<Player[]>([]);
export const currentPlayer = new Store<Player>(first);

function publish(): void {
  const { current, list } = roster.get();
  const player = list.find(({ key }) => key === current) ?? list[0];
  if (!player) {
    roster.patch({ list: [blank([])] });
    return;
  }
  if (!isSame(list, players.get())) players.set(list);
  if (!isSame(player, currentPlayer.get())) currentPlayer.set(player);
}
roster.subscribe(publish);
publish();

function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

export const usePlayer = (): Player => useStore(currentPlayer);

export const currentKey = (): string => currentPlayer.get().key;

export const playerAt = (key: string | undefined): Player | undefined =>
  players.get().find((player) => player.key === key);

/** The name to display, which is a placeholder for a player who has not chosen a name. */
export const shownName = ({ name }: { name: string | null }): string => name || t("notice-unnamed");

export const myName = (): string => shownName(currentPlayer.get());

export const switchTo = (key: string): void => roster.patch({ current: key });

export const hasRoom = (): boolean => players.get().length < MOST_PLAYERS;

/** The player's token. Its prefix stops a runtime from taking an unknown player for a guest. */
export function tokenFor({ key, account }: Player, onDevice: boolean): string | undefined {
  return onDevice ? `player.${key}` : account && `player.${account.token}`;
}

export function changePlayer(key: string, changes: Partial<Player>): void {
  const player = playerAt(key);
  if (!player || isSame(player, { ...player, ...changes })) return;
  roster.update(({ list }) => ({
    list: list.map((each) => (each.key === key ? { ...each, ...changes } : each)),
  }));
}

/** The player's account in use, followed by their spare accounts. */
export const accountsOf = (player: Player | undefined): Account[] =>
  [player?.account ?? [], player?.spares ?? []].flat();

/** Stores the accounts, of which the first is put in use. Returns false if nothing changed. */
export function setAccounts(key: string, accounts: Account[]): boolean {
  const before = accountsOf(playerAt(key));
  const byToken = new Map(accounts.map(({ id, token }) => [token, { id, token }]));
  const [account, ...spares] = byToken.values();
  changePlayer(key, { account, spares: spares[0] && spares });
  return !isSame(before, accountsOf(playerAt(key)));
}

export function addPlayer(fields: Partial<Player> = {}): Player {
  const player = { ...blank(players.get()), ...fields };
  roster.update(({ list }) => ({ list: [...list, player] }));
  return player;
}

export function dropPlayer(key: string): void {
  if (key === FIRST_PLAYER) settings.patch({ name: "" });
  for (const name of eachPlayersItems) removeStored(itemName(name, key));
  roster.update(({ list }) => ({ list: list.filter((player) => player.key !== key) }));
}

export const shutOutPlayers = (): ShutOut[] => roster.get().shutOut;

export function setShutOut(key: string, entry: Omit<ShutOut, "key"> | null): void {
  roster.update(({ shutOut }) => ({
    shutOut: [
      ...shutOut.filter((each) => each.key !== key),
      ...(entry ? [{ key, ...entry }] : []),
    ].slice(-MOST_PLAYERS),
  }));
}

/** The items that release fe3979c kept for each player, which `upgrade.ts` reads. */
export const OLD_ITEMS = [
  "record",
  "profile",
  "puzzles",
  "daily",
  "daily-kept",
  "daily-offline",
  "challenges",
] as const;
const eachPlayersItems = [...OLD_ITEMS, "junior", "reminders"] as const;

/** The first player's items keep the names that they had before there were players. */
export const itemName = (name: string, key: string): string =>
  key === FIRST_PLAYER ? name : `${name}-${key}`;

/** Makes a per-player setting, which stays on this device and is deleted with the player. */
export function storeEach<T extends object>(name: "junior" | "reminders", defaults: T) {
  const opened = new Map<string, Store<T>>();
  return function of(key = currentKey()): Store<T> {
    const store = opened.get(key) ?? stored(itemName(name, key), defaults);
    opened.set(key, store);
    return store;
  };
}
