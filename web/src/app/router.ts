import { useEffect } from "preact/hooks";
import { Store } from "../ui";

export const path = new Store(location.pathname);

export function navigate(to: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", to);
  path.set(location.pathname);
  scrollTo(0, 0);
}

/** Makes the back button, and plain links to this site's pages, work without a reload. */
export function startRouter(): void {
  addEventListener("popstate", () => path.set(location.pathname));
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (!link || modified || event.defaultPrevented) return;
    if (link.origin !== location.origin || link.target || link.hasAttribute("download")) return;
    const withinPage = link.hash && link.pathname === location.pathname;
    if (withinPage || /^\/api\/|\./.test(link.pathname)) return;
    event.preventDefault();
    navigate(link.href);
  });
}

/** The values of `pattern`'s `:names` in `pathname`, or null if it doesn't fit. */
export function match(pattern: string, pathname: string): Record<string, string> | null {
  const found = new RegExp(`^${pattern.replace(/:(\w+)/g, "(?<$1>[^/]+)")}/?$`).exec(pathname);
  return found && { ...found.groups };
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title;
  }, [title]);
}
