import { t } from "../text";
import { Store, toast, toastError } from "../ui";
import type {
  Command,
  ErrorMessage,
  Hint,
  Join,
  LeanMessage,
  MoveRequest,
  ReactionMessage,
  TableState,
} from "../wire";
import { get, post, randomKey, transport } from "./api";
import { type Device, isShared, mayShow, moverAmong, viewingToken } from "./holder";
import type { Feed } from "./interface";
import { PendingMoves } from "./moves";
import { Replica } from "./replica";
import { Roles } from "./roles";
import {
  dropToken,
  endSharing,
  forgetTable,
  heldTokens,
  sharingOf,
  tablePath,
  takeSeat,
} from "./tokens";

const NOTHING_YET = {
  /**
   * With the game's whole history and log. Null until the server has first answered. `you` is
   * whoever holds the device, and `view` is null for a moment after they have put it down.
   */
  table: null as TableState | null,
  connected: false,
  /** Why there is no such table. */
  gone: null as string | null,
  /** The seats that are played on this device: more than one in pass-and-play. */
  mine: [] as number[],
  /** One of them is the host's. */
  host: false,
  /** The one of them whose move it is. */
  mover: null as number | null,
  /** A seat's cards show only once its player has said that they hold the device. */
  shared: false,
  /** This device's unanswered request for a seat. */
  claim: null as number | null,
  /** A move, or a request to sit down, is on its way. */
  sending: false,
  /** How many milliseconds this device's clock is ahead of the server's. */
  skew: 0,
};

export type Live = typeof NOTHING_YET;

/** One table as this device's holder may see it, and the requests that the device can make. */
export class Connection {
  readonly live = new Store<Live>(NOTHING_YET);
  readonly reactions = new Store<ReactionMessage | null>(null);

  private readonly feed: Feed;
  private readonly roles: Roles;
  private readonly moves = new PendingMoves();
  private readonly replica = new Replica({
    admits: (state) => this.admits(state),
    onGap: () => this.hello(),
    onChange: (table) => this.show(table),
  });
  private readonly unsubscribe = heldTokens.subscribe(() => this.followTokens());
  private device: Device;
  /** A token that is being given up, so that its revocation isn't reported as a lost seat. */
  private surrendered: string | null = null;

  constructor(readonly id: string) {
    this.device = { ...sharingOf(id), holder: null };
    this.roles = new Roles(id);
    this.feed = transport.follow(`${tablePath(id)}/live`, {
      onOpen: () => {
        this.roles.expire();
        this.hello();
      },
      onMessage: (message) => this.receive(message),
      onLost: () => {
        this.moves.giveUp();
        this.live.patch({ connected: false });
      },
    });
  }

  close(): void {
    this.unsubscribe();
    this.feed.close();
  }

  /** The player in `seat` has said that they hold the device. */
  uncover(seat: number): void {
    const token = this.roles.tokenOf(seat);
    const game = this.replica.table?.game_number;
    if (token && game !== undefined) this.become({ ...this.device, holder: { token, seat, game } });
  }

  /** Nobody holds a shared device any longer. */
  cover(): void {
    if (this.device.holder) this.become({ ...this.device, holder: null });
  }

  /** Sends one move at a time. */
  async play(move: MoveRequest): Promise<boolean> {
    return !this.live.get().sending && this.whileSending(this.sendMove(move));
  }

  /** True once the move is stored. Otherwise the player is told why not. */
  async sendMove(move: MoveRequest): Promise<boolean> {
    const { token } = this;
    const key = randomKey();
    const isFeedUp = this.live.get().connected && this.replica.isFollowing;
    try {
      const stored = isFeedUp && (await this.moves.send(this.feed, move, key));
      if (!stored) await this.change("moves", move, token, key);
      return true;
    } catch (error) {
      // A refusal can name a card.
      if (token === this.token) toastError(error);
      return false;
    }
  }

  /** Sent with the token of `seat`, or else of this device's first seat. */
  command(command: Command, seat = this.live.get().mine[0]): Promise<void> {
    return this.change("commands", command, this.roles.tokenOf(seat));
  }

  /** Sent with the host's token, whichever of this device's seats that is. */
  hostCommand(command: Command): Promise<void> {
    const token = this.roles.tokenWhere((you) => you.host);
    return this.change("commands", command, token ?? this.token);
  }

  sit(join: Join): Promise<void> {
    return this.whileSending(takeSeat(this.id, join));
  }

  /** Gives up one of this device's seats in the lobby. */
  standUp(seat: number): Promise<void> {
    return this.surrender(this.roles.tokenOf(seat), { type: "leave" });
  }

  withdrawClaim(): Promise<void> {
    const token = this.roles.tokenWhere((you) => you.claim !== null);
    return this.surrender(token, { type: "withdraw_claim" });
  }

  /** The seat stays its player's, on whichever other devices they have it. */
  removeFromDevice(seat: number): void {
    const token = this.roles.tokenOf(seat);
    if (token) dropToken(this.id, token);
  }

