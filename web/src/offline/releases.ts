/** Downloads and caches ("keeps") a release's files, for both the page and the service worker. */
import type { FileList, ListedFile } from "../transport/messages";
import { KEPT_PAGE, nameAt } from "./names";

/** The cache key that lists the files of the kept release and the last one, which a tab may use. */
const CONTENTS = "kept-files";
const ICONS = ["icon.svg", "icon-192.png"];
const AT_ONCE = 4;
/** A download that receives nothing for this long has stalled. */
const STALL = 20_000;

/** The addresses of a release's two lists of files. A server may have no engine. */
export interface Release {
  assets: URL;
  engine: URL | null;
  isStatic: boolean;
}

export class TooOldError extends Error {}

/** Reads the release that a page belongs to, or returns null if the HTML is not our page. */
export function releaseOf(html: string, root: URL): Release | null {
  const setting = (name: string) =>
    html.match(new RegExp(`<meta name="cowcards-${name}" content="([^"]*)"`))?.[1];
  const [assets, engine] = [setting("assets"), setting("engine")];
  if (!assets) return null;
  return {
    assets: new URL(assets, root),
    engine: engine ? new URL(engine, root) : null,
    isStatic: setting("static") !== undefined,
  };
}

/** Opens the cache. Resolves to undefined on an insecure origin, or if storage fails. */
export const openKept = async (root: URL): Promise<Cache | undefined> =>
  globalThis.caches?.open(nameAt(root.pathname, "kept")).catch(() => undefined);

export const storedAt = async (url: URL | string): Promise<Response | undefined> =>
  globalThis.caches?.match(url, { ignoreVary: true }).catch(() => undefined);

const contents = async (root: URL): Promise<string[][]> =>
  (await (await storedAt(new URL(CONTENTS, root)))?.json()) ?? [];

/** The addresses of the kept release: its engine's list, its assets' list, and then its files. */
export const keptFiles = async (root: URL): Promise<string[]> => (await contents(root))[0] ?? [];

export async function readList(url: URL | string): Promise<FileList> {
  return ((await storedAt(url)) ?? (await fetchPromptly(url))).json();
}

export const fetchPromptly = (url: URL | string): Promise<Response> =>
  fetch(url, { cache: "no-cache", signal: AbortSignal.timeout(STALL) });

/**
 * Fetches the files in `lists` that `cache` lacks, and returns the addresses of the lists and of
 * all their files. It rejects if a file doesn't arrive, but not if the browser won't store one.
 */
export async function fetchFiles(
  lists: URL[],
  cache: Cache | undefined,
  onProgress: (share: number) => void = () => {},
): Promise<string[]> {
  const listed = await Promise.all(lists.map(async (url) => ({ url, list: await readList(url) })));
  const files = listed.flatMap(({ url, list }) =>
    list.files.map((file) => ({ ...file, url: new URL(file.name, url) })),
  );
  const held = await addressesIn(cache);
  const store = (url: URL, response: Response) => cache?.put(url, response).catch(() => {});
  const missing = files.filter(({ url }) => !held.has(url.href));
  const total = missing.reduce((sum, { size }) => sum + size, 0);
  let arrived = 0;
  const count = (bytes: number) => {
    arrived += bytes;
    onProgress(Math.min(1, arrived / total));
  };

  async function work() {
    for (let file = missing.shift(); file; file = missing.shift()) {
      await store(file.url, await download(file, count));
    }
  }
  if (total > 0) count(0);
  const workers = await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
  for (const worker of workers) if (worker.status === "rejected") throw worker.reason;

  for (const { url, list } of listed) {
    if (!held.has(url.href)) await store(url, new Response(JSON.stringify(list)));
  }
  return [...lists, ...files.map(({ url }) => url)].map(String);
}

async function addressesIn(cache: Cache | undefined): Promise<Set<string>> {
  return new Set((await cache?.keys().catch(() => []))?.map(({ url }) => url));
}

async function download(file: ListedFile & { url: URL }, count: (bytes: number) => void) {
  // Retry past the HTTP cache, which may hold a proxy's or a hotspot's answer for this address.
  for (const cache of ["default", "reload"] as const) {
    const { bytes, type } = await fetchUnlessStalled(file.url, cache, count);
    // An insecure origin has no `crypto.subtle`, and caches nothing, so it checks only the size.
    const digest = await crypto.subtle?.digest("SHA-256", bytes);
    const hex = Array.from(new Uint8Array(digest ?? []), (n) => n.toString(16).padStart(2, "0"));
    if (digest ? hex.join("") === file.sha256 : bytes.byteLength === file.size) {
      return new Response(bytes, { headers: { "Content-Type": type } });
    }
  }
  throw new Error(file.name);
}

async function fetchUnlessStalled(url: URL, cache: RequestCache, count: (bytes: number) => void) {
  const stall = new AbortController();
  const startTimer = () => setTimeout(() => stall.abort(), STALL);
  let timer = startTimer();
  const counter = new TransformStream({
    transform(chunk, output) {
      clearTimeout(timer);
      timer = startTimer();
      count(chunk.length);
      output.enqueue(chunk);
    },
  });
  try {
    const { body, headers } = await fetch(url, { cache, signal: stall.signal });
    const bytes = await new Response(body?.pipeThrough(counter)).arrayBuffer();
    return { bytes, type: headers.get("Content-Type") ?? "" };
  } finally {
    clearTimeout(timer);
  }
}

/** Checks now that Pyodide can run, as it needs a newer browser. Offline would be too late. */
async function checkItRuns(interpreter: Response | undefined): Promise<void> {
  try {
    const { DecompressionStream: Unpacker } = globalThis; // Safari has it from 16.4
    const unpacked = interpreter?.body?.pipeThrough(new Unpacker("gzip"));
    await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
  } catch (cause) {
    throw new TooOldError(undefined, { cause });
  }
}

/**
 * Makes `page` the one that opens with no network, and drops files that no tab needs. It rejects,
 * and changes nothing, unless `cache` holds all of `urls` and this browser can run the engine.
 */
export async function commit(root: URL, cache: Cache, page: Response, urls: string[]) {
  const held = await addressesIn(cache);
  if (!urls.every((url) => held.has(url)))
    throw new Error("The cache lacks files that fetchFiles stored.");
  const [kept = [], older = []] = await contents(root);
  const interpreter = urls.find((url) => /\/interpreter-\w+\.bin$/.test(url)) ?? "";
  if (!kept.includes(interpreter)) await checkItRuns(await cache.match(interpreter));

  const icons = ICONS.map((name) => new URL(name, root));
  for (const icon of icons) await cache.put(icon, await fetchPromptly(icon));
  const previous = String(kept) === String(urls) ? older : kept;
  const [pageUrl, contentsUrl] = [new URL(KEPT_PAGE, root), new URL(CONTENTS, root)];
  await cache.put(pageUrl, page);
  await cache.put(contentsUrl, new Response(JSON.stringify([urls, previous])));
  const needed = new Set([...urls, ...previous, ...icons, pageUrl, contentsUrl].map(String));
  for (const url of held) if (!needed.has(url)) await cache.delete(url);
}
