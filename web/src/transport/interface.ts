import type { Hello, LeanMessage, SocketMove } from "../wire";

/** A request to a runtime. It is plain data, so that it can be posted to a worker. */
export interface ApiRequest {
  method: "GET" | "POST" | "DELETE";
  /** Such as `/tables/abc/moves?since=3`. */
  path: string;
  token?: string | null;
  /** A JSON value, or a file that holds JSON. */
  body?: unknown;
  /** Requests that share a key take effect once. */
  key?: string;
  /** Sends the request to this device's runtime, although its path has no local id. */
  onDevice?: boolean;
  /** Whether it is a review that can't pause often. On this device it then gets its own worker. */
  isBlocking?: boolean;
  /** Whether the answer is a `TextFile`. */
  isFile?: boolean;
}

export interface TextFile {
  name: string;
  type: string;
  text: string;
}

/** A table's live messages. After a lost connection it reconnects by itself, until it is closed. */
export interface Feed {
  /** Does nothing while there is no connection. */
  send(message: Hello | SocketMove): void;
  reconnect(): void;
  close(): void;
}

export interface FeedListener {
  /** Called for every new connection, each of which needs a hello. */
  onOpen(): void;
  onMessage(message: LeanMessage): void;
  onLost(): void;
}

/**
 * Why a request failed. Only the first two come from the runtime, so only they may erase anything.
 *
 * - `absent`: the runtime says that the thing is not there.
 * - `refused`: the runtime gave any other refusal.
 * - `unreachable`: there is no connection, someone else answers at the address, or this device's
 *   engine or storage doesn't work.
 * - `slow`: no whole answer came in time.
 *
 * After the last two, the request may still have taken effect.
 */
export type Failure = "absent" | "refused" | "unreachable" | "slow";

/** A failed request. Its message is for the player. `status` is HTTP's, or 0 if no answer came. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
    readonly failure: Failure = failureFor(status),
  ) {
    super(message);
  }
}

function failureFor(status: number): Failure {
  if (status === 404) return "absent";
  // A 503 is a runtime that can't reach its storage.
  return status === 0 || status === 503 ? "unreachable" : "refused";
}
