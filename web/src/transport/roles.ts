import type { TableState, You } from "../wire";
import { failedWith, get } from "./api";
import { dropToken, tablePath, tokensFor } from "./tokens";

/** What each of this device's tokens stands for at one table: a seat, the host or a claim. */
export class Roles {
  private byToken = new Map<string, You>();
  /** Describes the seats as they were when the tokens were last looked up. */
  private seating = "";

  constructor(private readonly id: string) {}

  all(): You[] {
    return this.held().map(([, you]) => you);
  }

  tokenWhere(fits: (you: You) => boolean): string | null {
    return this.held().find(([, you]) => fits(you))?.[0] ?? null;
  }

  tokenOf(seat: number | undefined): string | null {
    return this.tokenWhere((you) => you.seat === seat);
  }

  /** A device with one token learns its role from every state. */
  setOnly(token: string, you: You): void {
    this.byToken = new Map([[token, you]]);
  }

  /** Makes the next `lookUp` ask, even if the seats look the same. */
  expire(): void {
    this.seating = "";
  }

  /** Asks about each token, as seats move in the lobby, and can be freed or given away. */
  async lookUp({ seats, claims, notices, version }: TableState, onDone: () => void): Promise<void> {
    const tokens = tokensFor(this.id);
    const seating = JSON.stringify([
      tokens,
      seats.map(({ kind, name, host }) => [kind, name, host]),
      claims.map(({ id }) => id),
      notices.at(-1),
    ]);
    if (seating === this.seating) return;
    this.seating = seating;
    const found = new Map<string, You>();
    for (const token of tokens) {
      try {
        const { you } = await get<TableState>(`${tablePath(this.id)}?since=${version}`, token);
        found.set(token, you);
      } catch (error) {
        if (failedWith(error, 401, 403)) dropToken(this.id, token);
        else this.expire();
      }
    }
    if (seating !== this.seating) return;
    this.byToken = found;
    onDone();
    // A seat's link, opened where the seat is already, brings a second token and no second player.
    for (const [token, { seat }] of this.held()) {
      if (seat !== null && token !== this.tokenOf(seat)) dropToken(this.id, token);
    }
  }

  private held(): [string, You][] {
    return [...this.byToken].filter(([token]) => tokensFor(this.id).includes(token));
  }
}
