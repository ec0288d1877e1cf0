import { useEffect } from "preact/hooks";

/** Keeps the screen on while `wanted`. Plain HTTP has no such lock, and a low battery refuses it. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    let held: Promise<WakeLockSentinel> | undefined;
    const release = () => held?.then((lock) => lock.release()).catch(() => {});
    // The browser releases the lock whenever the page is hidden.
    function follow() {
      release();
      held = document.hidden ? undefined : navigator.wakeLock?.request("screen");
      held?.catch(() => {});
    }
    follow();
    document.addEventListener("visibilitychange", follow);
    return () => {
      document.removeEventListener("visibilitychange", follow);
      release();
    };
  }, [wanted]);
}
