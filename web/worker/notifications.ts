/** Shows the server's notifications, which come in words, and opens the table that each is about. */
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

/** It takes the place of an earlier one about the same table. */
async function show({ title, body, language, table }: NotificationData): Promise<void> {
  // Safari doesn't replace a notification that has the same tag.
  const earlier = await self.registration.getNotifications().catch(() => []);
  for (const each of earlier) if (each.tag === table) each.close();
  const icon = addressOf("icon-192.png");
  const options = { body, lang: language, tag: table, renotify: true, icon };
  return self.registration.showNotification(title, options);
}

/** A tab at any other page is left alone, as it may be in the middle of a game. */
async function openTable(id: string): Promise<unknown> {
  const route = `t/${encodeURIComponent(id)}`;
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const routes = await Promise.all(tabs.map(routeOf));
  const tab = tabs[routes.indexOf(`/${route}`)];
  return tab ? tab.focus() : self.clients.openWindow(addressOf(route));
}

/** A tab's `url` ignores `pushState`, so the tab itself is asked. A frozen one gives null. */
function routeOf(tab: WindowClient): Promise<string | null> {
  const { port1, port2 } = new MessageChannel();
  tab.postMessage("route", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, ANSWER_WITHIN, null);
  });
}
