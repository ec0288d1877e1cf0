import { useEffect, useState } from "preact/hooks";
import { t } from "../text";
import { transport } from "../transport/api";
import { Icon, useStore } from "../ui";

const RECHECK_EVERY = 3000;

/** Says so on every page, for as long as the network or the server is away. */
export function Offline() {
  const [online, setOnline] = useState(navigator.onLine);
  const answering = useStore(transport.reachable);

  useEffect(() => {
    const listening = new AbortController();
    for (const name of ["online", "offline"]) {
      addEventListener(name, () => setOnline(navigator.onLine), { signal: listening.signal });
    }
    // A page that came from the service worker has not yet heard from the server.
    if (navigator.serviceWorker?.controller) void transport.probe();
    return () => listening.abort();
  }, []);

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
