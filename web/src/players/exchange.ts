/** The one request that keeps this device's players in step with the server. It is safe to repeat. */
import { isStatic } from "../app/site";
import { failedWith, isUnanswered, randomKey } from "../transport/api";
import * as remote from "../transport/remote";
import { Store } from "../ui";
import type {
  DevicePlayers,
  JournalNews,
  JournalRequest,
  PlayerAccess,
  PlayerSummary,
} from "../wire";
import { deviceLabel } from "./deviceLabel";
import { cursorOf, type Fact, hasUnsent, journalChanges, receive, unsentFacts } from "./journal";
import { admit, erasePlayer, mergePlayers, setAside } from "./membership";
import {
  type Account,
  changePlayer,
  type Player,
  playerAt,
  players,
  shutOutPlayers,
} from "./roster";

const RETRY_AFTER = 15_000;
/** Enough for the longest journal to come and go. It stops a server that never settles. */
const MOST_ROUNDS = 1000;
const ONE_TRY = { retries: false };

/** What the server last said of each player, by key. Null if it doesn't know their token. */
export const serverStates = new Store<Record<string, PlayerSummary | null | undefined>>({});

/** Null if the player has none, or the server doesn't know it. */
export const accountOf = (player: Player | undefined): Account | null =>
  (player && serverStates.get()[player.key] !== null && player.account) || null;

let queue: Promise<unknown> = Promise.resolve();
let next: Promise<boolean> | undefined;
let hasHeard = false;
let isExchanging = false;
let retry = 0;

