/** The runtime on the server that sent this page, over HTTP and a WebSocket. */
import { root } from "../app/site";
import { language, t } from "../text";
import { Store } from "../ui";
import {
  ApiError,
  type ApiRequest,
  type Feed,
  type FeedListener,
  type TextFile,
} from "./interface";
import type { Answer, Method, RouteRequest } from "./routes";
import { Socket } from "./socket";

const RETRY_PAUSES = [300, 700, 1500, 2500, 3000, 3000];
/** A dead connection looks slow, so a request that times out is sent once more, for longer. */
const TIMEOUTS = [10_000, 20_000];
/** How long a request waits if this device can answer it just as well. */
const HURRIED_TIMEOUT = 2500;
/** A server that is silent for this long counts as unreachable, and no longer as slow. */
const PROBE_TIMEOUT = 30_000;
/** The server puts this header on every answer. A proxy's or a hotspot's own pages lack it. */
const OWN_HEADER = "Cowcards-Server";

const urlOf = (path: string): string => `${root.href}api${path}`;

/** Becomes false when a request can't reach the server, and true when a later request can. */
export const reachable = new Store(true);
/** Becomes true when a request times out, and false when a later request is answered promptly. */
export const slow = new Store(false);

let probing: Promise<unknown> | undefined;

/** Brings `reachable` and `slow` up to date. */
export async function probe(): Promise<void> {
  probing ??= attempt(`${root.href}healthz`, {}, PROBE_TIMEOUT).then((answer) => {
    reachable.set(typeof answer !== "string");
    probing = undefined;
  });
  await probing;
}

export function follow(id: string, listener: FeedListener): Feed {
  const url = urlOf(`/tables/${encodeURIComponent(id)}/live`).replace(/^http/, "ws");
  return new Socket(url, {
    ...listener,
    onLost() {
      // A socket never says why it closed, so check whether the server is reachable.
      if (reachable.get()) void probe();
      listener.onLost();
    },
  });
}

export interface Patience {
  /** False to give up at once if the server can't be reached. */
  retries?: boolean;
  /** True to give up soon if the server is slow. */
  hurry?: boolean;
}

/** Resolves to the answer, or throws an `ApiError`. */
export const request = <M extends Method, const P extends string>(
  asked: RouteRequest<M, P>,
  patience?: Patience,
) => send<Answer<M, P>>(asked, patience);

/** Like `request`, for a caller that has already checked the route. */
export async function send<T>(asked: ApiRequest, patience: Patience = {}): Promise<T> {
  const { method, path, token, body, key } = asked;
  const headers = new Headers({ "Accept-Language": language });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (key) headers.set("Idempotency-Key", key);
  if (method === "POST") headers.set("Content-Type", "application/json");
  const init = { method, headers, body: body instanceof Blob ? body : JSON.stringify(body) };
  const pauses = patience.retries === false ? [] : [...RETRY_PAUSES];
  const timeouts = patience.hurry ? [HURRIED_TIMEOUT] : [...TIMEOUTS];

  for (let timeout = timeouts.shift(); timeout; ) {
    const answer = await attempt(urlOf(path), init, timeout, asked.isFile);
    if (answer === "slow") {
      timeout = timeouts.shift();
      continue;
    }
    if (answer === "unreachable") {
      // One lost request doesn't yet count as being offline.
      if (pauses.length < RETRY_PAUSES.length) reachable.set(false);
    } else {
      reachable.set(true);
      if (answer.status < 400) return answer.json;
      if (answer.status !== 503) throw refusalOf(answer);
    }
    const pause = pauses.shift();
    if (!pause) {
      throw new ApiError(
        answer === "unreachable" ? t("transport-unreachable") : refusalOf(answer).message,
        0,
      );
    }
    await new Promise((resume) => setTimeout(resume, pause));
  }
  throw new ApiError(t("transport-slow"), 0, "slow");
}

function refusalOf({ status, json }: { status: number; json: { detail?: unknown } | null }) {
  const detail = json?.detail;
  return new ApiError(
    typeof detail === "string" ? detail : t("transport-error", { status }),
    status,
  );
}

/** Fetches once. Resolves to the server's complete answer, or to the reason why there is none. */
async function attempt(url: string, init: RequestInit, timeout: number, isFile = false) {
  const signal = AbortSignal.timeout(timeout);
  const began = performance.now();
  try {
    const response = await fetch(url, { ...init, signal });
    const { status, headers } = response;
    // A proxy refuses a large upload itself, and sending it again would not help.
    if (!headers.has(OWN_HEADER)) return status === 413 ? { status, json: null } : "unreachable";
    const isJson = status !== 204 && headers.get("Content-Type")?.includes("json");
    const json = await (isFile && response.ok ? fileIn(response) : isJson ? response.json() : null);
    if (performance.now() - began < HURRIED_TIMEOUT) slow.set(false);
    return { status, json };
  } catch {
    if (!signal.aborted) return "unreachable";
    slow.set(true);
    return "slow";
  }
}

async function fileIn(response: Response): Promise<TextFile> {
  const { headers } = response;
  // `response.text()` would drop the byte order mark, by which Excel knows a CSV file's encoding.
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  return {
    name: headers.get("Content-Disposition")?.match(/filename="(.*)"/)?.[1] ?? "",
    type: headers.get("Content-Type") ?? "",
    text: decoder.decode(await response.arrayBuffer()),
  };
}
