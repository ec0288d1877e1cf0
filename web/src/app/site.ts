/**
 * Where this copy of the page is served from. Page code names routes, such as `/t/ID?a=1#b`, and
 * only this module knows their addresses.
 */
import { nameAt } from "../offline/names";

/** The server or `cowcards site` fills in these meta tags. Tests have no document. */
const setting = (name: string) =>
  globalThis.document?.querySelector<HTMLMetaElement>(`meta[name="cowcards-${name}"]`)?.content;

const opened = new URL(globalThis.location?.href ?? "http://localhost");

/** The folder that the page is served from. It ends with a slash. */
export const root: URL = new URL(setting("root") ?? "/", opened);
/** No server is behind the page, so routes go in the fragment, which a file host never sees. */
export const isStatic: boolean = setting("static") !== undefined;
/** Where a static site sends people who want to play with friends. It has no final slash. */
export const friendsServer: string | null = setting("friends-server") ?? null;
/** How to reach a static site's host. A server gives its own through the API. */
export const siteContact: string | null = setting("contact") ?? null;
/** The paths of this release's file lists. A server may have no engine. */
export const assetsPath: string = setting("assets") ?? "";
export const stylesPath: string = setting("styles") ?? "";
export const wordsVersion: string = setting("words") ?? "";
export const enginePath: string | null = setting("engine") ?? null;

/** A route's address at `friendsServer`, for `navigate` or a link. With none, it is the route. */
export const atFriendsServer = (route: string): string => (friendsServer ?? "") + route;

export type Route = Pick<URL, "pathname" | "search" | "hash">;

const parse = (route: string): Route => new URL(`http://route${route}`);

/** Returns the full URL of a route or of an `#anchor` on this page. Other URLs are unchanged. */
export function addressOf(route: string): string {
  if (route.startsWith("#")) {
    const { pathname, search } = currentRoute();
    return addressOf(pathname + search + route);
  }
  if (!route.startsWith("/")) return route;
  if (!isStatic) return root.href + route.slice(1);
  // Some file hosts serve `index.html` only by its name.
  return opened.origin + opened.pathname + (route === "/" ? "" : `#${route}`);
}

/** The route at an address, or null if it isn't on this site. */
export function routeAt(address: string): Route | null {
  const { origin, pathname, search, hash } = new URL(address);
  if (origin !== root.origin || !`${pathname}/`.startsWith(root.pathname)) return null;
  if (!isStatic) return parse(`/${pathname.slice(root.pathname.length)}${search}${hash}`);
  if (pathname !== opened.pathname) return null;
  // Some chat apps escape a link's second "#".
  return parse(hash.startsWith("#/") ? hash.slice(1).replace("%23pass=", "#pass=") : "/");
}

/** On its own port, a server with a path prefix also answers without that prefix. */
export const currentRoute = (): Route => routeAt(location.href) ?? location;

/** Scopes a storage, lock or channel name to this site, as all sites of an origin share them. */
export const storageName = (name: string): string => nameAt(root.pathname, name);