/** Runs after any exchange that is under way, so that its answer can't undo this work. */
export function betweenExchanges<T>(work: () => Promise<T>): Promise<T> {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

/** Settles after a whole exchange that began after the call. False if the server didn't answer. */
export function exchange(): Promise<boolean> {
  if (isStatic) return Promise.resolve(false);
  next ??= betweenExchanges(async () => {
    next = undefined;
    clearTimeout(retry);
    const isDone = await exchangeAll().catch((error) => {
      if (!isUnanswered(error) && !failedWith(error, 409, 413, 429)) reportError(error);
      return false;
    });
    if (!isDone) retry = setTimeout(exchange, RETRY_AFTER);
    return isDone;
  });
  return next;
}

/** Settles once the browser's cookies have been asked for players whom its storage has lost. */
export const heard = async (): Promise<boolean> => hasHeard || exchange();

export function startExchanging(): void {
  if (isStatic) return;
  void exchange();
  addEventListener("online", exchange);
  document.addEventListener("visibilitychange", () => document.hidden || exchange());
  let wasReachable = remote.reachable.get();
  remote.reachable.subscribe(() => {
    if (remote.reachable.get() && !wasReachable) void exchange();
    wasReachable = remote.reachable.get();
  });
  // A game that began offline may end while the server is there.
  journalChanges.subscribe(async () => {
    const isIdle = () => remote.reachable.get() && !isExchanging;
    const unsent = isIdle()
      ? await Promise.all(players.get().map(({ key }) => hasUnsent(key)))
      : [];
    if (unsent.includes(true) && isIdle()) void exchange();
  });
}

async function exchangeAll(): Promise<boolean> {
  if (!navigator.onLine) return false;
  isExchanging = true;
  try {
    for (const { key, request } of players.get()) if (request) await createAccount(key, ONE_TRY);
    const paused = new Set<string>();
    for (let round = 0; round < MOST_ROUNDS && (await exchangeOnce(paused)); round++);
    return paused.size === 0;
  } finally {
    isExchanging = false;
  }
}

/** The keys of the players whose journal the server is still sending. */
const behind = new Set<string>();

/** True if there is more to do. `paused` has the players whose facts the server won't take now. */
async function exchangeOnce(paused: Set<string>): Promise<boolean> {
  const everyone = players.get();
  const own = await Promise.all(everyone.map((player) => requestFor(player, paused)));
  const others = [
    ...everyone.flatMap(({ spares = [] }) => spares),
    ...shutOutPlayers().map((each) => each.account),
  ];
  const journals = [
    ...own.flatMap((each) => each ?? []),
    ...others.map(({ token }) => ({ token })),
  ];
  const answer = await remote.request<DevicePlayers>(
    { method: "POST", path: "/device/players", body: { journals } },
    ONE_TRY,
  );
  const news = new Map(journals.map(({ token }, index) => [token, answer.journals[index]]));
  let again = false;
  for (const [index, player] of everyone.entries()) {
    const asked = own[index];
    if (asked) again = (await settle(player, asked, news, paused)) || again;
  }
  for (const { key, account } of shutOutPlayers()) {
    if (news.get(account.token)?.status === "deleted") await erasePlayer(key);
  }
  for (const access of answer.players)
    if (!news.has(access.token)) again = (await admit(access)).isNew || again;
  hasHeard = true;
  for (const player of players.get()) {
    // Someone who has only looked around is not stored on the server.
    if (accountOf(player) || !(await hasUnsent(player.key))) continue;
    await createAccount(player.key, ONE_TRY);
    again = true;
  }
  return again;
}

async function requestFor({ key, account }: Player, paused: Set<string>) {
  if (!account) return undefined;
  const cursor = await cursorOf(key, account.id);
  // Until the server's journal has all come, this device can't tell what it lacks.
  const maySend = cursor !== undefined && !behind.has(key) && !paused.has(key);
  return {
    token: account.token,
    cursor: cursor ?? "",
    facts: maySend ? await unsentFacts(key) : [],
  };
}

/** Acts on what the server says of one player's tokens. True if it takes another request. */
async function settle(
  { key, account, spares = [] }: Player,
  asked: JournalRequest & { facts: Fact[] },
  answers: Map<string, JournalNews | undefined>,
  paused: Set<string>,
): Promise<boolean> {
  // Another tab may have changed the player meanwhile.
  if (!account || playerAt(key)?.account?.token !== account.token) return true;
  const all = [account, ...spares].map((each) => ({ ...each, news: answers.get(each.token) }));
  const saying = (status: JournalNews["status"]) =>
    all.filter(({ news }) => news?.status === status);
  const [good, ...others] = saying("ok");
  const lost =
    saying("shut_out")[0] ?? (good || saying("unknown")[0] ? undefined : saying("left")[0]);
  if (saying("deleted")[0]) await erasePlayer(key, "told");
  else if (lost) await setAside(key, { id: lost.id, token: lost.token });
  if (!playerAt(key)) return false;

  const kept = [...saying("ok"), ...saying("unknown")];
  const [active, ...rest] = kept.map(({ id, token, news }) => ({
    id: news?.player?.id ?? id,
    token,
  }));
  changePlayer(key, { account: active, spares: rest.length > 0 ? rest : undefined });
  const { player: summary = null } = good?.news ?? {};
  serverStates.patch({ [key]: summary });
  if (!good?.news || !summary || !active) return false;
  if (active.token !== account.token || active.id !== account.id) return true;

  const twin = players.get().find((each) => each.key !== key && each.account?.id === active.id);
  if (twin) return mergePlayers(key, twin.key).then(() => true);
  const [other] = others;
  if (other?.news && (await unite(active, { ...other, news: other.news }))) return true;

  const { facts, cursor, more, restarted, refused, postponed } = good.news;
  const isFromStart = restarted || asked.cursor === "";
  if (cursor !== asked.cursor || facts.length > 0 || refused.length > 0) {
    const ids = refused.flatMap((place) => asked.facts[place]?.id ?? []);
    await receive(key, active.id, {
      facts: facts as Fact[],
      cursor: cursor ?? "",
      refused: ids,
      isFromStart,
    });
  }
  behind[more ? "add" : "delete"](key);
  if (postponed) paused.add(key);
  if (more) return true;
  if ((await unsentFacts(key)).length > 0) return !paused.has(key);
  if (playerAt(key)?.journaled)
    changePlayer(key, { name: summary.name ?? "", face: summary.face ?? playerAt(key)?.face });
  return false;
}

/** One player has two working tokens here, as after a merge or a restored backup. One is enough. */
async function unite(own: Account, other: Account & { news: JournalNews }): Promise<boolean> {
  const { id = other.id } = other.news.player ?? {};
  const { token } = other;
  const asked =
    id === own.id
      ? ({ method: "DELETE", path: `/players/${id}/devices/${other.news.device}`, token } as const)
      : ({
          method: "POST",
          path: `/players/${id}/merges`,
          token,
          body: { token: own.token },
        } as const);
  // A merge is refused while both sit at one table, and is tried again at the next exchange.
  return remote.request(asked, ONE_TRY).then(
    () => true,
    (error) => {
      if (!failedWith(error, 401, 404, 409)) throw error;
      return false;
    },
  );
}

/** Gives the player a new account. Any that the server didn't know stays, as a spare. */
export async function createAccount(key: string, patience: remote.Patience): Promise<void> {
  const player = playerAt(key);
  if (!player) return;
  const body = { name: player.name || null, face: player.face, label: deviceLabel() };
  const request = player.request ?? { key: randomKey(), body };
  changePlayer(key, { request });
  const { id, token } = await remote
    .request<PlayerAccess>({ method: "POST", path: "/players", ...request }, patience)
    .catch((error) => {
      if (failedWith(error, 422)) changePlayer(key, { request: undefined });
      throw error;
    });
  const { account, spares = [] } = playerAt(key) ?? {};
  const earlier = [...(account && account.token !== token ? [account] : []), ...spares].slice(0, 2);
  changePlayer(key, { account: { id, token }, spares: earlier[0] && earlier, request: undefined });
  serverStates.patch({ [key]: undefined });
}
