import { isStatic, root } from "../app/site";
import { language } from "../text";
import { canKeep, known, offline } from "./state";

/** Downloads this release's files that are not cached yet. A failure is stored in `offline`. */
export const keep = (): Promise<unknown> =>
  import("./keep").then((module) => module.fetchRelease()).catch(() => {});

/** Starts caching for a feature that needs the engine offline, unless data saver is on. */
export function keepUnasked(): void {
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  if (canKeep && !connection?.saveData) void keep();
}

export function startOffline(): void {
  offline.subscribe(() => {
    if (offline.get().ready) document.documentElement.dataset.offline = "ready";
  });
  navigator.serviceWorker
    ?.register(new URL(language === "en" ? "sw.js" : `sw.js?language=${language}`, root))
    .catch(() => {});
  if (!canKeep) return;
  addEventListener("appinstalled", keep);
  // An app that Safari has installed has its own storage, and gets no `appinstalled` event.
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  const keepIfWanted = () =>
    offline.get().ready || isInstalled ? keep() : isStatic && keepUnasked();
  void known.then(keepIfWanted);
  addEventListener("online", keepIfWanted);
}
