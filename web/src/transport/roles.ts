import { currentKey, players, tokenFor } from "../players/roster";
import type { Roles as Answer, TableState, You } from "../wire";
import { isLocal, post } from "./api";
import { distinctRoles, dropToken, ownerOf, tablePath, tokensFor } from "./tokens";

/** This device's roles at one table, which are derived from the device's current players. */
export class Roles {
  private byToken = new Map<string, You>();
  private wasShared = false;
  /** Describes the tokens and the seats as they were at the last look-up. */
  private lookedUp = "";
  private latest: Promise<void> = Promise.resolve();

  constructor(
    private readonly id: string,
    private readonly isSpectator = false,
  ) {}

  /** Returns a token for each of the device's seats and claims. */
  tokens(): string[] {
    return this.held().map(([token]) => token);
  }

  /** Whether cards stay hidden until a player confirms holding the device, even with one seat. */
  isCovered(): boolean {
    const owners = this.tokens().map((token) => this.playerOf(token) ?? ownerOf(this.id, token));
    return this.wasShared || owners.some((key) => key !== undefined && key !== currentKey());
  }

  all(): You[] {
    return this.held().map(([, you]) => you);
  }

  tokenWhere(fits: (you: You) => boolean): string | null {
    return this.held().find(([, you]) => fits(you))?.[0] ?? null;
  }

  tokenOf(seat: number | undefined): string | null {
    return this.tokenWhere((you) => you.seat === seat);
  }

  /** The key of the player whose token this is. An earlier release's seat token has one too. */
  playerOf(token: string | null): string | undefined {
    const owner = token && ownerOf(this.id, token);
    return players
      .get()
      .find((each) => each.key === owner || tokenFor(each, isLocal(this.id)) === token)?.key;
  }

  /** Records a token's role, which every state includes. */
  note(token: string, you: You): void {
    if (this.byToken.has(token)) this.byToken.set(token, you);
  }

  /** Makes the next `lookUp` ask the table, even if nothing seems to have changed. */
  expire(): void {
    this.lookedUp = "";
  }

  /** Asks the table for roles if the tokens changed, or the seats did in a way `note` misses. */
  lookUp(table: TableState | null): Promise<void> {
    const tokens = this.candidates();
    const isPlain = tokens.length === 1 && this.byToken.size === 1;
    const seating = JSON.stringify([tokens, table && !isPlain && seatingOf(table)]);
    const wasPlain = this.lookedUp.startsWith(`[${JSON.stringify(tokens)},`) && isPlain;
    if (seating === this.lookedUp || wasPlain) return this.latest;
    this.lookedUp = seating;
    // Look-ups run one at a time, so that an older answer never replaces a newer one.
    this.latest = this.latest.catch(() => {}).then(() => this.ask(tokens));
    return this.latest;
  }

  private async ask(tokens: string[]): Promise<void> {
    const nobody: Answer = { roles: [], shared: false };
    const asked = tokens.length > 0 && post(`${tablePath(this.id)}/roles`, { tokens });
    const { roles, shared } = await (asked || Promise.resolve(nobody)).catch((error) => {
      this.expire();
      throw error;
    });
    this.byToken = distinctRoles(tokens, roles);
    this.wasShared = shared;
    for (const token of tokens) if (!this.byToken.has(token)) dropToken(this.id, token);
  }

  /** The players' own tokens come first, so a second token for one of their seats is dropped. */
  private candidates(): string[] {
    if (this.isSpectator) return [];
    const own = players.get().flatMap((player) => tokenFor(player, isLocal(this.id)) ?? []);
    return [...own, ...tokensFor(this.id)];
  }

  private held(): [string, You][] {
    const candidates = this.candidates();
    return [...this.byToken].filter(([token]) => candidates.includes(token));
  }
}

const seatingOf = ({ seats, claims, notices, game_number }: TableState) => [
  seats.map(({ kind, name, host }) => [kind, name, host]),
  claims.map(({ id }) => id),
  notices.at(-1)?.version,
  game_number > 0,
];
