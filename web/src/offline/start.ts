import { isStatic, root } from "../app/site";
import { language } from "../text";
import { canKeep, known, offline } from "./state";

/** Fetches whatever of this release is not kept yet. A failure is left in `offline`. */
export const keep = (): Promise<unknown> =>
  import("./keep").then((module) => module.fetchRelease()).catch(() => {});

/** For what is no use offline without the engine. A player who saves data is asked first. */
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
  // An app that Safari has installed has storage of its own, and hears no `appinstalled`.
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  const keepIfWanted = () =>
    offline.get().ready || isInstalled ? keep() : isStatic && keepUnasked();
  void known.then(keepIfWanted);
  addEventListener("online", keepIfWanted);
}
