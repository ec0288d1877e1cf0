import { Store } from "./store";

const PREFIX = "cowcards.";

/**
 * An object kept in this browser as `{"version": N, "data": …}`, and in step across its tabs.
 *
 * Missing fields get their defaults and unknown ones are kept, so adding a field needs no new
 * version. Any other change appends a step to `upgrades`: step 0 turns version 1 into version 2.
 * Where storage is blocked or full, the value lasts as long as the page.
 */
export function stored<T extends object>(
  name: string,
  defaults: T,
  upgrades: readonly ((old: object) => object)[] = [],
): Store<T> {
  const key = PREFIX + name;
  let version = upgrades.length + 1;
  let loading = false;

  function read(): T {
    try {
      const saved = JSON.parse(localStorage.getItem(key) ?? "null");
      if (!Number.isInteger(saved?.version) || typeof saved.data !== "object") return defaults;
      // Data from a later release keeps its number, or that release would upgrade it twice.
      version = Math.max(version, saved.version);
      const data = upgrades.slice(saved.version - 1).reduce((old, step) => step(old), saved.data);
      return { ...defaults, ...data };
    } catch {
      return defaults;
    }
  }

  const store = new Store(read());
  store.subscribe(() => {
    if (loading) return;
    try {
      localStorage.setItem(key, JSON.stringify({ version, data: store.get() }));
    } catch {
      // The copy in memory carries on.
    }
  });
  addEventListener("storage", (event) => {
    if (event.key !== key) return;
    loading = true;
    store.set(read());
    loading = false;
  });
  return store;
}
