import type { LeanChange, LeanState, TableState } from "../wire";
import { concealed } from "./holder";
import { fromChange, fromState, merged } from "./merge";

interface ReplicaListener {
  /** Whether a state is for whoever holds the device now. */
  admits(state: TableState): boolean;
  /** Part of the history is missing, so a whole state has to be asked for. */
  onGap(): void;
  onChange(table: TableState): void;
}

/** This device's copy of a table, kept up to date by pushes and by the answers to requests. */
export class Replica {
  table: TableState | null = null;
  /** The state built from pushes alone. The next push applies to this, even if `table` is newer. */
  private pushed: TableState | null = null;
  /** Whether `table` is the current viewer's, with all of their history. */
  private whole = false;

  constructor(private readonly listener: ReplicaListener) {}

  /** Whether the feed has answered the last hello. */
  get isFollowing(): boolean {
    return this.pushed !== null;
  }

  /** Ignores changes until the next `state`. Returns the version to send in the hello for it. */
  awaitState(): number | null {
    this.pushed = null;
    return this.whole && this.table ? this.table.version : null;
  }

  /** Drops everything that only the previous viewer could see. */
  conceal(): void {
    this.table &&= concealed(this.table);
    this.whole = false;
  }

  takePush(push: LeanState | LeanChange): void {
    const { pushed, table } = this;
    if (push.type === "state") this.pushed = this.completed(fromState(push), table);
    else if (pushed) this.pushed = this.completed(fromChange(pushed, push), pushed);
    // The answer to a hello is used even if it is older, as the server may have restored a backup.
    if (this.pushed && (!pushed || push.version >= (table?.version ?? 0))) this.show(this.pushed);
  }

  takeAnswer(state: TableState): void {
    const isNews = this.whole && state.version > (this.table?.version ?? 0);
    const table = isNews && this.completed(state, this.table);
    if (table) this.show(table);
  }

  /** Checks a state and fills in its history. Returns null if the state can't be shown. */
  private completed(state: TableState, old: TableState | null): TableState | null {
    if (!this.listener.admits(state)) return null;
    const table = merged(state, old);
    if (table) return table;
    this.whole = false;
    this.listener.onGap();
    return null;
  }

  private show(table: TableState): void {
    this.table = table;
    this.whole = true;
    this.listener.onChange(table);
  }
}
