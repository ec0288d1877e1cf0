import { Store, toast, toastError } from "../ui";
import type {
  Command,
  ErrorMessage,
  Hello,
  Hint,
  Progress,
  Reaction,
  ReactionMessage,
  ServerMessage,
  TableState,
  You,
} from "../wire";
import { failedWith, get, post } from "./api";
import { dropToken, forgetTable, keyring, tablePath, tokensFor } from "./keyring";
import { Socket } from "./socket";

export interface Live {
  /** With the game's whole history and log. Null until the server has first answered. */
  table: TableState | null;
  connected: boolean;
  /** Why there is no such table. */
  gone: string | null;
  /** The seats that are played on this device: more than one in pass-and-play. */
  mine: number[];
  /** One of them is the host's. */
  host: boolean;
  /** A move is on its way. */
  sending: boolean;
  /** How many milliseconds this device's clock is ahead of the server's. */
  skew: number;
}

/** This device's line to one table: its state as it changes, and every request about it. */
export class Connection {
  readonly live = new Store<Live>({
    table: null,
    connected: false,
    gone: null,
    mine: [],
    host: false,
    sending: false,
    skew: 0,
  });
  readonly reactions = new Store<ReactionMessage | null>(null);

  private readonly socket: Socket<ServerMessage>;
  private readonly unsubscribe = keyring.subscribe(() => this.followKeyring());
  private tokens: string[];
  /** Whose eyes we look through, and whose the state in hand was made for. */
  private token: string | null;
  private stateToken: string | null | undefined;
  private awaitingState = true;
  private holders = new Map<string, You>();
  private seating = "";

  constructor(readonly id: string) {
    this.tokens = tokensFor(id);
    this.token = this.tokens[0] ?? null;
    this.socket = new Socket(`${tablePath(id)}/live`, {
      onOpen: () => this.hello(),
      onMessage: (message) => this.receive(message),
      onLost: () => this.live.patch({ connected: false }),
    });
  }

  close(): void {
    this.unsubscribe();
    this.socket.close();
  }

  /** Looks through the eyes of another of this device's seats. */
  turnTo(seat: number): void {
    this.token = this.tokenOf(seat);
    this.hello();
  }

  async play(move: string, untilPlayable = false): Promise<boolean> {
    const { table, sending } = this.live.get();
    if (!table || sending) return false;
    this.live.patch({ sending: true });
    try {
      const request = { version: table.version, move, until_playable: untilPlayable };
      await this.change("moves", request, this.token);
      return true;
    } catch (error) {
      toastError(error);
      return false;
    } finally {
      this.live.patch({ sending: false });
    }
  }

  /** Speaks for `seat`, or else for the seat on show. */
  command(command: Command, seat?: number): Promise<void> {
    return this.change("commands", command, this.tokenOf(seat));
  }

  /** Speaks for the host, whichever of this device's seats that is. */
  hostCommand(command: Command): Promise<void> {
    const seat = [...this.holders.values()].find((you) => you.host)?.seat;
    return this.command(command, seat ?? undefined);
  }

  /** Gives up one of this device's seats in the lobby. */
  async standUp(seat: number): Promise<void> {
    const token = this.tokenOf(seat);
    // Dropped first, so that its revocation doesn't look like being sent away.
    if (token) dropToken(this.id, token);
    await this.change("commands", { type: "leave" }, token);
  }

  hint(): Promise<Hint> {
    return this.post("hints");
  }

  react(reaction: Reaction): Promise<void> {
    return this.post("reactions", { reaction });
  }

  get<T>(route: string): Promise<T> {
    return get(`${tablePath(this.id)}/${route}`, this.token);
  }

  post<T>(route: string, body?: unknown): Promise<T> {
    return post(`${tablePath(this.id)}/${route}`, body, this.token);
  }

  private tokenOf(seat: number | undefined): string | null {
    return [...this.holders].find(([, you]) => you.seat === seat)?.[0] ?? this.token;
  }

  /** The answer is shown at once, so that play goes on even while the socket is down. */
  private async change(route: string, body: unknown, token: string | null): Promise<void> {
    const since = this.live.get().table?.version ?? 0;
    const path = `${tablePath(this.id)}/${route}?since=${since}`;
    const state = await post<TableState>(path, body, token);
    const isNews = state.version > (this.live.get().table?.version ?? 0);
    if (isNews && token === this.token && token === this.stateToken) this.show(state);
  }

