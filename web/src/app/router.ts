import { useEffect } from "preact/hooks";
import { layers } from "../ui/layers";
import { Store } from "../ui/store";
import { tidyLink } from "./links";
import { addressOf, currentRoute, isStatic, routeAt } from "./site";

export interface RouteProps {
  /** The values of the route's `:names`. */
  params: Record<string, string>;
}

export const path = new Store(currentRoute().pathname);

/** How often `reopenPage` has been called. */
export const reopenings = new Store(0);

/** Starts the current page afresh. Unlike a reload, it needs no network. */
export const reopenPage = (): void => reopenings.set(reopenings.get() + 1);

/** Each open sheet has a history entry on top of its page's, so that Back closes it. */
let sheetEntries = 0;
/** The address to restore, while the router is going back to drop closed sheets' entries. */
let rewinding: string | null = null;
/** A navigation that starts once every sheet's entry is gone. */
let waiting: { to: string; replace: boolean } | null = null;

/** Goes to a route, or to a whole address. */
export function navigate(to: string, { replace = false } = {}): void {
  waiting = { to: addressOf(to), replace };
  syncHistory();
}

/** Changes the query or fragment that the address shows, and stays on the page. */
export function replaceRoute(route: string): void {
  history.replaceState(history.state, "", addressOf(route));
}

/** The path of the page on this site that led to the current page, if any. */
export const previousPath = (): string | undefined => history.state?.from;

function syncHistory(): void {
  if (rewinding !== null) return;
  const wanted = waiting ? 0 : layers.get().length;
  if (sheetEntries > wanted) {
    rewinding = location.href;
    history.go(wanted - sheetEntries);
  } else if (waiting) {
    const { to, replace } = waiting;
    waiting = null;
    if (!routeAt(to)) return void location.assign(to);
    if (replace) history.replaceState({ from: previousPath() }, "", to);
    else history.pushState({ from: path.get() }, "", to);
    readAddress();
    scrollTo(0, 0);
  } else {
    while (sheetEntries < wanted) {
      history.pushState({ ...history.state, sheets: ++sheetEntries }, "");
    }
  }
}

function readAddress(): void {
  const tidy = addressOf(tidyLink(currentRoute()));
  if (tidy !== location.href) history.replaceState(history.state, "", tidy);
  sheetEntries = history.state?.sheets ?? 0;
  const { pathname, hash } = currentRoute();
  path.set(pathname);
  // The browser takes the whole route for the anchor's name, and finds nothing.
  if (isStatic && hash) setTimeout(() => document.getElementById(hash.slice(1))?.scrollIntoView());
  // Waits for the page to be drawn, so that its open sheets are known.
  setTimeout(syncHistory);
}

function onPopState(): void {
  if (rewinding !== null) {
    history.replaceState(history.state, "", rewinding);
    rewinding = null;
  } else if (currentRoute().pathname === path.get()) {
    const left = layers.get().slice(history.state?.sheets ?? 0);
    for (const layer of left.reverse()) layer.close();
  }
  readAddress();
}

function onClick(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented) return;
  const route = link.href && routeAt(link.href);
  if (!route || link.target || link.hasAttribute("download")) return;
  const withinPage = route.hash && route.pathname === path.get();
  if (withinPage || /^\/api\/|\./.test(route.pathname)) return;
  event.preventDefault();
  navigate(link.href);
}

/** Makes the back button, and plain links to this site's pages, work without a reload. */
export function startRouter(): void {
  readAddress();
  // After the whole render, so that a sheet which replaces another takes over its entry.
  layers.subscribe(() => queueMicrotask(syncHistory));
  addEventListener("popstate", onPopState);
  addEventListener("click", onClick);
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

/** Opens a route as a new page, where `navigate` would only redraw this one. */
export const loadRoute = (route: string): void => location.assign(addressOf(route));
