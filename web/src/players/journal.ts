/** The page's one cache of its players' facts, and its one outbox. Only a runtime makes facts. */
import { useEffect, useState } from "preact/hooks";
import type { Write } from "../../worker/database";
import { storageName } from "../app/site";
import { localItems } from "../transport/localItems";
import { Store, useStore } from "../ui";
import { warnOfUnsaved } from "../ui/storage";
import type { Fact as WireFact } from "../wire";
import { usePlayer } from "./roster";

/** A stored fact has every field. */
export type Fact = Required<WireFact>;
export type FactOf<T extends Fact["type"]> = Extract<Fact, { type: T }>;
export type Played = FactOf<"result">;

/** These limits keep a request well under the server's size limit. */
const MOST_SENT = 400;
const MOST_SENT_LENGTH = 100_000;

/** Counts the changes to any journal, by a worker, this tab or another. */
export const journalChanges = new Store(0);
const channel = new BroadcastChannel(`${storageName("runtime")}.players`);
export const noteChange = (): void => journalChanges.set(journalChanges.get() + 1);
channel.onmessage = noteChange;

async function store(writes: Write[]): Promise<void> {
  if (writes.length === 0) return;
  if ((await localItems.write(writes)) === "failed") warnOfUnsaved();
  channel.postMessage(null);
  noteChange();
}

const valuesOf = async <T>(kind: string, key: string, prefix = "", most?: number) => [
  ...(await localItems.list<T>(kind, key, prefix, most)).found.values(),
];

/** Reads a player's facts of one type, whose ids begin with `{type}/{rest}`. */
export const factsOf = <T extends Fact["type"]>(key: string, type: T, rest = "") =>
  valuesOf<FactOf<T>>("fact", key, `${type}/${rest}`);

/** Follows a player's facts of one type. Undefined until read, and empty if `rest` is null. */
export function useFacts<T extends Fact["type"]>(type: T, rest: string | null = "", key?: string) {
  const { key: current } = usePlayer();
  const player = key ?? current;
  const [read, setRead] = useState<{ of: string; facts: FactOf<T>[] }>();
  const of = `${player} ${rest}`;
  useEffect(() => {
    let wanted = true;
    const facts = rest === null ? Promise.resolve([]) : factsOf(player, type, rest);
    void facts.then((facts) => wanted && setRead({ of, facts }));
    return () => {
      wanted = false;
    };
  }, [of, useStore(journalChanges)]);
  return read?.of === of ? read.facts : undefined;
}

export const hasFacts = async (key: string): Promise<boolean> =>
  (await valuesOf("fact", key, "", 1)).length > 0;

export const hasUnsent = async (key: string): Promise<boolean> =>
  (await valuesOf("outbox", key, "", 1)).length > 0;

/** As many of the outbox's facts as one request takes. */
export async function unsentFacts(key: string): Promise<Fact[]> {
  const ids = await valuesOf<string>("outbox", key, "", MOST_SENT);
  const facts = await Promise.all(
    ids.slice(0, MOST_SENT).map((id) => valuesOf<Fact>("fact", key, id, 1)),
  );
  let length = 0;
  return facts.flatMap((found, index) => {
    const fact = found.find(({ id }) => id === ids[index]);
    const fits = length < MOST_SENT_LENGTH;
    length += JSON.stringify(fact ?? "").length;
    return fact && fits ? [fact] : [];
  });
}

/** How far this device has read an account's journal. Undefined if it has not begun. */
export const cursorOf = async (key: string, account: string): Promise<string | undefined> =>
  (await valuesOf<string>("cursor", key, account))[0];

/** Stores a server's answer. A fact leaves the outbox only when the server sends it back. */
export async function receive(
  key: string,
  account: string,
  news: { facts: Fact[]; cursor: string; refused: string[]; isFromStart: boolean },
): Promise<void> {
  // When the server starts afresh it may lack any cached fact, so all go back in the outbox.
  const doubted = news.isFromStart ? await valuesOf<Fact>("fact", key) : [];
  const otherCursors = news.isFromStart ? (await localItems.list("cursor", key)).found.keys() : [];
  await store([
    ...doubted.map(({ id }): Write => ["outbox", key, id, id]),
    ...[...otherCursors].map((id): Write => ["cursor", key, id, null]),
    ...news.facts.flatMap((fact): Write[] => [
      ["fact", key, fact.id, fact],
      ["outbox", key, fact.id, null],
    ]),
    ...news.refused.map((id): Write => ["outbox", key, id, null]),
    ["cursor", key, account, news.cursor],
  ]);
}

/** Copies one player's facts and tables to another. A journal is a set, so a union is enough. */
export async function mergeJournals(from: string, into: string): Promise<void> {
  const own = (await localItems.list("fact", into)).found;
  const lacking = (await valuesOf<Fact>("fact", from)).filter(({ id }) => !own.has(id));
  const tables = (await localItems.list("table-line", from)).found;
  await store([
    ...lacking.flatMap((fact): Write[] => [
      ["fact", into, fact.id, fact],
      ["outbox", into, fact.id, fact.id],
    ]),
    ...[...tables].map(([id, line]): Write => ["table-line", into, id, line]),
    ["fate", from, "", { merged: into }],
  ]);
  await removeJournal(from);
}

/** Deletes the player's cached facts, except those that the server has not received. */
export async function keepOnlyUnsent(key: string): Promise<void> {
  const unsent = (await localItems.list("outbox", key)).found;
  const sent = (await valuesOf<Fact>("fact", key)).filter(({ id }) => !unsent.has(id));
  for (const kind of ["cursor", "digest"]) await localItems.remove(kind, key).catch(() => {});
  await store(sent.map(({ id }): Write => ["fact", key, id, null]));
}

export async function eraseJournal(key: string): Promise<void> {
  await store([["fate", key, "", { deleted: true }]]);
  await removeJournal(key);
}

async function removeJournal(key: string): Promise<void> {
  const kinds = ["cursor", "outbox", "fact", "table-line", "digest"];
  await Promise.all(kinds.map((kind) => localItems.remove(kind, key).catch(() => {})));
  noteChange();
}
