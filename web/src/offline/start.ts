import { isStatic, root } from "../app/site";
import { language } from "../text";
import { canKeep, known, offline } from "./state";

/** Fetches whatever of this release is not kept yet. A failure is left in `offline`. */
export const keep = (): Promise<unknown> =>
  import("./keep").then((module) => module.fetchRelease()).catch(() => {});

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
  // A static site is no use without the engine, but a player who saves data is asked first.
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  const isNeeded = isStatic && !connection?.saveData;
  const keepIfWanted = () => (offline.get().ready || isInstalled || isNeeded) && keep();
  void known.then(keepIfWanted);
  addEventListener("online", keepIfWanted);
}
