import type { Moved, MoveRequest, Refused } from "../wire";
import { ApiError, type Feed } from "./interface";

const ANSWER_WITHIN = 3000;

/** The moves that have been sent on a feed, and not yet answered. */
export class PendingMoves {
  private readonly byKey = new Map<string | null, (answer: Moved | Refused | null) => void>();

  /** Throws a refusal. False if the move's fate is unknown: send it again with the same key. */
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

  /** The connection has gone, and its answers with it. */
  giveUp(): void {
    for (const resolve of this.byKey.values()) resolve(null);
  }
}
