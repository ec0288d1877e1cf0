import { Store } from "../ui";

const RETRY_PAUSES = [300, 700, 1500, 2500, 3000, 3000];
const TIMEOUT = 10_000;
/** What a proxy answers while the server behind it restarts. */
const PASSING = [502, 503, 504];

/** False from a request that got no answer until the next that does. */
export const reachable = new Store(true);

/** Its message is a sentence for the player. `status` is 0 when the server never answered. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

export const failedWith = (error: unknown, ...statuses: number[]): boolean =>
  error instanceof ApiError && statuses.includes(error.status);

export const get = <T>(path: string, token?: string | null): Promise<T> =>
  request(path, token, { method: "GET" });

/** Every try carries one key, so a lost reply never doubles a move or costs a seat. */
export const post = <T>(path: string, body: unknown, token?: string | null): Promise<T> =>
  request(path, token, {
    method: "POST",
    headers: { "Content-Type": "application/json", "Idempotency-Key": randomKey() },
    body: body instanceof Blob ? body : JSON.stringify(body),
  });

async function request<T>(path: string, token: string | null | undefined, init: RequestInit) {
  const headers = new Headers(init.headers);
  if (token) headers.set("Authorization", `Bearer ${token}`);
  let detail = "The server can't be reached. Check your connection and try again.";

  for (const pause of [0, ...RETRY_PAUSES]) {
    if (pause) await new Promise((resume) => setTimeout(resume, pause));
    const answer = await attempt(`/api${path}`, { ...init, headers });
    // One lost request is no cause for alarm.
    if (answer || pause) reachable.set(answer !== null);
    if (!answer) continue;
    const { ok, status, json } = answer;
    if (ok) return json as T;
    if (typeof json?.detail === "string") detail = json.detail;
    else if (!PASSING.includes(status)) detail = `The server answered with error ${status}.`;
    if (!PASSING.includes(status)) throw new ApiError(detail, status);
  }
  throw new ApiError(detail, 0);
}

/** Null unless a whole answer came. */
async function attempt(url: string, init: RequestInit) {
  try {
    const response = await fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT) });
    const { ok, status } = response;
    const isJson = status !== 204 && response.headers.get("Content-Type")?.includes("json");
    return { ok, status, json: isJson ? await response.json() : null };
  } catch {
    return null;
  }
}

/** Unlike `crypto.randomUUID`, this works on the plain HTTP of home Wi-Fi. */
export function randomKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
