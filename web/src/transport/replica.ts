import type { LeanChange, LeanState, TableState } from "../wire";
import { concealed } from "./holder";
import { fromChange, fromState, merged } from "./merge";

interface Owner {
  /** Whether a state is for whoever holds the device now. */
  admits(state: TableState): boolean;
  /** Part of the history is missing, so a whole state has to be asked for. */
  onGap(): void;
  onChange(table: TableState): void;
}

/** This device's copy of a table, kept up to date by pushes and by the answers to requests. */
export class Replica {
  table: TableState | null = null;
  /** What the pushes add up to. The next one applies to this, even when `table` is ahead of it. */
  private pushed: TableState | null = null;
  /** Whether `table` is the present viewer's, with all of their history. */
  private whole = false;

  constructor(private readonly owner: Owner) {}

  /** Whether the feed has answered the last hello. */
  get isFollowing(): boolean {
    return this.pushed !== null;
  }

  /** Ignores changes until the next `state`. Gives the version for the hello that asks for one. */
  awaitState(): number | null {
    this.pushed = null;
    return this.whole && this.table ? this.table.version : null;
  }

  /** Drops all that only the last viewer could see. */
  conceal(): void {
    this.table &&= concealed(this.table);
    this.whole = false;
  }

  takePush(push: LeanState | LeanChange): void {
    const { pushed, table } = this;
    if (push.type === "state") this.pushed = this.completed(fromState(push), table);
    else if (pushed) this.pushed = this.completed(fromChange(pushed, push), pushed);
    // The answer to a hello counts even when older: the server may be running from a backup.
    if (this.pushed && (!pushed || push.version >= (table?.version ?? 0))) this.show(this.pushed);
  }

  takeAnswer(state: TableState): void {
    const isNews = this.whole && state.version > (this.table?.version ?? 0);
    const table = isNews && this.completed(state, this.table);
    if (table) this.show(table);
  }

  /** Every state passes through here. Null if it can't be shown. */
  private completed(state: TableState, old: TableState | null): TableState | null {
    if (!this.owner.admits(state)) return null;
    const table = merged(state, old);
    if (table) return table;
    this.whole = false;
    this.owner.onGap();
    return null;
  }

  private show(table: TableState): void {
    this.table = table;
    this.whole = true;
    this.owner.onChange(table);
  }
}
