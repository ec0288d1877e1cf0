import { useLayoutEffect } from "preact/hooks";

const users = new Map<string, number>();

/**
 * Sets `data-NAME` on the root element while the component is shown. `:root:has(…)` would do the
 * same, but then the browser restyles much of the page whenever any element is added.
 */
export function useRootFlag(name: string): void {
  useLayoutEffect(() => {
    function count(change: number) {
      const total = (users.get(name) ?? 0) + change;
      users.set(name, total);
      document.documentElement.toggleAttribute(`data-${name}`, total > 0);
    }
    count(1);
    return () => count(-1);
  }, [name]);
}
