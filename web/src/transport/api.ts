/** The page's only way to the runtime, which is at a server or in a worker on this device. */
import { isStatic } from "../app/site";
import { known, offline } from "../offline/state";
import { t } from "../text";
import type { NewTable } from "../wire";
import { ApiError, type ApiRequest, type Failure, type Feed, type FeedListener } from "./interface";
import * as remote from "./remote";
import type { Answer, Body, Method, Routed, RouteRequest } from "./routes";

/** Requests that name nothing stored yet, so that either runtime can answer them. */
const EITHER = /^\/(tables|replays|names|(tutorials|puzzles)\/\w+)$/;

const local = () => import("./local");

/** Whether a table or a replay, or a path that names one, is kept on this device. */
export const isLocal = (idOrPath: string): boolean => /^(\/\w+\/)?local-/.test(idOrPath);

export const isServerAway = (): boolean => !remote.reachable.get();

/** Friends can't join what is on this device, so such a table waits for a slow server. */
const isForFriends = ({ path, body }: ApiRequest): boolean =>
  path === "/tables" && (body as NewTable).wait_for_host === true;

export const request = <M extends Method, const P extends string>(asked: RouteRequest<M, P>) =>
  send<Answer<M, P>>(asked);

/**
 * Like `request`, for a caller that has already checked the route. Anything new is created at the
 * server if it answers, so that friends can join and results count.
 */
export async function send<T>(asked: ApiRequest): Promise<T> {
  const { path, onDevice = isLocal(path) } = asked;
  const here = async () => (await local()).request<T>(asked);
  if (onDevice) return here();
  if (EITHER.test(path)) {
    return atEither((patience) => remote.send(asked, patience), here, !isForFriends(asked));
  }
  if (isStatic) throw new ApiError(t("transport-no-server"), 501);
  return remote.send(asked);
}

/** Asks the server, or else this device's runtime if cached. `hurry` skips a slow server. */
export async function atEither<T>(
  atServer: (patience: remote.Patience) => Promise<T>,
  onDevice: () => Promise<T>,
  hurry = true,
): Promise<T> {
  if (isStatic) return onDevice();
  await known;
  if (!offline.get().ready) return atServer({});
  try {
    const isHopeless = isServerAway() || (hurry && remote.slow.get());
    if (!isHopeless) return await atServer({ retries: false, hurry });
  } catch (error) {
    if (!(hurry ? isUnanswered(error) : failureOf(error) === "unreachable")) throw error;
  }
  return onDevice();
}

/** Opens a table's feed. The listener is never called before this returns. */
export function follow(id: string, listener: FeedListener): Feed {
  if (!isStatic && !isLocal(id)) return remote.follow(id, listener);
  const feed = local().then((module) => module.follow(id, listener));
  return {
    send: (message) => void feed.then((opened) => opened.send(message)),
    reconnect: () => void feed.then((opened) => opened.reconnect()),
    close: () => void feed.then((opened) => opened.close()),
  };
}

/** Starts the engine before the first press, if it is cached and there is no server to use. */
export function warmUp(): void {
  let isWarm = false;
  function check() {
    if (isWarm || !offline.get().ready || !(isStatic || isServerAway())) return;
    isWarm = true;
    local()
      .then((module) => module.start())
      .catch(() => {});
  }
  offline.subscribe(check);
  remote.reachable.subscribe(check);
}

export const get = <const P extends string>(path: P & Routed<"GET", P>, token?: string | null) =>
  send<Answer<"GET", P>>({ method: "GET", path, token });

/** Every try carries the same key, so a lost reply never doubles a move or costs a seat. */
export const post = <const P extends string>(
  path: P & Routed<"POST", P>,
  body: Body<P>,
  token?: string | null,
  key = randomKey(),
) => send<Answer<"POST", P>>({ method: "POST", path, token, body, key });

/** Returns why a request failed, or null for an error that did not come from a request. */
export const failureOf = (error: unknown): Failure | null =>
  error instanceof ApiError ? error.failure : null;

/** The runtime itself says that the thing is not there. */
export const isAbsent = (error: unknown): boolean => failureOf(error) === "absent";

/** The runtime can't be reached, or is slow. Keep everything, and try again later. */
export const isUnanswered = (error: unknown): boolean =>
  failureOf(error) === "unreachable" || failureOf(error) === "slow";

export const failedWith = (error: unknown, ...statuses: number[]): boolean =>
  error instanceof ApiError && statuses.includes(error.status);

/** Unlike `crypto.randomUUID`, this works on the plain HTTP of home Wi-Fi. */
export function randomKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
