import { useEffect } from "preact/hooks";
import { localItems } from "../../transport/localItems";

const IDLE_AFTER = 4000;

/** Someone who lingers on the home page has their latest games reviewed. */
export function useIdleReviews(key: string): void {
  useEffect(() => {
    let started: Promise<(() => void) | undefined> | undefined;
    async function start() {
      if ((await localItems.count("fact", key, "result/")) === 0) return;
      return (await import("../progress/reviewing")).reviewLatestGames(key);
    }
    const timer = setTimeout(() => {
      started = start().catch(() => undefined);
    }, IDLE_AFTER);
    return () => {
      clearTimeout(timer);
      void started?.then((stop) => stop?.());
    };
  }, [key]);
}
