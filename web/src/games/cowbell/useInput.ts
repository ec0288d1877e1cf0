import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

/** Whether the player's last input was a touch. Not every browser says so in the click event. */
export function useTouched(): { readonly current: boolean } {
  const touched = useRef(false);
  useEffect(() => {
    const listening = new AbortController();
    const how = { capture: true, signal: listening.signal };
    addEventListener("keydown", () => (touched.current = false), how);
    addEventListener("pointerdown", (e) => (touched.current = e.pointerType !== "mouse"), how);
    return () => listening.abort();
  }, []);
  return touched;
}

/** S skips ahead, unless a sheet is open. */
export function useSkipKey(skip: (() => void) | undefined): void {
  useLayoutEffect(() => {
    if (!skip) return;
    function onKeyDown({ key, ctrlKey, metaKey, altKey, repeat }: KeyboardEvent) {
      if (ctrlKey || metaKey || altKey || repeat || document.querySelector("dialog[open]")) return;
      if (key.toLowerCase() === "s") skip?.();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
}

const FOCUS_ORDER = [
  ".cb-picker [data-playable]",
  "[data-hand] [data-playable]",
  ".cb-main:not([aria-disabled], .cb-skip)",
  "[data-hand] [tabindex='0']",
  ".cb-main",
];
const UNPLAYABLE = "[data-card]:not([data-playable]), .cb-main[aria-disabled]";

/**
 * Keeps the focus on the game screen when the focused card or button is removed. Call the returned
 * function on making a move: once `settled`, the focus goes to the next thing to do, unless the
 * player has moved it elsewhere. When the player is `asked` to move, the focus also leaves any card
 * or button that can't be played.
 */
export function useMoveFocus(
  root: RefObject<HTMLElement>,
  settled: boolean,
  asked: boolean,
): () => void {
  const pending = useRef(false);
  // Read before this render reaches the page, as browsers differ on the events for a removed element.
  const before = root.current?.contains(document.activeElement) ? document.activeElement : null;
  useLayoutEffect(() => {
    const screen = root.current;
    if (!screen) return;
    const lost = () => document.activeElement === document.body;
    if (before instanceof HTMLElement && lost() && !pending.current) {
      // A card that only moved along the hand loses the focus too.
      (before.isConnected ? before : nextControl(screen))?.focus({ preventScroll: true });
      pending.current = lost();
    }
    if (!pending.current || !settled) return;
    pending.current = false;
    if (lost() || screen.contains(document.activeElement)) {
      nextControl(screen)?.focus({ preventScroll: true });
    }
  });
  useLayoutEffect(() => {
    if (asked && root.current && document.activeElement?.matches(UNPLAYABLE)) {
      nextControl(root.current)?.focus({ preventScroll: true });
    }
  }, [asked]);
  return () => {
    pending.current = true;
  };
}

function nextControl(screen: HTMLElement): HTMLElement | null | undefined {
  return FOCUS_ORDER.map((selector) => screen.querySelector<HTMLElement>(selector)).find(Boolean);
}
