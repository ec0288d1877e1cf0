import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

type Way = "keyboard" | "mouse" | "touch";

/** How the player last did something. A click alone doesn't say, in every browser. */
export function useInputWay(): { readonly current: Way } {
  const way = useRef<Way>("mouse");
  useEffect(() => {
    const listening = new AbortController();
    const how = { capture: true, signal: listening.signal };
    addEventListener("keydown", () => (way.current = "keyboard"), how);
    addEventListener(
      "pointerdown",
      (event) => (way.current = event.pointerType === "mouse" ? "mouse" : "touch"),
      how,
    );
    return () => listening.abort();
  }, []);
  return way;
}

const NEXT_STOPS = [
  ".cb-picker [data-playable]",
  "[data-hand] [data-playable]",
  ".cb-main:not([aria-disabled])",
  "[data-hand] [tabindex='0']",
  ".cb-main",
];

/**
 * A played card takes the focus with it. Call the result on making a move, and once `settled` the
 * focus goes to the next thing to do, unless the player has taken it off the screen meanwhile.
 */
export function useFocusKeeper(root: RefObject<HTMLElement>, settled: boolean): () => void {
  const owed = useRef(false);
  useLayoutEffect(() => {
    if (!owed.current || !settled || !root.current) return;
    owed.current = false;
    const { activeElement, body } = document;
    if (activeElement !== body && !root.current.contains(activeElement)) return;
    const stops = NEXT_STOPS.map((selector) => root.current?.querySelector<HTMLElement>(selector));
    stops.find(Boolean)?.focus({ preventScroll: true });
  });
  return () => {
    owed.current = true;
  };
}
