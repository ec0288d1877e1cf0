import { type DBSchema, type IDBPObjectStore, openDB } from "idb";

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
type Items<Mode extends IDBTransactionMode> = IDBPObjectStore<Schema, ["items"], "items", Mode>;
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
  const running = new Set<{ abort(): void }>();
  let thawed = Promise.resolve();
  let thaw = () => {};

  /**
   * WebKit freezes a page for the Back button even in mid-transaction, which blocks other pages for
   * good. So those transactions are aborted, and `transact` repeats them if the page returns.
   */
  function setFrozen(frozen: boolean): void {
    thaw();
    if (!frozen) return;
    thawed = new Promise((resolve) => {
      thaw = resolve;
    });
    for (const transaction of running) {
      try {
        transaction.abort();
      } catch {
        // It is already committing, which needs nothing more from this page.
      }
    }
  }

  /** Runs `use` in one transaction. It tries twice, as Safari closes connections in the background. */
  function transact<Mode extends IDBTransactionMode, T>(
    mode: Mode,
    use: (store: Items<Mode>) => Promise<T>,
  ): Promise<T> {
    async function attempt() {
      opened ??= openDB<Schema>(databaseName, 1, {
        upgrade: (db) => void db.createObjectStore("items"),
        blocking: () => void opened?.then((db) => db.close()),
      });
      const db = await opened;
      await thawed;
      const transaction = db.transaction("items", mode, { durability: "strict" });
      running.add(transaction);
      const done = transaction.done.finally(() => running.delete(transaction));
      return (await Promise.all([use(transaction.store), done]))[0];
    }
    return attempt().catch(() => {
      opened = undefined;
      return attempt();
    });
  }

  /** Returns "null" if the database can't be read, which is not the same as having no rows. */
  async function read(kind: string, name: string, after: number): Promise<string> {
    const rows = transact("readonly", (store) => store.getAll(versions(kind, name, after)));
    return JSON.stringify(await rows.catch(() => null));
  }

  /** Stores `writes`, and `rows` too if they follow their item's last version. */
  async function write(writes: Write[], item?: { key: Key; rows: Row[]; replace: boolean }) {
    const earlier = [...unsaved];
    const all = [...earlier.map(([, each]) => each), ...writes];
    const outcome = await transact("readwrite", async (store): Promise<"stored" | "race"> => {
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
    const stored = await transact("readonly", (store) =>
      Promise.all([store.getAllKeys(range(), most), store.getAll(range(), most)]),
    ).catch(() => null);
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
      const values = await transact("readonly", (store) => store.getAll(range, size));
      yield values as (T & { id: string })[];
      if (values.length < size) return;
      const { id } = values.at(-1) as { id: string };
      range = IDBKeyRange.bound([kind, player, id], end, true);
    }
  }

  const count = (kind: string, player: string, prefix: string) =>
    transact("readonly", (store) => store.count(withPrefix(kind, player, prefix)));

  /** Deletes every version of a log or a document, or all of one kind that a player has. */
  async function remove(kind: string, name: string): Promise<void> {
    for (const [key, each] of unsaved)
      if (each[0] === kind && each[1] === name) unsaved.delete(key);
    await transact("readwrite", (store) =>
      store.delete(IDBKeyRange.bound([kind, name], [kind, name, []])),
    );
  }

  const namesOf = (kind: string) =>
    transact("readonly", async (store) => [
      ...new Set((await store.getAllKeys(ofKind(kind))).map(([, name]) => name)),
    ]);

  const hasAny = (kind: string) =>
    transact("readonly", async (store) => (await store.getKey(ofKind(kind))) !== undefined);

  return { read, append, write, list, slices, count, remove, namesOf, hasAny, setFrozen };
}
