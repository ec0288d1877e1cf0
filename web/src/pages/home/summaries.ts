/** The current player's tables, from every host. */
import { useEffect } from "preact/hooks";
import { currentPlayer, usePlayer } from "../../players";
import { journalChanges } from "../../players/journal";
import { TABLE_SOURCES } from "../../players/tables";
import { poll } from "../../transport/poll";
import { heldTokens } from "../../transport/tokens";
import { Store, useStore } from "../../ui";
import type { Summary } from "../../wire";

const REFRESH_EVERY = 15_000;
const LONGEST_WAIT = 1500;

/** By a player's key and a source. Kept between visits, so the page doesn't jump as it loads. */
const lists = new Store<Record<string, Summary[] | undefined>>({});
let refreshing: Promise<unknown> | undefined;

const urgency = ({ your_turn, seconds_left }: Summary) => (your_turn ? (seconds_left ?? 1e9) : 2e9);

/** Reloads the lists. An unreachable host's tables stay as they are until the next refresh. */
export async function refresh(): Promise<"again"> {
  const player = currentPlayer.get();
  refreshing = Promise.allSettled(
    Object.entries(TABLE_SOURCES).map(async ([source, read]) =>
      lists.patch({ [`${player.key} ${source}`]: await read(player) }),
    ),
  );
  await refreshing;
  return "again";
}

/** Lists the tables that wait for the player, by time left, and then the rest, latest first. */
function summariesOf(key: string): Summary[] {
  const tables = Object.keys(TABLE_SOURCES).flatMap((each) => lists.get()[`${key} ${each}`] ?? []);
  // If the player also holds a guest's seat at a table, their own seat's summary is the one kept.
  return tables
    .filter(({ id }, index) => tables.findIndex((other) => other.id === id) === index)
    .sort((a, b) => urgency(a) - urgency(b) || b.updated - a.updated);
}

export function useSummaries(): Summary[] {
  const { key, account } = usePlayer();
  useStore(lists);
  const changes = [useStore(heldTokens), useStore(journalChanges)];
  useEffect(() => poll(refresh, REFRESH_EVERY), [key, account?.token, ...changes]);
  return summariesOf(key);
}

/** Waits a little for a refresh that is under way, or with `anew`, for a new one. */
export async function freshSummaries(anew = false): Promise<Summary[]> {
  const pause = new Promise((resume) => setTimeout(resume, LONGEST_WAIT));
  await Promise.race([anew ? refresh() : refreshing, pause]);
  return summariesOf(currentPlayer.get().key);
}
