/** Whether this browser can play with no network. */
import { enginePath, root } from "../app/site";
import { Store } from "../ui";
import { KEPT_PAGE } from "./names";

export const offline = new Store({
  /** Whether a whole release is cached, including its engine. */
  ready: false,
  /** The fraction of the release that has arrived, during a download. */
  progress: null as number | null,
  /** How many requests are waiting for the engine. */
  waiting: 0,
  /** Why the engine can't be fetched or started. */
  problem: "",
  /** Whether the only cached engine is an earlier release's, which this page can't use. */
  outdated: false,
});

/** Only a secure origin has a service worker, and not every server has an engine. */
export const canKeep: boolean = enginePath !== null && "serviceWorker" in navigator;

/** Settles once `ready` is known. */
export const known: Promise<void> = lookUp();

async function lookUp(): Promise<void> {
  if (!globalThis.navigator?.serviceWorker) return;
  const page = await caches.match(new URL(KEPT_PAGE, root)).catch(() => undefined);
  if (page && (await navigator.serviceWorker.getRegistration())?.active) {
    offline.patch({ ready: true });
  }
}
