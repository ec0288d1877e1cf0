/** The one request that keeps this device's players in step with the server. It is safe to repeat. */
import { isStatic } from "../app/site";
import { failedWith, isUnanswered, randomKey } from "../transport/api";
import * as remote from "../transport/remote";
import { Store } from "../ui";
import type { JournalNews, PlayerSummary } from "../wire";
import { type Answers, followAccounts } from "./accounts";
import { deviceLabel } from "./deviceLabel";
import {
  cursorOf,
  type Fact,
  hasUnsent,
  journalChanges,
  keepOnlyUnsent,
  receive,
  unsentFacts,
} from "./journal";
import { admit, erasePlayer, recoverUnsent } from "./membership";
import {
  type Account,
  accountsOf,
  changePlayer,
  type Player,
  playerAt,
  players,
  setAccounts,
  shutOutPlayers,
} from "./roster";

const RETRY_AFTER = 15_000;
/** Enough rounds to sync the longest journal. The limit ends an exchange that never settles. */
const MOST_ROUNDS = 1000;
const MOST_SPARES = 2;
const ONE_TRY = { retries: false };

/** What the server last said of each player, by key. Null if it doesn't know their token. */
export const serverStates = new Store<Record<string, PlayerSummary | null | undefined>>({});

/** The player's account, or null if they have none or the server doesn't know it. */
export const accountOf = (player: Player | undefined): Account | null =>
  (player && serverStates.get()[player.key] !== null && player.account) || null;

let queue: Promise<unknown> = Promise.resolve();
let next: Promise<boolean> | undefined;
let hasHeard = false;
let isExchanging = false;
let retry = 0;

/** Runs `work` after any exchange in progress, whose answer could otherwise undo the work. */
export function betweenExchanges<T>(work: () => Promise<T>): Promise<T> {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

/** Runs a whole exchange that begins after this call. Resolves to false if the server is silent. */
export function exchange(): Promise<boolean> {
  if (isStatic) return Promise.resolve(false);
  next ??= betweenExchanges(async () => {
    next = undefined;
    clearTimeout(retry);
    const paused = new Set<string>();
    const isAnswered = await exchangeAll(paused).catch((error) => {
      if (!isUnanswered(error) && !failedWith(error, 409, 413, 429)) reportError(error);
      return false;
    });
    if (!isAnswered || paused.size > 0) retry = setTimeout(exchange, RETRY_AFTER);
    return isAnswered;
  });
  return next;
}

/** Resolves once the cookies have been checked for players that the browser's storage has lost. */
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
  // Send new facts at once, as a game that began offline may end while the server is reachable.
  journalChanges.subscribe(async () => {
    const isIdle = () => remote.reachable.get() && !isExchanging;
    const unsent = isIdle()
      ? await Promise.all(players.get().map(({ key }) => hasUnsent(key)))
      : [];
    if (unsent.includes(true) && isIdle()) void exchange();
  });
}

/** Adds to `paused` the keys of the players whose facts the server won't accept just now. */
async function exchangeAll(paused: Set<string>): Promise<boolean> {
  if (!navigator.onLine) return false;
  isExchanging = true;
  try {
    // First retry any account request whose answer was lost,
    // or its cookie would look like a new player.
    for (const { key, request } of players.get()) if (request) await enrol(key, paused);
    for (let round = 0; round < MOST_ROUNDS && (await exchangeOnce(paused)); round++);
    return true;
  } finally {
    isExchanging = false;
  }
}

/** A rate limit on new accounts must not hold up the players who already have an account. */
const enrol = (key: string, paused: Set<string>) =>
  createAccount(key, ONE_TRY).catch((error) => {
    if (!failedWith(error, 429)) throw error;
    paused.add(key);
  });

/** The keys of the players whose journal the server is still sending. */
const behind = new Set<string>();

