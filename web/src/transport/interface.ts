import type { Store } from "../ui";
import type { Hello, LeanMessage, SocketMove } from "../wire";

/** The page's only way to the runtime. All that crosses it is plain data, as a worker needs. */
export interface Transport {
  /** Gives the answer, or throws an `ApiError`. */
  request<T>(request: ApiRequest): Promise<T>;
  /** Opens the feed at a table's `live` path. The listener is never called before this returns. */
  follow(path: string, listener: FeedListener): Feed;
  /** The `href` of a link that downloads the file at `path`. */
  fileUrl(path: string): string;
  /** False from a request that got no answer until the next that does. */
  reachable: Store<boolean>;
  /** Brings `reachable` up to date. */
  probe(): Promise<void>;
}

export interface ApiRequest {
  method: "GET" | "POST";
  /** Such as `/tables/abc/moves?since=3`. */
  path: string;
  token?: string | null;
  /** JSON, or a file of it. */
  body?: unknown;
  /** Requests that share a key take effect once. */
  key?: string;
}

/** A table's live messages. After a loss it reconnects by itself, until it is closed. */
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

/** Its message is a sentence for the player. `status` is HTTP's, or 0 if no answer came. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}
