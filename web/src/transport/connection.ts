import { t } from "../text";
import { Store, toast, toastError } from "../ui";
import type {
  Command,
  ErrorMessage,
  FullMessage,
  Hello,
  Hint,
  Join,
  Reaction,
  ReactionMessage,
  TableState,
  You,
} from "../wire";
import { failedWith, get, post } from "./api";
import { calledFor, concealed, type Device, isShared, mayShow, viewingToken } from "./holder";
import {
  dropToken,
  endSharing,
  forgetTable,
  keyring,
  keysFor,
  tablePath,
  takeSeat,
} from "./keyring";
import { merged } from "./merge";
import { Socket } from "./socket";

export interface Live {
  /**
   * With the game's whole history and log. Null until the server has first answered. `you` is
   * whoever holds the device, and `view` is null for a moment after they have put it down.
   */
  table: TableState | null;
  connected: boolean;
  /** Why there is no such table. */
  gone: string | null;
  /** The seats that are played on this device: more than one in pass-and-play. */
  mine: number[];
  /** One of them is the host's. */
  host: boolean;
  /** The one of them whose move it is. */
  called: number | null;
  /** A seat's cards show only once its player has said that they hold the device. */
  shared: boolean;
  /** This device's unanswered request for a seat. */
  claim: number | null;
  /** A move, or a request to sit down, is on its way. */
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
    called: null,
    shared: false,
    claim: null,
    sending: false,
    skew: 0,
  });
  readonly reactions = new Store<ReactionMessage | null>(null);

  private readonly socket: Socket<FullMessage>;
  private readonly unsubscribe = keyring.subscribe(() => this.followKeyring());
  private device: Device;
  private table: TableState | null = null;
  /** The token that `table` was made for. */
  private stateToken: string | null | undefined;
  private awaitingState = true;
  /** What each of this device's tokens stands for. */
  private roles = new Map<string, You>();
  private seating = "";
  /** A token that is being given up, so that its revocation doesn't look like being sent away. */
  private surrendered: string | null = null;

  constructor(readonly id: string) {
    this.device = { ...keysFor(id), holder: null };
    this.socket = new Socket(`${tablePath(id)}/live`, {
      onOpen: () => {
        this.seating = "";
        this.hello();
      },
      onMessage: (message) => this.receive(message),
      onLost: () => this.live.patch({ connected: false }),
    });
  }

  close(): void {
    this.unsubscribe();
    this.socket.close();
  }

  /** The player in `seat` has said that they hold the device. */
  uncover(seat: number): void {
    const token = this.tokenOf(seat);
    if (!token || !this.table) return;
    this.become({ ...this.device, holder: { token, seat, game: this.table.game_number } });
  }

  /** Nobody holds a shared device any longer. */
  cover(): void {
    if (this.device.holder) this.become({ ...this.device, holder: null });
  }

  async play(move: string, untilPlayable = false): Promise<boolean> {
    const { table, token } = this;
    if (!table || this.live.get().sending) return false;
    this.live.patch({ sending: true });
    try {
      const request = { version: table.version, move, until_playable: untilPlayable };
      await this.change("moves", request, token);
      return true;
    } catch (error) {
      // A refusal can name a card.
      if (token === this.token) toastError(error);
      return false;
    } finally {
      this.live.patch({ sending: false });
    }
  }

  /** Speaks for `seat`, or else for any seat of this device's. */
  command(command: Command, seat = this.live.get().mine[0]): Promise<void> {
    return this.change("commands", command, this.tokenOf(seat));
  }

  /** Speaks for the host, whichever of this device's seats that is. */
  hostCommand(command: Command): Promise<void> {
    const token = this.tokenWhere((you) => you.host);
    return this.change("commands", command, token ?? this.token);
  }

  async sit(join: Join): Promise<void> {
    this.live.patch({ sending: true });
    await takeSeat(this.id, join).finally(() => this.live.patch({ sending: false }));
  }

  /** Gives up one of this device's seats in the lobby. */
  standUp(seat: number): Promise<void> {
    return this.surrender(this.tokenOf(seat), { type: "leave" });
  }

  withdrawClaim(): Promise<void> {
    const token = this.tokenWhere((you) => you.claim !== null);
    return this.surrender(token, { type: "withdraw_claim" });
  }

  /** The seat stays its player's, on whichever other devices they have it. */
  removeFromDevice(seat: number): void {
    const token = this.tokenOf(seat);
    if (token) dropToken(this.id, token);
  }

  /** Null if the device has changed hands meanwhile. */
  async hint(): Promise<Hint | null> {
    const { token } = this;
    const hint = await this.post<Hint>("hints");
    return token === this.token ? hint : null;
  }

  react(reaction: Reaction): Promise<void> {
    return this.post("reactions", { reaction });
  }

  get<T>(route: string): Promise<T> {
    return get(`${tablePath(this.id)}/${route}`, this.token);
  }

  /** Speaks for whoever holds the device. */
  post<T>(route: string, body?: unknown): Promise<T> {
    return post(`${tablePath(this.id)}/${route}`, body, this.token);
  }

  private get token(): string | null {
    return viewingToken(this.device);
  }

  private tokenWhere(fits: (you: You) => boolean): string | null {
    return [...this.roles].find(([, you]) => fits(you))?.[0] ?? null;
  }

  private tokenOf(seat: number | undefined): string | null {
    return this.tokenWhere((you) => you.seat === seat);
  }

  private async surrender(token: string | null, command: Command): Promise<void> {
    if (!token) return;
    this.surrendered = token;
    try {
      await post(`${tablePath(this.id)}/commands`, command, token);
      dropToken(this.id, token);
    } finally {
      this.surrendered = null;
    }
  }

  /** The answer is shown at once, so that play goes on even while the socket is down. */
  private async change(route: string, body: unknown, token: string | null): Promise<void> {
    const path = `${tablePath(this.id)}/${route}?since=${this.table?.version ?? 0}`;
    const state = await post<TableState>(path, body, token);
    const isNews = state.version > (this.table?.version ?? 0);
    if (isNews && token === this.token && token === this.stateToken) this.show(state);
  }

  private hello(): void {
    const { token } = this;
    const version = token === this.stateToken ? this.table?.version : null;
    const also = this.device.tokens.filter((other) => other !== token);
    this.awaitingState = true;
    this.socket.send({ type: "hello", token, version, also } satisfies Hello);
  }

  private receive(message: FullMessage): void {
    const { table } = this;
    const isCurrent = "version" in message && message.version >= (table?.version ?? 0);
    if (message.type === "error") this.refused(message);
    else if (message.type === "reaction") this.reactions.set(message);
    else if (message.type === "update") {
      if (table && isCurrent && this.stateToken === this.token) this.show({ ...table, ...message });
    }
    // The answer to a hello counts even when older: the server may be running from a backup.
    else if (message.type === "state" && (isCurrent || this.awaitingState)) {
      if (this.show(message, { connected: true })) this.awaitingState = false;
    }
  }

  private refused({ status, detail }: ErrorMessage): void {
    const { token } = this;
    if (status === 404) {
      this.close();
      forgetTable(this.id);
      this.live.patch({ gone: detail });
    } else if (status === 401) {
      // It may be about an earlier holder's token, so `identify` finds out which to drop.
      if (isShared(this.device)) this.cover();
      else if (token) {
        const wasAsking = this.live.get().claim !== null;
        if (token !== this.surrendered) toast(wasAsking ? t("table-claim-not-granted") : detail);
        dropToken(this.id, token);
      }
      this.socket.open();
    } else if (this.live.get().connected) toast(detail);
  }

  /** The only way in for a state. False if it was not taken. */
  private show(state: TableState, changes: Partial<Live> = {}): boolean {
    if (!mayShow(this.device, state)) {
      if (state.game_number !== this.device.holder?.game) this.cover();
      return false;
    }
    const { token } = this;
    const table = merged(state, this.table);
    if (!table) {
      this.stateToken = undefined;
      this.hello();
      return false;
    }
    this.table = table;
    this.stateToken = token;
    if (isShared(this.device)) void this.identify(table);
    else if (token) this.roles = new Map([[token, table.you]]);
    this.publish({ ...changes, skew: Date.now() - table.now * 1000 });
    this.stopSharingIfAlone();
    return true;
  }

  private publish(changes: Partial<Live> = {}): void {
    const { table, device } = this;
    const before = this.live.get();
    const roles = [...this.roles.values()];
    // Until its tokens are matched to seats, a shared device would look like a stranger's.
    const isUnknown = !before.table && isShared(device) && roles.length === 0;
    const mine = [...new Set(roles.flatMap(({ seat }) => seat ?? []))].sort();
    const stillCalled = mine.find((seat) => seat === before.called) ?? null;
    this.live.patch({
      ...changes,
      table: isUnknown ? null : table,
      mine,
      host: roles.some(({ host }) => host),
      called: table?.view ? calledFor(table, mine) : stillCalled,
      shared: isShared(device),
      claim: roles.find(({ claim }) => claim !== null)?.claim ?? null,
    });
  }

  /** Asks which seat each token holds. Seats move in the lobby, and can be freed or given away. */
  private async identify({ seats, claims, notices, version }: TableState): Promise<void> {
    const { tokens } = this.device;
    const seating = JSON.stringify([
      tokens,
      seats.map(({ kind, name, host }) => [kind, name, host]),
      claims.map(({ id }) => id),
      notices.at(-1),
    ]);
    if (seating === this.seating) return;
    this.seating = seating;
    const roles = new Map<string, You>();
    for (const token of tokens) {
      try {
        const { you } = await get<TableState>(`${tablePath(this.id)}?since=${version}`, token);
        roles.set(token, you);
      } catch (error) {
        if (failedWith(error, 401, 403)) dropToken(this.id, token);
        else this.seating = "";
      }
    }
    if (seating !== this.seating) return;
    this.roles = new Map([...roles].filter(([token]) => this.device.tokens.includes(token)));
    this.publish();
    // A seat's link, opened where the seat is already, brings a second token and no second player.
    for (const [token, { seat }] of this.roles) {
      if (seat !== null && token !== this.tokenOf(seat)) dropToken(this.id, token);
    }
  }

  /** A seat was taken or lost, in this tab or another. */
  private followKeyring(): void {
    const keys = keysFor(this.id);
    const { tokens, wasShared, holder } = this.device;
    if (keys.tokens.join() === tokens.join() && keys.wasShared === wasShared) return;
    this.roles = new Map([...this.roles].filter(([token]) => keys.tokens.includes(token)));
    const next = { ...keys, holder };
    this.become(isShared(next) && viewingToken(next) ? next : { ...keys, holder: null });
  }

  /** The last viewer's cards go at once, without waiting for the server. */
  private become(device: Device): void {
    const before = this.token;
    this.device = device;
    if (this.token !== before) {
      this.table &&= concealed(this.table);
      this.stateToken = undefined;
    }
    this.publish();
    this.hello();
    this.stopSharingIfAlone();
  }

  /** The one player left has the device, or no card has been dealt yet. */
  private stopSharingIfAlone(): void {
    const { tokens, wasShared, holder } = this.device;
    const isSafe = holder !== null || this.table?.status === "waiting";
    if (wasShared && tokens.length === 1 && isSafe) endSharing(this.id);
  }
}