/** Makes one request. Returns true if another request is needed. */
async function exchangeOnce(paused: Set<string>): Promise<boolean> {
  const requests = await Promise.all(players.get().map((player) => requestFor(player, paused)));
  const own = requests.flatMap((each) => each ?? []);
  const others = [
    ...own.flatMap(({ player }) => player.spares ?? []),
    ...shutOutPlayers().map((each) => each.account),
  ];
  const journals = [...own.map(({ sent }) => sent), ...others.map(({ token }) => ({ token }))];
  const answer = await remote.request(
    { method: "POST", path: "/device/players", body: { journals } },
    ONE_TRY,
  );
  const answers: Answers = new Map(journals.map(({ token }, at) => [token, answer.journals[at]]));
  let again = false;
  for (const asked of own) again = (await takeAnswer(asked, answers, paused)) || again;
  for (const { key, account } of shutOutPlayers()) {
    if (answers.get(account.token)?.status === "deleted") await erasePlayer(key);
    // The tab that learnt of the shutting out may have closed before it erased the player's facts.
    else await keepOnlyUnsent(key);
  }
  for (const access of answer.players)
    if (!answers.has(access.token)) again = (await admit(access)).isNew || again;
  again = (await recoverUnsent()) || again;
  hasHeard = true;
  for (const player of players.get()) {
    // Someone who has only looked around is not stored on the server.
    if (accountOf(player) || paused.has(player.key) || !(await hasUnsent(player.key))) continue;
    await enrol(player.key, paused);
    again = true;
  }
  return again;
}

/** One player's part of a request, with the player as they were when it was sent. */
interface PlayerRequest {
  player: Player;
  sent: { token: string; cursor: string; facts: Fact[] };
}

async function requestFor(player: Player, paused: Set<string>): Promise<PlayerRequest | undefined> {
  const { key, account } = player;
  if (!account) return undefined;
  const cursor = await cursorOf(key, account.id);
  // Until the server's whole journal has arrived,
  // this device can't tell which facts the server lacks.
  const maySend = cursor !== undefined && !behind.has(key) && !paused.has(key);
  const facts = maySend ? await unsentFacts(key) : [];
  return { player, sent: { token: account.token, cursor: cursor ?? "", facts } };
}

/** Applies one player's answer. Returns true if another request is needed. */
async function takeAnswer(
  asked: PlayerRequest,
  answers: Answers,
  paused: Set<string>,
): Promise<boolean> {
  const { key } = asked.player;
  const tokens = (player?: Player) => String(accountsOf(player).map(({ token }) => token));
  // Another tab, or a merge just now, may have changed the player.
  if (tokens(playerAt(key)) !== tokens(asked.player)) return true;
  if (await followAccounts(asked.player, answers)) return true;
  const news = answers.get(asked.sent.token);
  serverStates.patch({ [key]: news?.player ?? null });
  if (!news?.player) return false;

  await storeFacts(asked, news.player.id, news);
  behind[news.more ? "add" : "delete"](key);
  if (news.postponed) paused.add(key);
  if (news.more) return true;
  if ((await unsentFacts(key)).length > 0) return !paused.has(key);
  // Take the server's name only now, when the server has every rename that was made here.
  const [{ name, face }, player] = [news.player, playerAt(key)];
  // An edit made since the request is newer than this answer.
  if (player?.name !== asked.player.name || player.face !== asked.player.face) return true;
  if (player.journaled) changePlayer(key, { name: name ?? "", face: face ?? player.face });
  return false;
}

async function storeFacts(
  { player, sent }: PlayerRequest,
  id: string,
  news: JournalNews,
): Promise<void> {
  const { facts, cursor, restarted, refused } = news;
  if (cursor === sent.cursor && facts.length === 0 && refused.length === 0) return;
  await receive(player.key, id, {
    facts: facts as Fact[],
    cursor: cursor ?? "",
    refused: refused.flatMap((place) => sent.facts[place]?.id ?? []),
    isFromStart: restarted || sent.cursor === "",
  });
}

/** Gives the player a new account. Any account that the server didn't know is kept as a spare. */
export async function createAccount(key: string, patience: remote.Patience): Promise<void> {
  const player = playerAt(key);
  if (!player) return;
  const body = { name: player.name || null, face: player.face, label: deviceLabel() };
  const request = player.request ?? { key: randomKey(), body };
  changePlayer(key, { request });
  const { id, token } = await remote
    .request({ method: "POST", path: "/players", ...request }, patience)
    .catch((error) => {
      if (failedWith(error, 422)) changePlayer(key, { request: undefined });
      throw error;
    });
  // The last accounts are the oldest, which the original database is most likely to know.
  setAccounts(key, [{ id, token }, ...accountsOf(playerAt(key)).slice(-MOST_SPARES)]);
  changePlayer(key, { request: undefined });
  serverStates.patch({ [key]: undefined });
}
