import type { Moved, MoveRequest, Refused } from "../wire";
import { ApiError, type Feed } from "./interface";

const ANSWER_WITHIN = 3000;

/** The moves that have been sent on a feed, and not yet answered. */
export class PendingMoves {
  private readonly byKey = new Map<string | null, (answer: Moved | Refused | null) => void>();

  /** Throws if refused. False means the outcome is unknown: resend the move with the same key. */
  async send(feed: Feed, move: MoveRequest, key: string): Promise<boolean> {
    const answer = await new Promise<Moved | Refused | null>((resolve) => {
      this.byKey.set(key, resolve);
      setTimeout(resolve, ANSWER_WITHIN, null);
      feed.send({ type: "move", key, ...move });
    });
    this.byKey.delete(key);
    if (answer?.type === "refused" && answer.status < 500) {
      throw new ApiError(answer.detail, answer.status);
    }
    return answer?.type === "moved";
  }

  answer(answer: Moved | Refused): void {
    this.byKey.get(answer.key)?.(answer);
  }

  /** Resolves every pending move as unanswered, after the connection is lost. */
  giveUp(): void {
    for (const resolve of this.byKey.values()) resolve(null);
  }
}
