import { toastError } from "../ui";
import type { Command, Hint, MoveRequest, TableState } from "../wire";
import { post, randomKey, send } from "./api";
import type { Answer, Body, Routed } from "./routes";
import { Subscription } from "./subscription";
import { tablePath } from "./tokens";

type AtTable<Route extends string> = `/tables/${string}/${Route}`;

/** A subscription to a table, with the requests that this device can make of it. */
export class Connection extends Subscription {
  /** Sends one move at a time. */
  async play(move: MoveRequest): Promise<boolean> {
    return !this.live.get().sending && this.whileSending(this.sendMove(move));
  }

  /** Resolves to true once the move is stored. Otherwise the player is told why not. */
  async sendMove(move: MoveRequest): Promise<boolean> {
    const { token } = this;
    const key = randomKey();
    const isFeedUp = this.live.get().connected && this.replica.isFollowing;
    try {
      const stored = isFeedUp && (await this.moves.send(this.feed, move, key));
      if (!stored) await this.change("moves", move, token, key);
      return true;
    } catch (error) {
      // A refusal can name a card, so show it only if the same player still holds the device.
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

  /** Keeps `sending` true while a request to sit down is in flight. */
  sit(request: Promise<void>): Promise<void> {
    return this.whileSending(request.then(() => this.refreshRoles()));
  }

  /** The key of the device's player who has this seat. */
  playerIn(seat: number | undefined): string | undefined {
    return this.roles.playerOf(this.roles.tokenOf(seat));
  }

  /** Gives up one of this device's seats in the lobby. */
  standUp(seat: number): Promise<void> {
    return this.surrender(this.roles.tokenOf(seat), { type: "leave", lobby_only: true });
  }

  withdrawClaim(): Promise<void> {
    const token = this.roles.tokenWhere((you) => you.claim !== null);
    return this.surrender(token, { type: "withdraw_claim" });
  }

  /** Gives up this device's hold on a seat. The player keeps the seat on their other devices. */
  removeFromDevice(seat: number): Promise<void> {
    return this.surrender(this.roles.tokenOf(seat), { type: "release" });
  }

  /** Asks for a hint. Resolves to null if the device has changed hands meanwhile. */
  async hint(): Promise<Hint | null> {
    const { token } = this;
    const hint = await this.post("hints");
    return token === this.token ? hint : null;
  }

  get<const R extends string>(route: R & Routed<"GET", AtTable<R>>) {
    const path = `${tablePath(this.id)}/${route}`;
    return send<Answer<"GET", AtTable<R>>>({ method: "GET", path, token: this.token });
  }

  /** Sent with the token of whoever holds the device. */
  post<const R extends string>(route: R & Routed<"POST", AtTable<R>>, body?: Body<AtTable<R>>) {
    const [path, key] = [`${tablePath(this.id)}/${route}`, randomKey()];
    return send<Answer<"POST", AtTable<R>>>({ method: "POST", path, token: this.token, body, key });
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
      await this.refreshRoles();
    } finally {
      this.surrendered = null;
    }
  }

  /** The answer is shown at once, so that play goes on even while the feed is down. */
  private async change<R extends "moves" | "commands">(
    route: R,
    body: Body<AtTable<R>>,
    token: string | null,
    key = randomKey(),
  ) {
    const path = `${tablePath(this.id)}/${route}?since=${this.replica.table?.version ?? 0}`;
    const state = await send<TableState>({ method: "POST", path, body, token, key });
    if (token === this.token) this.replica.takeAnswer(state);
  }
}
