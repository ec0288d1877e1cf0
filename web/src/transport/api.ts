import { ApiError, type Transport } from "./interface";
import { remote } from "./remote";

export const transport: Transport = remote;

export const get = <T>(path: string, token?: string | null): Promise<T> =>
  transport.request({ method: "GET", path, token });

/** Every try carries the same key, so a lost reply never doubles a move or costs a seat. */
export const post = <T>(path: string, body: unknown, token?: string | null, key = randomKey()) =>
  transport.request<T>({ method: "POST", path, token, body, key });

export const failedWith = (error: unknown, ...statuses: number[]): boolean =>
  error instanceof ApiError && statuses.includes(error.status);

/** Unlike `crypto.randomUUID`, this works on the plain HTTP of home Wi-Fi. */
export function randomKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
