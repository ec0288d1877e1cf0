import { type DBSchema, openDB } from "idb";

/** A stored format: each version of a log or a document is JSON text, under [kind, name, version]. */
interface Schema extends DBSchema {
  items: { key: [string, string, number]; value: [number, string] };
}

type Row = Schema["items"]["value"];

const versions = (kind: string, name: string, after = 0) =>
  IDBKeyRange.bound([kind, name, after + 1], [kind, name, Infinity]);

/** This device's games, pads and diaries, as `_hosts/browser/worker.py` asks for them. */
export function database(databaseName: string) {
  let opened: ReturnType<typeof openDB<Schema>> | undefined;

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

  /** "null" if the database can't be read, which is not the same as no rows. */
  async function read(kind: string, name: string, after: number): Promise<string> {
    const rows = withDatabase((db) => db.getAll("items", versions(kind, name, after)));
    return JSON.stringify(await rows.catch(() => null));
  }

  function append(kind: string, name: string, text: string, replace: boolean) {
    const rows: Row[] = JSON.parse(text);
    return withDatabase(async (db) => {
      const { store, done } = db.transaction("items", "readwrite", { durability: "strict" });
      async function write() {
        const last = await store.openKeyCursor(versions(kind, name), "prev");
        if ((last?.key[2] ?? 0) + 1 !== rows[0]?.[0]) return "race";
        if (replace) await store.delete(versions(kind, name));
        await Promise.all(rows.map((row) => store.add(row, [kind, name, row[0]])));
        return "stored";
      }
      return (await Promise.all([write(), done]))[0];
    }).catch(() => "failed");
  }

  const remove = (kind: string, name: string) =>
    withDatabase((db) => db.delete("items", versions(kind, name)));

  const hasAny = () => withDatabase(async (db) => (await db.count("items")) > 0);

  return { read, append, remove, hasAny };
}
