import { storageName } from "../app/site";
import { t } from "../text";
import { toast } from "./notices";
import { Store } from "./store";

type Upgrade = (old: object) => object;

/**
 * An object kept in this browser as `{"version": N, "data": …}`, and in step across its tabs.
 *
 * Missing fields get their defaults and unknown ones are kept, so adding a field needs no new
 * version. Any other change appends a step to `upgrades`: step 0 turns version 1 into version 2.
 * Where storage is blocked or full, the value lasts as long as the page, and the player is told.
 */
export function stored<T extends object>(
  name: string,
  defaults: T,
  upgrades: readonly Upgrade[] = [],
): Store<T> {
  return new Stored(storageName(name), defaults, upgrades);
}

let hasWarned = false;

/** Says once that the browser refuses to store things. */
export function warnOfUnsaved(): void {
  if (!hasWarned) toast(t("app-storage-full"));
  hasWarned = true;
}

/** Reads an item that is no longer written. Undefined if there is none. */
export function storedOnce<T>(name: string): T | undefined {
  try {
    return JSON.parse(localStorage.getItem(storageName(name)) ?? "null")?.data;
  } catch {
    return undefined;
  }
}

export function removeStored(name: string): void {
  if (storedOnce(name)) localStorage.removeItem(storageName(name));
}

class Stored<T extends object> extends Store<T> {
  private version: number;
  private unsaved = false;

  constructor(
    private readonly key: string,
    private readonly defaults: T,
    private readonly upgrades: readonly Upgrade[],
  ) {
    super(defaults);
    this.version = upgrades.length + 1;
    super.set(this.read());
    globalThis.addEventListener?.(
      "storage",
      (event) => event.key === key && super.set(this.read()),
    );
  }

  override set(value: T): void {
    try {
      localStorage.setItem(this.key, JSON.stringify({ version: this.version, data: value }));
      this.unsaved = false;
    } catch {
      this.unsaved = true;
      warnOfUnsaved();
    }
    super.set(value);
  }

  /** Reads first: a suspended tab may have missed another tab's changes. */
  override patch(changes: Partial<T>): void {
    this.set({ ...this.read(), ...changes });
  }

  override update(change: (value: T) => Partial<T>): void {
    const value = this.read();
    this.set({ ...value, ...change(value) });
  }

  private read(): T {
    if (this.unsaved) return this.get();
    try {
      const saved = JSON.parse(localStorage.getItem(this.key) ?? "null");
      if (!Number.isInteger(saved?.version) || typeof saved.data !== "object") return this.get();
      // Data from a later release keeps its version, or that release would upgrade the data twice.
      this.version = Math.max(this.version, saved.version);
      const steps = this.upgrades.slice(saved.version - 1);
      return { ...this.defaults, ...steps.reduce((old, step) => step(old), saved.data) };
    } catch {
      return this.get();
    }
  }
}
