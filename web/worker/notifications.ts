/** Shows the server's notifications, which arrive already translated, and opens their tables. */
import type { NotificationData } from "../src/wire";

declare const self: ServiceWorkerGlobalScope;

/** Firefox lets a worker open a window only within a second of the click. */
const ANSWER_WITHIN = 500;

const addressOf = (path: string) => new URL(path, self.registration.scope).href;

self.addEventListener("push", (event) => {
  if (event.data) event.waitUntil(show(event.data.json()));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.tag));
});

/** Shows a notification, in place of any earlier notification about the same table. */
async function show({ title, body, language, table }: NotificationData): Promise<void> {
  // Safari doesn't replace a notification that has the same tag.
  const earlier = await self.registration.getNotifications().catch(() => []);
  for (const each of earlier) if (each.tag === table) each.close();
  const icon = addressOf("icon-192.png");
  const options = { body, lang: language, tag: table, renotify: true, icon };
  return self.registration.showNotification(title, options);
}

/** Focuses a tab that shows the table, or opens one. Other tabs may be mid-game, so they stay. */
async function openTable(id: string): Promise<unknown> {
  const route = `t/${encodeURIComponent(id)}`;
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const routes = await Promise.all(tabs.map(routeOf));
  const tab = tabs[routes.indexOf(`/${route}`)];
  return tab ? tab.focus() : self.clients.openWindow(addressOf(route));
}

/** Asks a tab for its route, as its `url` ignores `pushState`. A frozen tab gives null. */
function routeOf(tab: WindowClient): Promise<string | null> {
  const { port1, port2 } = new MessageChannel();
  tab.postMessage("route", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, ANSWER_WITHIN, null);
  });
}
