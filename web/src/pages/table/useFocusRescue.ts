import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

export function useFocusOnMount(): RefObject<HTMLElement> {
  const ref = useRef<HTMLElement>(null);
  useEffect(() => ref.current?.focus({ preventScroll: true }), []);
  return ref;
}

/** If a change to the table removes the focused element, moves the focus to its container. */
export function useFocusRescue(): void {
  useEffect(() => {
    let path: HTMLElement[] = [];
    const remember = (event: Event) => {
      path = event.composedPath().filter((each) => each instanceof HTMLElement);
    };

    function rescue() {
      if (!path[0] || path[0].isConnected || document.activeElement !== document.body) return;
      const around = path.find((element) => element.isConnected);
      path = [];
      // A game's screen that is still there places the focus itself.
      if (around?.matches(".frame-table *")) return;
      const target =
        [...document.querySelectorAll<HTMLElement>("dialog[open]")].at(-1) ??
        around?.closest<HTMLElement>("main section") ??
        document.querySelector("main");
      if (!target) return;
      if (!target.matches("dialog, [tabindex]")) target.tabIndex = -1;
      target.focus({ preventScroll: true });
    }

    const observer = new MutationObserver(rescue);
    observer.observe(document.body, { childList: true, subtree: true });
    document.addEventListener("focusin", remember);
    return () => {
      observer.disconnect();
      document.removeEventListener("focusin", remember);
    };
  }, []);
}
