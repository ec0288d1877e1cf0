import { useLayoutEffect, useRef } from "preact/hooks";

const STEPS = [0.92, 0.84, 0.76, 0.68, 0.6, 0.5];

/** Shrinks the text of any column that overflows, since nobody scrolls a television. */
export function useShrinkToFit() {
  const ref = useRef<HTMLElement>(null);
  const fit = () => ref.current?.querySelectorAll<HTMLElement>(".big-split > *").forEach(shrink);
  useLayoutEffect(fit);
  useLayoutEffect(() => {
    const observer = new MutationObserver(fit);
    const changes = { subtree: true, childList: true, characterData: true };
    if (ref.current) observer.observe(ref.current, changes);
    return () => observer.disconnect();
  }, []);
  return ref;
}

function shrink(column: HTMLElement): void {
  column.style.fontSize = "";
  const usual = Number.parseFloat(getComputedStyle(column).fontSize);
  const last = column.lastElementChild;
  for (const step of STEPS) {
    // Unlike `scrollHeight`, these ignore animations.
    const bottom = last instanceof HTMLElement ? last.offsetTop + last.offsetHeight : 0;
    if (bottom <= column.clientHeight + 1) return;
    column.style.fontSize = `${usual * step}px`;
  }
}
