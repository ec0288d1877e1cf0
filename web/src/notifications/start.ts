import { path } from "../app/router";
import { isAnyAsking } from "./state";

export function startNotifications(): void {
  // When a notification is pressed, the service worker asks each tab for its route.
  const { serviceWorker } = navigator;
  if (serviceWorker) serviceWorker.onmessage = ({ ports }) => ports[0]?.postMessage(path.get());
  // A browser may change its push address or its language, so each visit subscribes again.
  if (isAnyAsking()) import("./subscription").then(({ renew }) => renew()).catch(() => {});
}
