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
 * Keeps the focus on the screen when the card or button that has it goes, whoever's move took it.
 *
 * Call the result on making a move, and once `settled` the focus goes to the next thing to do,
 * unless the player has taken it off the screen meanwhile.
 */
export function useFocusKeeper(root: RefObject<HTMLElement>, settled: boolean): () => void {
  const owed = useRef(false);
  // Read before this render reaches the page, as browsers differ on the events for a removed element.
  const before = root.current?.contains(document.activeElement) ? document.activeElement : null;
  useLayoutEffect(() => {
    const screen = root.current;
    if (!screen) return;
    const fallen = () => document.activeElement === document.body;
    if (before instanceof HTMLElement && fallen() && !owed.current) {
      // A card that only moved along the hand loses the focus too.
      (before.isConnected ? before : nextStop(screen))?.focus({ preventScroll: true });
      owed.current = fallen();
    }
    if (!owed.current || !settled) return;
    owed.current = false;
    if (fallen() || screen.contains(document.activeElement)) {
      nextStop(screen)?.focus({ preventScroll: true });
    }
  });
  return () => {
    owed.current = true;
  };
}

function nextStop(screen: HTMLElement): HTMLElement | null | undefined {
  return NEXT_STOPS.map((selector) => screen.querySelector<HTMLElement>(selector)).find(Boolean);
}
