import { useEffect } from "preact/hooks";
import { t } from "../text";
import { transport } from "../transport/api";
import { Icon, Store, useStore } from "../ui";

const RECHECK_EVERY = 3000;

const hasNetwork = new Store(navigator.onLine);
for (const name of ["online", "offline"])
  addEventListener(name, () => hasNetwork.set(navigator.onLine));

/** Says so on every page, for as long as the network or the server is away. */
export function Offline() {
  const online = useStore(hasNetwork);
  const answering = useStore(transport.reachable);

  // A page that came from the service worker has not yet heard from the server.
  useEffect(() => void (navigator.serviceWorker?.controller && transport.probe()), []);

  useEffect(() => {
    if (answering) return;
    const timer = setInterval(() => transport.probe(), RECHECK_EVERY);
    return () => clearInterval(timer);
  }, [answering]);

  return (
    <div class="offline" aria-live="polite">
      {!(online && answering) && (
        <p>
          <Icon name="wifi" />
          {online ? t("app-server-away") : t("app-offline")}
        </p>
      )}
    </div>
  );
}
