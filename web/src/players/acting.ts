/** Sends requests to a runtime as a player. */
import { isStatic } from "../app/site";
import { t } from "../text";
import { atEither, failedWith, randomKey, send } from "../transport/api";
import { ApiError, type ApiRequest } from "../transport/interface";
import * as remote from "../transport/remote";
import type { Answer, Body, Method, Routed } from "../transport/routes";
import { accountOf, betweenExchanges, createAccount, exchange, heard } from "./exchange";
import { hasUnsent, noteChange } from "./journal";
import { type Account, currentKey, currentPlayer, playerAt, tokenFor } from "./roster";

/**
 * Fixes the acting player's key at the start, as the current player may change before the end. It
 * is undefined for a new device's blank player, whom a player from a cookie may replace.
 */
function actor(key: string | undefined): string | undefined {
  const current = currentPlayer.get();
  return key ?? (current.name || current.account ? current.key : undefined);
}

/** The player's account, which is made if the server has none for them. */
export async function requireAccount(
  given?: string,
  patience: remote.Patience = {},
): Promise<Account> {
  if (isStatic) throw new ApiError(t("transport-no-server"), 501);
  const key = actor(given);
  const find = () => accountOf(playerAt(key ?? currentKey()));
  // The server may know a forgotten account again, as when its right database is put back.
  if (playerAt(key)?.account && !find()) await exchange();
  // The browser's cookies may identify this player, so check them before creating an account.
  if (!find() && !(await heard()) && !(await heard()))
    throw new ApiError(t("transport-unreachable"), 0);
  if (!find()) {
    await betweenExchanges(async () => find() ?? createAccount(key ?? currentKey(), patience));
    const sending = exchange();
    // A server that has lost the player needs their journal before it can answer for them.
    if (playerAt(key ?? currentKey())?.spares) await sending;
  }
  const account = find();
  if (!account) throw new ApiError(t("player-gone"), 401);
  return account;
}

export interface Acting extends Partial<Omit<ApiRequest, "path" | "token" | "onDevice">> {
  /** The key of the player. */
  as?: string;
  /** Which runtime to ask. By default, the server if it answers, and otherwise this device. */
  at?: "server" | "device";
  /** True to wait for a slow server, and not fall back on this device. */
  patient?: boolean;
  /** True if the request can make no fact. */
  readOnly?: boolean;
}

export type ActingAt<M extends Method, P extends string> = Acting & { method?: M; body?: Body<P> };

/** Sends a request as a player, whose id replaces `{id}`. New facts reach the cache soon after. */
export const act = <const P extends string, M extends Method = "POST">(
  path: P & Routed<NoInfer<M>, P>,
  acting?: ActingAt<M, P>,
) => sendAsPlayer<Answer<M, P>>(path, acting);

/** Like `act`, for a caller that has already checked the route. */
export async function sendAsPlayer<T>(path: string, acting: Acting = {}): Promise<T> {
  const { as: given, at, patient, method = "POST", readOnly = method === "GET", ...rest } = acting;
  const as = actor(given);
  const asked = { method, key: method === "POST" ? randomKey() : undefined, ...rest };
  const player = () => playerAt(as ?? currentKey());

  async function onDevice(): Promise<T> {
    const own = player();
    if (!own) throw new ApiError(t("player-gone"), 401);
    const token = tokenFor(own, true);
    const answer = await send<T>({
      ...asked,
      path: path.replace("{id}", own.key),
      token,
      onDevice: true,
    });
    if (!readOnly) noteChange();
    return answer;
  }

  async function atServer(patience: remote.Patience): Promise<T> {
    const answer = await withAccount(as, patience, async ({ id, token }) => {
      // Send any offline facts first, or the server would answer without them.
      if (await hasUnsent(as ?? currentKey())) await exchange();
      const own = { ...asked, path: path.replace("{id}", id), token: `player.${token}` };
      return remote.send<T>(own, patience);
    });
    if (!readOnly) void exchange();
    return answer;
  }

  if (at === "device") return onDevice();
  return at === "server" ? atServer({}) : atEither(atServer, onDevice, !patient);
}

/** Tries once more if the player's account has changed, as after a merge or a restored backup. */
export async function withAccount<T>(
  key: string | undefined,
  patience: remote.Patience,
  use: (account: Account) => Promise<T>,
): Promise<T> {
  const account = await requireAccount(key, patience);
  const own = key ?? currentKey();
  return use(account).catch(async (error) => {
    if (!failedWith(error, 401, 403)) throw error;
    await exchange();
    const now = playerAt(own) && (await requireAccount(own, patience));
    if (!now || (now.id === account.id && now.token === account.token)) throw error;
    return use(now);
  });
}
