import { currentKey, players, tokenFor } from "../players/roster";
import type { Roles as Answer, TableState, You } from "../wire";
import { isLocal, post } from "./api";
import { dropToken, ownerOf, tablePath, tokensFor } from "./tokens";

/** What this device holds at one table. It follows from the players that the device has now. */
export class Roles {
  private byToken = new Map<string, You>();
  private wasShared = false;
  /** Describes the tokens and the seats as they were at the last look-up. */
  private lookedUp = "";
  private latest: Promise<void> = Promise.resolve();

  constructor(private readonly id: string) {}

  /** One for each seat or claim. */
  tokens(): string[] {
    return this.held().map(([token]) => token);
  }

  /** Whether even a single seat's cards wait for its player to say that they have the device. */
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

  /** The key of the player whose own token this is. */
  playerOf(token: string | null): string | undefined {
    return players.get().find((player) => tokenFor(player, isLocal(this.id)) === token)?.key;
  }

  /** Every state says what its own token holds. */
  note(token: string, you: You): void {
    if (this.byToken.has(token)) this.byToken.set(token, you);
  }

  /** Makes the next `lookUp` ask, even if nothing seems to have changed. */
  expire(): void {
    this.lookedUp = "";
  }

  /** Asks if the tokens have changed, or the seats in a way that `note` would not tell. */
  lookUp(table: TableState | null): Promise<void> {
    const tokens = this.candidates();
    const isPlain = tokens.length === 1 && this.byToken.size === 1;
    const seating = JSON.stringify([tokens, table && !isPlain && seatingOf(table)]);
    const wasPlain = this.lookedUp.startsWith(`[${JSON.stringify(tokens)},`) && isPlain;
    if (seating === this.lookedUp || wasPlain) return this.latest;
    this.lookedUp = seating;
    // One at a time, so that an older answer never replaces a newer one.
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
    const found = new Map<string, You>();
    const spent = tokens.filter((token, index) => {
      const you = roles[index];
      const isSecond = [...found.values()].some(({ seat }) => seat !== null && seat === you?.seat);
      return !(you && !isSecond && found.set(token, you));
    });
    this.byToken = found;
    this.wasShared = shared;
    for (const token of spent) dropToken(this.id, token);
  }

  /** The players' own tokens come first, so a second token for one of their seats is dropped. */
  private candidates(): string[] {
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
