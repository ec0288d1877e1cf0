/** What the Python runtime asks of its worker, as `_hosts/browser/worker.py` declares it. */
import type { database, Write } from "./database";

interface Listener {
  /** Takes a message for the page. */
  post(message: unknown): void;
  /** A table's log has grown. */
  onTable(id: string): void;
  /** A player's journal has grown. */
  onFacts(): void;
}

export function workerFor(items: ReturnType<typeof database>, listener: Listener) {
  const tellOf = (writes: Write[]) =>
    writes.some(([kind]) => kind === "fact") && listener.onFacts();
  return {
    post: (text: string) => listener.post(JSON.parse(text)),
    read: items.read,
    async append(kind: string, name: string, rows: string, replace: boolean, text: string) {
      const writes: Write[] = JSON.parse(text);
      const outcome = await items.append(kind, name, JSON.parse(rows), replace, writes);
      if (outcome === "stored" && kind === "table") listener.onTable(name);
      tellOf(writes);
      return outcome;
    },
    async list(kind: string, player: string, prefix: string) {
      const { found, whole } = await items.list(kind, player, prefix);
      return JSON.stringify(whole || found.size > 0 ? [...found.values()] : null);
    },
    async write(text: string) {
      const writes: Write[] = JSON.parse(text);
      const outcome = await items.write(writes);
      tellOf(writes);
      return outcome;
    },
  };
}
