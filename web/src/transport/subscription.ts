import { exchange } from "../players/exchange";
import { currentPlayer, players } from "../players/roster";
import { t } from "../text";
import { Store, toast } from "../ui";
import type { ErrorMessage, LeanMessage, ReactionMessage, TableState } from "../wire";
import { follow, isAbsent, isLocal } from "./api";
import { type Device, isShared, mayShow, moverAmong, viewingToken } from "./holder";
import { ApiError, type Feed } from "./interface";
import { PendingMoves } from "./moves";
import { Replica } from "./replica";
import { Roles } from "./roles";
import { heldTokens } from "./tokens";

const RETRY_AFTER = 2000;

const NOTHING_YET = {
  /**
   * The table, with the game's whole history and log. Null until the server first answers. `you` is
   * whoever holds the device, and `view` is null for a moment after they put the device down.
   */
  table: null as TableState | null,
  connected: false,
  /** Why the table can't be shown: it doesn't exist, or the runtime has not answered yet. */
  error: undefined as ApiError | undefined,
  /** The seats that are played on this device: more than one in pass-and-play. */
  mine: [] as number[],
  /** Whether one of this device's seats is the host's. */
  host: false,
  /** The seat in `mine` that is on turn. */
  mover: null as number | null,
  /** Whether a seat's cards show only after its player confirms that they hold the device. */
  shared: false,
  /** This device's unanswered request for a seat. */
  claim: null as number | null,
  /** Whether a move, or a request to sit down, is in flight. */
  sending: false,
  /** How many milliseconds this device's clock is ahead of the server's. */
  skew: 0,
};

export type Live = typeof NOTHING_YET;

/** Keeps `live` up to date with one table, as whoever holds the device may see it. */
export class Subscription {
  readonly live = new Store<Live>(NOTHING_YET);
  readonly reactions = new Store<ReactionMessage | null>(null);

  protected readonly feed: Feed;
  protected readonly roles: Roles;
  protected readonly moves = new PendingMoves();
  protected readonly replica = new Replica({
    admits: (state) => this.admits(state),
    onGap: () => this.hello(),
    onChange: (table) => this.show(table),
  });
  private readonly unsubscribes = [heldTokens, players, currentPlayer].map((store) =>
    store.subscribe(() => this.followTokens()),
  );
  private readonly listening = new AbortController();
  private device: Device = { tokens: [], covered: false, holder: null };
  /** No hello is sent until this is true, or a player would first see a spectator's view. */
  private knowsRoles = false;
  private isOpen = false;
  private retry = 0;
  private publishedRoles = "";
  /** A token that is being given up, so that its revocation isn't reported as a lost seat. */
  protected surrendered: string | null = null;

  /** A `spectator` uses none of the device's tokens. */
  constructor(
    readonly id: string,
    { spectator = false } = {},
  ) {
    this.roles = new Roles(id, spectator);
    this.feed = follow(id, {
      onOpen: () => {
        this.isOpen = true;
        this.hello();
      },
      onMessage: (message) => this.receive(message),
      onLost: () => {
        this.isOpen = false;
        this.roles.expire();
        this.moves.giveUp();
        this.live.patch({ connected: false });
      },
    });
    void this.lookUpRoles();
    // Tell the server when the page is hidden, as it notifies only players who aren't looking.
    if (!isLocal(id)) {
      const { signal } = this.listening;
      globalThis.document?.addEventListener("visibilitychange", () => this.hello(), { signal });
    }
  }

  close(): void {
    this.listening.abort();
    for (const unsubscribe of this.unsubscribes) unsubscribe();
    clearTimeout(this.retry);
    this.feed.close();
  }

  /** The player in `seat` has said that they hold the device. */
  uncover(seat: number): void {
    const token = this.roles.tokenOf(seat);
    const game = this.replica.table?.game_number;
    if (token && game !== undefined) this.become({ ...this.device, holder: { token, seat, game } });
  }

  /** Hides the cards of a shared device, which nobody now holds. */
  cover(): void {
    if (this.device.holder) this.become({ ...this.device, holder: null });
  }

  protected get token(): string | null {
    return viewingToken(this.device);
  }

  /** Asks the table again which seats are this device's. */
  refreshRoles(): Promise<void> {
    this.roles.expire();
    return this.lookUpRoles();
  }

