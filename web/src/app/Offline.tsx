import { useEffect } from "preact/hooks";
import { EngineProgress } from "../offline/KeepOffline";
import { OPEN_KEPT } from "../offline/names";
import { offline } from "../offline/state";
import { t } from "../text";
import { isLocal } from "../transport/api";
import { probe, reachable, slow } from "../transport/remote";
import { Button, classes, Icon, useStore } from "../ui";
import { loadRoute, path } from "./router";
import { isStatic } from "./site";

const RECHECK_EVERY = 3000;

/** Shows a notice when the server is unreachable, and the engine's download progress. */
export function Offline() {
  const { ready, progress, waiting, outdated } = useStore(offline);
  return (
    <>
      {!isStatic && <ServerAway canPlay={ready} />}
      {outdated && <KeptRelease />}
      {waiting > 0 && progress !== null && (
        <div class="engine-wait panel">
          <EngineProgress share={progress} />
        </div>
      )}
    </>
  );
}

/** Offers to open the cached older release, whose engine can play until the new engine arrives. */
function KeptRelease() {
  const route = useStore(path);
  if (route !== "/" && !isLocal(route)) return null;
  return (
    <div class="engine-wait panel stack tight">
      <p>{t("offline-outdated")}</p>
      <Button onClick={() => loadRoute(route + OPEN_KEPT)}>{t("offline-open-kept")}</Button>
    </div>
  );
}

function ServerAway({ canPlay }: { canPlay: boolean }) {
  const answering = useStore(reachable);
  const isSlow = useStore(slow);
  const route = useStore(path);
  const needsServer = !isLocal(route);

  useEffect(() => {
    const check = () => void probe();
    // A page served by the service worker has not yet contacted the server.
    if (navigator.serviceWorker?.controller) check();
    // A server on this very machine answers with no network at all.
    for (const name of ["online", "offline"]) addEventListener(name, check);
  }, []);

  useEffect(() => {
    if (answering && !isSlow) return;
    const timer = setInterval(probe, RECHECK_EVERY);
    return () => clearInterval(timer);
  }, [answering, isSlow]);

  const cause = navigator.onLine ? "app-server-away" : "app-offline";
  return (
    <div class={classes("offline", canPlay && "calm")} aria-live="polite">
      {!answering && needsServer && (
        <p>
          <Icon name="wifi" />
          {t(!canPlay ? cause : route === "/" ? "offline-on-device" : "app-offline")}
        </p>
      )}
    </div>
  );
}
