/** The browser has one subscription, which the server keeps for each player who asks. */
import { accountOf, players, requireAccount } from "../players";
import { LOCALE, t } from "../text";
import { get, post, request } from "../transport/api";
import type { Subscribe } from "../wire";
import { asked, isAnyAsking } from "./state";

/** A browser that can't reach its push service may never answer. */
const PATIENCE = 20_000;

const pathOf = (id: string) => `/players/${id}/notifications` as const;
const pushManager = async () => (await navigator.serviceWorker.ready).pushManager;

export async function turnOn(player: string): Promise<void> {
  // Safari asks only during the tap itself, so nothing may be awaited before this.
  const permission = await Notification.requestPermission();
  if (permission === "denied") throw new Error(t("notify-blocked"));
  if (permission !== "granted") return;
  await register(player);
  asked.patch({ [player]: true });
}

export async function turnOff(player: string): Promise<void> {
  const known = accountOf(players.get().find(({ key }) => key === player));
  if (known) await request({ method: "DELETE", path: pathOf(known.id), token: known.token });
  asked.patch({ [player]: undefined });
  if (!isAnyAsking()) await (await (await pushManager()).getSubscription())?.unsubscribe();
}

export async function renew(): Promise<void> {
  if (Notification.permission !== "granted") return;
  for (const { key } of players.get()) if (asked.get()[key]) await register(key).catch(() => {});
}

async function register(player: string): Promise<void> {
  const { id, token } = await requireAccount(player);
  const { key } = await get(pathOf(id), token);
  const late = new Promise<never>((_, fail) => setTimeout(fail, PATIENCE));
  const subscription = await Promise.race([subscribe(key), late]).catch((cause) => {
    throw new Error(t("notify-no-service"), { cause });
  });
  const { p256dh = "", auth = "" } = subscription.toJSON().keys ?? {};
  const body: Subscribe = { endpoint: subscription.endpoint, p256dh, auth, language: LOCALE };
  await post(pathOf(id), body, token);
}

async function subscribe(key: string): Promise<PushSubscription> {
  const text = atob(key.replaceAll("-", "+").replaceAll("_", "/"));
  const applicationServerKey = Uint8Array.from(text, (letter) => letter.charCodeAt(0));
  const manager = await pushManager();
  const old = await manager.getSubscription();
  // A server that restarted with an empty database has a new key.
  const oldKey = new Uint8Array(old?.options.applicationServerKey ?? []);
  if (old && String(oldKey) !== String(applicationServerKey)) await old.unsubscribe();
  return manager.subscribe({ userVisibleOnly: true, applicationServerKey });
}