  private async lookUpRoles(): Promise<void> {
    clearTimeout(this.retry);
    try {
      await this.roles.lookUp(this.replica.table);
    } catch (error) {
      if (!this.replica.table) this.live.patch({ error: error as ApiError });
      if (!isAbsent(error) && !this.listening.signal.aborted) {
        this.retry = setTimeout(() => this.lookUpRoles(), RETRY_AFTER);
      }
      return;
    }
    const isFirst = !this.knowsRoles;
    this.knowsRoles = true;
    this.takeRoles(isFirst);
  }

  private hello(): void {
    if (!this.knowsRoles || !this.isOpen) return;
    const { token } = this;
    const also = this.device.tokens.filter((other) => other !== token);
    const version = this.replica.awaitState();
    const hidden = globalThis.document?.hidden || undefined;
    this.feed.send({ type: "hello", protocol: 2, token, version, also, hidden });
  }

  private receive(message: LeanMessage): void {
    if (message.type === "error") this.dismissed(message);
    else if (message.type === "reaction") this.reactions.set(message);
    else if (message.type === "moved" || message.type === "refused") this.moves.answer(message);
    else if (message.type !== "pong") {
      const now = message.type === "state" ? message.now : message.table?.now;
      if (typeof now === "number") this.live.patch({ skew: Date.now() - now * 1000 });
      this.replica.takePush(message);
      if (message.type === "state") this.live.patch({ connected: true, error: undefined });
    }
  }

  private dismissed({ status, detail }: ErrorMessage): void {
    const { token } = this;
    this.moves.giveUp();
    if (status === 404) {
      this.close();
      this.live.patch({ error: new ApiError(detail, status) });
    } else if (status === 401) {
      const wasAsking = this.live.get().claim !== null;
      const isNews = token && token !== this.surrendered && !isShared(this.device);
      if (isNews) toast(wasAsking ? t("table-claim-not-granted") : detail);
      this.knowsRoles = false;
      this.become({ ...this.device, tokens: [], holder: null });
      this.feed.reconnect();
      void this.refreshRoles();
      // The token may belong to a player who was shut out of this device, so check with the server.
      if (token) void exchange();
    } else if (!this.replica.table) this.live.patch({ error: new ApiError(detail, status) });
    else if (this.live.get().connected) toast(detail);
  }

  /** Whether a state may be shown. A shared device refuses a new deal, and covers the cards. */
  private admits(state: TableState): boolean {
    const admitted = mayShow(this.device, state);
    if (!admitted && state.game_number !== this.device.holder?.game) this.cover();
    return admitted;
  }

  private show(table: TableState): void {
    if (this.token) this.roles.note(this.token, table.you);
    this.publish();
    void this.lookUpRoles();
  }

  private publish(): void {
    const { table } = this.replica;
    const before = this.live.get();
    const roles = this.roles.all();
    const shared = isShared(this.device);
    this.publishedRoles = JSON.stringify(roles);
    const mine = [...new Set(roles.flatMap(({ seat }) => seat ?? []))].sort();
    const lastMover = mine.find((seat) => seat === before.mover) ?? null;
    this.live.patch({
      table,
      mine,
      host: roles.some(({ host }) => host),
      mover: table?.view ? moverAmong(table, mine) : lastMover,
      shared,
      claim: roles.find(({ claim }) => claim !== null)?.claim ?? null,
    });
  }

  /** Handles a seat or player being added or removed, in any tab. A removal acts at once. */
  private followTokens(): void {
    if (this.knowsRoles) this.takeRoles(false);
    void this.lookUpRoles();
  }

  private takeRoles(isFirst: boolean): void {
    const { tokens, covered, holder } = this.device;
    const token = holder && this.roles.tokenOf(holder.seat);
    const next = {
      tokens: this.roles.tokens(),
      covered: this.roles.isCovered(),
      holder: holder && token ? { ...holder, token } : null,
    };
    if (isFirst || String(next.tokens) !== String(tokens) || next.covered !== covered) {
      this.become(isShared(next) ? next : { ...next, holder: null });
    } else if (JSON.stringify(this.roles.all()) !== this.publishedRoles) this.publish();
  }

  /** Switches viewer. The previous viewer's cards are hidden without waiting for the server. */
  private become(device: Device): void {
    const token = viewingToken(device);
    // A seat passes from its own token to its player's, and is then still the same viewer's.
    const isSameSeat =
      token !== null && token === this.roles.tokenOf(this.replica.table?.you.seat ?? undefined);
    if (token !== this.token && !isSameSeat) this.replica.conceal();
    this.device = device;
    this.publish();
    this.hello();
  }
}
