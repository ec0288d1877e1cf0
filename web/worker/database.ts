import { type DBSchema, openDB } from "idb";

/**
 * A stored format. Each version of a log or a document is JSON text, under [kind, name, version].
 * What is kept for a player is under [kind, their key, id], in these kinds:
 *
 * - `fact`: their journal.
 * - `outbox`: the ids of the facts that no server has yet.
 * - `cursor`: by account, how far this device has read the server's journal.
 * - `table-line`: the summary of each of their tables on this device.
 * - `digest`: a cache of what one type of their facts adds up to.
 * - `fate`: that they were merged into another player, or deleted, for their tables to follow.
 */
interface Schema extends DBSchema {
  items: { key: Key; value: unknown };
}

type Key = [kind: string, name: string, id: string | number];
type Row = [number, string];
/** A null value deletes. */
export type Write = [...Key, value: unknown];

const versions = (kind: string, name: string, after = 0) =>
  IDBKeyRange.bound([kind, name, after + 1], [kind, name, Infinity]);

const withPrefix = (kind: string, player: string, prefix: string) =>
  IDBKeyRange.bound([kind, player, prefix], [kind, player, `${prefix}\uffff`]);

const ofKind = (kind: string) => IDBKeyRange.bound([kind], [kind, []]);

/** This device's games and journals, for the page and as `_hosts/browser/worker.py` asks. */
export function database(databaseName: string) {
  let opened: ReturnType<typeof openDB<Schema>> | undefined;
  /** The writes that the browser refused. Reads include them, and each later write retries them. */
  const unsaved = new Map<string, Write>();

  /** A browser may close the connection, as Safari does in the background. */
  async function withDatabase<T>(use: (db: Awaited<NonNullable<typeof opened>>) => Promise<T>) {
    // Safari's `open` can throw, and not only reject.
    const open = async () =>
      openDB<Schema>(databaseName, 1, {
        upgrade: (db) => void db.createObjectStore("items"),
        blocking: () => void opened?.then((db) => db.close()),
      });
    opened ??= open();
    return opened.then(use).catch(async () => {
      opened = open();
      return use(await opened);
    });
  }

  /** Returns "null" if the database can't be read, which is not the same as having no rows. */
  async function read(kind: string, name: string, after: number): Promise<string> {
    const rows = withDatabase((db) => db.getAll("items", versions(kind, name, after)));
    return JSON.stringify(await rows.catch(() => null));
  }

  /** Stores `writes`, and `rows` too if they follow their item's last version. */
  async function write(writes: Write[], item?: { key: Key; rows: Row[]; replace: boolean }) {
    const earlier = [...unsaved];
    const all = [...earlier.map(([, each]) => each), ...writes];
    const outcome = await withDatabase(async (db) => {
      const { store, done } = db.transaction("items", "readwrite", { durability: "strict" });
      async function run(): Promise<"stored" | "race"> {
        if (item) {
          const [kind, name, first] = item.key;
          const last = await store.openKeyCursor(versions(kind, name), "prev");
          if (Number(last?.key[2] ?? 0) + 1 !== first) return "race";
          if (item.replace) await store.delete(versions(kind, name));
          await Promise.all(item.rows.map((row) => store.add(row, [kind, name, row[0]])));
        }
        await Promise.all(
          all.map(([kind, name, id, value]) =>
            value === null ? store.delete([kind, name, id]) : store.put(value, [kind, name, id]),
          ),
        );
        return "stored";
      }
      return (await Promise.all([run(), done]))[0];
    }).catch(() => "failed" as const);
    if (outcome === "failed")
      for (const each of writes) unsaved.set(String(each.slice(0, 3)), each);
    if (outcome === "stored") {
      for (const [key, each] of earlier) if (unsaved.get(key) === each) unsaved.delete(key);
    }
    return outcome;
  }

  function append(kind: string, name: string, rows: Row[], replace: boolean, writes: Write[]) {
    return write(writes, { key: [kind, name, rows[0]?.[0] ?? 0], rows, replace });
  }

  /** A player's values by id. `whole` is false if the database can't be read. */
  async function list<T>(kind: string, player: string, prefix = "", most?: number) {
    const range = () => withPrefix(kind, player, prefix);
    const stored = await withDatabase(async (db) => {
      const { store } = db.transaction("items");
      return Promise.all([store.getAllKeys(range(), most), store.getAll(range(), most)]);
    }).catch(() => null);
    const found = new Map(stored?.[0].map(([, , id], at) => [String(id), stored[1][at] as T]));
    for (const [itsKind, name, id, value] of unsaved.values()) {
      if (itsKind !== kind || name !== player || !String(id).startsWith(prefix)) continue;
      if (value === null) found.delete(String(id));
      else found.set(String(id), value as T);
    }
    return { found, whole: stored !== null };
  }

  /**
   * Yields values that hold their own `id`, in batches,
   * so that a long journal never blocks the page.
   */
  async function* slices<T>(kind: string, player: string, prefix: string, size = 500) {
    const end = [kind, player, `${prefix}\uffff`];
    let range = withPrefix(kind, player, prefix);
    for (;;) {
      const values = await withDatabase((db) => db.getAll("items", range, size));
      yield values as (T & { id: string })[];
      if (values.length < size) return;
      const { id } = values.at(-1) as { id: string };
      range = IDBKeyRange.bound([kind, player, id], end, true);
    }
  }

  const count = (kind: string, player: string, prefix: string) =>
    withDatabase((db) => db.count("items", withPrefix(kind, player, prefix)));

  /** Deletes every version of a log or a document, or all of one kind that a player has. */
  async function remove(kind: string, name: string): Promise<void> {
    for (const [key, each] of unsaved)
      if (each[0] === kind && each[1] === name) unsaved.delete(key);
    await withDatabase((db) =>
      db.delete("items", IDBKeyRange.bound([kind, name], [kind, name, []])),
    );
  }

  const namesOf = (kind: string) =>
    withDatabase(async (db) => [
      ...new Set((await db.getAllKeys("items", ofKind(kind))).map(([, name]) => name)),
    ]);

  const hasAny = (kind: string) =>
    withDatabase(async (db) => (await db.getKey("items", ofKind(kind))) !== undefined);

  return { read, append, write, list, slices, count, remove, namesOf, hasAny };
}
