/**
 * Opens the page with no network. It never stores an API answer.
 *
 * Every file but the page itself is named by its content, and the page names them all. So whichever
 * page is opened, its files are of one release, and a new service worker can take over at once.
 */
import { KEPT_PAGE, OPEN_KEPT } from "../src/offline/names";
import {
  commit,
  fetchFiles,
  openKept,
  type Release,
  releaseOf,
  storedAt,
} from "../src/offline/releases";
import "./notifications";

declare const self: ServiceWorkerGlobalScope;
/** The home page's files, relative to the root, filled in by the build. */
declare const SHELL_FILES: string[];
/** The first segment of each route, filled in by the build. Other addresses are left to the host. */
declare const PAGES: string[];

const LANGUAGE = new URL(self.location.href).searchParams.get("language") ?? "en";
const SHELL = SHELL_FILES.map((name) => name.replace("{language}", LANGUAGE));
const SCOPE = new URL(self.registration.scope);
const ROOT = SCOPE.pathname;
const CACHE = [ROOT, ...SHELL].join();
/** How long to wait for the network before opening the cached page. */
const PATIENCE = 1500;
/** The longer wait, when only the home page is cached, or the server is sending a newer page. */
const LONG_PATIENCE = 6000;

self.addEventListener("install", (event) => {
  const page = new Request(`${ROOT}index.html`, { cache: "no-cache" });
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll([page, ...SHELL])));
  void self.skipWaiting();
});

self.addEventListener("activate", (event) => event.waitUntil(takeOver()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname.slice(ROOT.length);
  if (request.mode === "navigate") {
    const isPage = path === "index.html" || PAGES.includes(path.split("/")[0] ?? "");
    if (isPage) event.respondWith(page(event));
  } else if (/^(assets|engine)\//.test(path)) event.respondWith(file(request, path));
  else if (path.startsWith("icon")) event.respondWith(fetch(request).catch(() => file(request)));
});

async function takeOver(): Promise<void> {
  // Sites under other paths keep their caches in the same list.
  const ours = (await caches.keys()).filter((name) => name.startsWith(`${ROOT},`));
  // A tab may still be playing with the last release's files.
  for (const name of ours.filter((other) => other !== CACHE).slice(0, -1)) {
    await caches.delete(name);
  }
  await self.clients.claim();
}

const pause = (milliseconds: number) =>
  new Promise<undefined>((resolve) => setTimeout(resolve, milliseconds));

/** Serves the host's page if it is ours and can run soon, or else the cached page or home page. */
async function page(event: FetchEvent): Promise<Response> {
  const { request } = event;
  const fresh = fetch(request);
  fresh.catch(() => {});
  const kept = await storedAt(ROOT + KEPT_PAGE);
  const shell = () => caches.match(`${ROOT}index.html`, { cacheName: CACHE });
  const stored = kept ?? (await shell().catch(() => undefined));
  if (!stored) return fresh;
  const storedHtml = await stored.text();
  if (new URL(request.url).search === OPEN_KEPT) return new Response(storedHtml, stored);

  let patience = pause(kept ? PATIENCE : LONG_PATIENCE);
  async function hostsPage(): Promise<Response | undefined> {
    let response = await fresh;
    // A proxy may want the player to sign in. A reload lets it ask, even if the page is kept.
    if (response.type === "opaqueredirect" || response.status === 401) {
      if (!kept || ["no-cache", "reload"].includes(request.cache)) return response;
      response = await fetch(request.url);
    }
    const html = await response.text();
    const release = response.ok && releaseOf(html, SCOPE);
    if (!release) return;
    if (kept && html !== storedHtml) {
      if (!release.isStatic) patience = pause(LONG_PATIENCE);
      await prepare(release, new Response(html, response));
    }
    return new Response(html, response);
  }
  const answer = hostsPage().catch(() => undefined);
  event.waitUntil(answer);
  // By the end of the first wait, `hostsPage` may have begun a longer one.
  const late = patience.then(() => patience);
  // Some hosts redirect index.html to its folder, and a navigation refuses such a response.
  return (await Promise.race([answer, late])) ?? new Response(storedHtml, stored);
}

/**
 * Caches the files of another release's page, before that page opens in place of the cached one. A
 * server's page can run without its engine, and fetches the engine itself.
 */
async function prepare({ assets, engine, isStatic }: Release, page: Response): Promise<void> {
  const cache = await openKept(SCOPE);
  if (isStatic && engine && cache) {
    await commit(SCOPE, cache, page, await fetchFiles([engine, assets], cache));
  } else await fetchFiles([assets], cache);
}

async function file(request: Request, path = ""): Promise<Response> {
  const stored = await storedAt(request.url);
  if (stored) return stored;
  const response = await fetch(request);
  // None of these files is HTML, so an HTML answer is from a proxy or a hotspot.
  if (response.headers.get("Content-Type")?.includes("html")) return Response.error();
  if (response.ok && path.startsWith("assets/")) {
    const copy = response.clone();
    caches
      .open(CACHE)
      .then((cache) => cache.put(request, copy))
      .catch(() => {});
  }
  return response;
}
