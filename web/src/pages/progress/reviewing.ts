/** Requests reviews of a player's latest games, one at a time, while the player is at no table. */
import { isStatic } from "../../app/site";
import { GAMES } from "../../games";
import { known, offline } from "../../offline/state";
import { accountOf, act, exchange, type Played } from "../../players";
import { readDigest } from "../../players/digests";
import { playerAt } from "../../players/roster";
import { isLocal, isServerAway, isUnanswered, post } from "../../transport/api";
import { localItems } from "../../transport/localItems";
import { poll } from "../../transport/poll";
import { Store } from "../../ui";
import { RESULTS, REVIEWS } from "./history";

const MOST_REVIEWED = 50;
const ASK_EVERY = 400;

/** How many games are waiting for a review. */
export const awaitingReview = new Store(0);

/** The games that have been reviewed or refused since the page loaded, by player and result. */
const settled = new Set<string>();

/** Which runtime has the game's table, if one that can be reached has it. */
export async function hostOf({ result, reported }: Played) {
  if (!isLocal(result)) return reported || isStatic || isServerAway() ? null : "server";
  await known;
  const log = await localItems.read("table", result.split("/")[0] ?? "", 0);
  return log !== "[]" && log !== "null" && (isStatic || offline.get().ready) ? "device" : null;
}

async function unreviewed(key: string, mayBlock: boolean) {
  const { latest } = await readDigest(key, RESULTS);
  const done = new Set((await readDigest(key, REVIEWS)).map(({ result }) => result));
  const found: { result: string; at: "server" | "device" }[] = [];
  for (const played of latest.slice(0, MOST_REVIEWED)) {
    const { result } = played;
    const at = done.has(result) || settled.has(`${key} ${result}`) ? null : await hostOf(played);
    if (at === "device" && !mayBlock && (await GAMES[played.game].loadReplay()).isReviewBlocking)
      continue;
    if (at === "device" || (at && accountOf(playerAt(key)))) found.push({ result, at });
  }
  return found;
}

/** Resolves to true once the game has been reviewed. */
async function ask(key: string, result: string, at: "server" | "device"): Promise<boolean> {
  const body = { result };
  if (at === "device") return (await act("/players/{id}/reviews", { as: key, at, body })).done;
  // Not `act`, which would create an account unasked at a server that has lost the player.
  const account = accountOf(playerAt(key));
  const { done } = account
    ? await post(`/players/${account.id}/reviews`, body, account.token)
    : { done: true };
  if (done) void exchange();
  return done;
}

/**
 * Starts reviewing the player's latest games, and returns a function that stops that.
 * `mayBlock` allows the reviews that can hold up this device's worker for seconds, which a page
 * with a Play button must not start.
 */
export function reviewLatestGames(key: string, { mayBlock = false } = {}): () => void {
  let queue: Awaited<ReturnType<typeof unreviewed>> = [];
  let isStopped = false;

  async function step(): Promise<"again" | "done"> {
    if (queue.length === 0) queue = await unreviewed(key, mayBlock).catch(() => []);
    if (isStopped) return "done";
    awaitingReview.set(queue.length);
    const [next] = queue;
    if (!next) return "done";
    try {
      if (!(await ask(key, next.result, next.at))) return "again";
    } catch (error) {
      if (isUnanswered(error)) {
        awaitingReview.set(0);
        return "done";
      }
    }
    settled.add(`${key} ${next.result}`);
    queue.shift();
    return "again";
  }

  const stop = poll(step, ASK_EVERY);
  return () => {
    isStopped = true;
    stop();
    awaitingReview.set(0);
  };
}
