import { useEffect } from "preact/hooks";
import { isAnyAsking } from "./state";

/** Closes a table's notifications while that table is visible. */
export function useDismissal(table: string): void {
  useEffect(() => {
    async function dismiss() {
      if (document.hidden || !isAnyAsking()) return;
      const registration = await navigator.serviceWorker.ready;
      for (const shown of await registration.getNotifications({ tag: table })) shown.close();
    }
    const tryDismiss = () => void dismiss().catch(() => {});
    tryDismiss();
    document.addEventListener("visibilitychange", tryDismiss);
    return () => document.removeEventListener("visibilitychange", tryDismiss);
  }, [table]);
}