  private hello(): void {
    const { token } = this;
    const version = token === this.stateToken ? this.live.get().table?.version : null;
    const also = this.tokens.filter((other) => other !== token);
    this.awaitingState = true;
    this.socket.send({ type: "hello", token, version, also } satisfies Hello);
  }

  private receive(message: ServerMessage): void {
    const { table } = this.live.get();
    const isCurrent = "version" in message && message.version >= (table?.version ?? 0);
    if (message.type === "error") this.refused(message);
    else if (message.type === "reaction") this.reactions.set(message);
    else if (message.type === "update" && table && isCurrent) this.show({ ...table, ...message });
    // The answer to a hello counts even when older: the server may be running from a backup.
    else if (message.type === "state" && (isCurrent || this.awaitingState)) {
      this.awaitingState = false;
      this.stateToken = this.token;
      this.show(message, { connected: true });
    }
  }

  private refused({ status, detail }: ErrorMessage): void {
    if (status === 404) {
      this.close();
      forgetTable(this.id);
      this.live.patch({ gone: detail });
    } else if (status === 401 && this.token) {
      const wasAsking = this.live.get().table?.you.claim != null;
      toast(wasAsking ? "The host didn't give you that seat." : detail);
      dropToken(this.id, this.token);
      this.socket.open();
    } else if (this.live.get().connected) toast(detail);
  }

  private show(state: TableState, changes: Partial<Live> = {}): void {
    const old = this.live.get().table;
    const table = withHistory(withResults(state, old), old);
    if (!table) {
      this.stateToken = undefined;
      this.hello();
      return;
    }
    if (this.token && this.tokens.length === 1) this.holders = new Map([[this.token, table.you]]);
    this.live.patch({ ...changes, ...this.held(), table, skew: Date.now() - table.now * 1000 });
    if (this.tokens.length > 1) void this.identify(table);
  }

  private held(): Pick<Live, "mine" | "host"> {
    const holders = [...this.holders.values()];
    const seats = holders.flatMap(({ seat }) => (seat === null ? [] : [seat]));
    return { mine: [...new Set(seats)].sort(), host: holders.some(({ host }) => host) };
  }

  /** Asks which seat each token holds. Seats move in the lobby, and the host can free one. */
  private async identify({ seats, version }: TableState): Promise<void> {
    const seating = JSON.stringify([this.tokens, seats.map((s) => [s.kind, s.name, s.host])]);
    if (seating === this.seating) return;
    this.seating = seating;
    const holders = new Map<string, You>();
    for (const token of this.tokens) {
      try {
        const { you } = await get<TableState>(`${tablePath(this.id)}?since=${version}`, token);
        holders.set(token, you);
      } catch (error) {
        if (failedWith(error, 401, 403)) dropToken(this.id, token);
        else this.seating = "";
      }
    }
    if (seating !== this.seating) return;
    this.holders = holders;
    this.live.patch(this.held());
  }

  /** A seat was taken or lost, in this tab or another. */
  private followKeyring(): void {
    const tokens = tokensFor(this.id);
    if (tokens.join() === this.tokens.join()) return;
    this.tokens = tokens;
    this.holders = new Map([...this.holders].filter(([token]) => tokens.includes(token)));
    if (!this.token || !tokens.includes(this.token)) this.token = tokens[0] ?? null;
    this.hello();
  }
}

/** Puts back the results that were left out, as we have them already. */
function withResults(next: TableState, old: TableState | null): TableState {
  const { standings } = next;
  if (old?.standings.match !== standings.match || old.standings === standings) return next;
  const before = standings.results[0]?.number ?? next.game_number + 1;
  const kept = old.standings.results.filter(({ number }) => number < before);
  return { ...next, standings: { ...standings, results: [...kept, ...standings.results] } };
}

/** Puts the history that we have before the part that was sent. Null if there is a gap. */
function withHistory(next: TableState, old: Progress | null): TableState | null {
  const from = next.history_from;
  if (from === 0 || !next.view) return next;
  if (!old?.view || old.log.length < from) return null;
  const history = [...old.view.history.slice(0, from), ...next.view.history];
  return {
    ...next,
    view: { ...next.view, history } as typeof next.view,
    log: [...old.log.slice(0, from), ...next.log],
    history_from: 0,
  };
}