  /** Null if the device has changed hands meanwhile. */
  async hint(): Promise<Hint | null> {
    const { token } = this;
    const hint = await this.post<Hint>("hints");
    return token === this.token ? hint : null;
  }

  get<T>(route: string): Promise<T> {
    return get(`${tablePath(this.id)}/${route}`, this.token);
  }

  /** Sent with the token of whoever holds the device. */
  post<T>(route: string, body?: unknown): Promise<T> {
    return post(`${tablePath(this.id)}/${route}`, body, this.token);
  }

  private get token(): string | null {
    return viewingToken(this.device);
  }

  private whileSending<T>(request: Promise<T>): Promise<T> {
    this.live.patch({ sending: true });
    return request.finally(() => this.live.patch({ sending: false }));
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

  /** The answer is shown at once, so that play goes on even while the feed is down. */
  private async change(route: string, body: unknown, token: string | null, key?: string) {
    const path = `${tablePath(this.id)}/${route}?since=${this.replica.table?.version ?? 0}`;
    const state = await post<TableState>(path, body, token, key);
    if (token === this.token) this.replica.takeAnswer(state);
  }

  private hello(): void {
    const { token } = this;
    const also = this.device.tokens.filter((other) => other !== token);
    this.feed.send({ type: "hello", protocol: 2, token, version: this.replica.awaitState(), also });
  }

  private receive(message: LeanMessage): void {
    if (message.type === "error") this.dismissed(message);
    else if (message.type === "reaction") this.reactions.set(message);
    else if (message.type === "moved" || message.type === "refused") this.moves.answer(message);
    else if (message.type !== "pong") {
      const now = message.type === "state" ? message.now : message.table?.now;
      if (typeof now === "number") this.live.patch({ skew: Date.now() - now * 1000 });
      this.replica.takePush(message);
      if (message.type === "state") this.live.patch({ connected: true });
    }
  }

  private dismissed({ status, detail }: ErrorMessage): void {
    const { token } = this;
    this.moves.giveUp();
    if (status === 404) {
      this.close();
      forgetTable(this.id);
      this.live.patch({ gone: detail });
    } else if (status === 401) {
      // It may be about an earlier holder's token, so `Roles` finds out which to drop.
      if (isShared(this.device)) this.cover();
      else if (token) {
        const wasAsking = this.live.get().claim !== null;
        if (token !== this.surrendered) toast(wasAsking ? t("table-claim-not-granted") : detail);
        dropToken(this.id, token);
      }
      this.feed.reconnect();
    } else if (this.live.get().connected) toast(detail);
  }

  /** A new deal is not admitted, and covers a shared device. */
  private admits(state: TableState): boolean {
    const admitted = mayShow(this.device, state);
    if (!admitted && state.game_number !== this.device.holder?.game) this.cover();
    return admitted;
  }

  private show(table: TableState): void {
    if (isShared(this.device)) void this.roles.lookUp(table, () => this.publish());
    else if (this.token) this.roles.setOnly(this.token, table.you);
    this.publish();
    this.stopSharingIfAlone();
  }

  private publish(): void {
    const { table } = this.replica;
    const before = this.live.get();
    const roles = this.roles.all();
    const shared = isShared(this.device);
    // Until its tokens are matched to seats, a shared device would look like a stranger's.
    const isUnknown = !before.table && shared && roles.length === 0;
    const mine = [...new Set(roles.flatMap(({ seat }) => seat ?? []))].sort();
    const lastMover = mine.find((seat) => seat === before.mover) ?? null;
    this.live.patch({
      table: isUnknown ? null : table,
      mine,
      host: roles.some(({ host }) => host),
      mover: table?.view ? moverAmong(table, mine) : lastMover,
      shared,
      claim: roles.find(({ claim }) => claim !== null)?.claim ?? null,
    });
  }

  /** A seat was taken or lost, in this tab or another. */
  private followTokens(): void {
    const sharing = sharingOf(this.id);
    const { tokens, wasShared, holder } = this.device;
    if (sharing.tokens.join() === tokens.join() && sharing.wasShared === wasShared) return;
    const next = { ...sharing, holder };
    this.become(isShared(next) && viewingToken(next) ? next : { ...sharing, holder: null });
  }

  /** The last viewer's cards go at once, without waiting for the server. */
  private become(device: Device): void {
    if (viewingToken(device) !== this.token) this.replica.conceal();
    this.device = device;
    this.publish();
    this.hello();
    this.stopSharingIfAlone();
  }

  /** The one player left has the device, or no card has been dealt yet. */
  private stopSharingIfAlone(): void {
    const { tokens, wasShared, holder } = this.device;
    const isSafe = holder !== null || this.replica.table?.status === "waiting";
    if (wasShared && tokens.length === 1 && isSafe) endSharing(this.id);
  }
}
