/** Caches this page's release for offline use if possible, and chooses which engine to start. */
import { addressOf, assetsPath, enginePath, root } from "../app/site";
import { t } from "../text";
import type { FileList } from "../transport/messages";
import {
  commit,
  fetchFiles,
  fetchPromptly,
  keptFiles,
  openKept,
  readList,
  releaseOf,
  TooOldError,
} from "./releases";
import { offline } from "./state";

/** How long to wait for this release's engine when an earlier engine is cached. */
const PATIENCE = 3000;

export interface Engine {
  /** The URL of the engine's file list. */
  engine: string;
  manifest: FileList;
  /** The URL of the worker script that runs the engine. */
  worker: string;
}

let fetching: Promise<string[]> | undefined;

/** Downloads this page's release, and resolves to its files' URLs. */
export function fetchRelease(): Promise<string[]> {
  fetching ??= fetchOwn()
    .catch((error) => {
      fetching = undefined;
      const problem = t(enginePath ? "offline-fetch-failed" : "offline-no-engine");
      report(problem);
      throw new Error(problem, { cause: error });
    })
    .finally(() => offline.patch({ progress: null }));
  return fetching;
}

/** Picks this release's engine, or else the cached engine. Stored games work with either. */
export async function chooseEngine(): Promise<Engine> {
  const kept = await keptFiles(root);
  if (kept.length === 0) return ownEngine();
  if (!enginePath || kept[0] === new URL(enginePath, root).href) return engineOf(kept);
  const late = new Promise<string[]>((resolve) => setTimeout(resolve, PATIENCE, kept));
  return engineOf(await Promise.race([fetchRelease().catch(() => kept), late]));
}

export const ownEngine = async (): Promise<Engine> => engineOf(await fetchRelease());

async function engineOf(urls: string[]): Promise<Engine> {
  const [engine = ""] = urls;
  const worker = urls.find((url) => /\/assets\/runtime-\w+\.js$/.test(url)) ?? "";
  return { engine, manifest: await readList(engine), worker };
}

/** Reports a problem, unless a complete release is cached and so play is unaffected. */
function report(problem: string): void {
  if (!offline.get().ready) offline.patch({ problem });
}

async function fetchOwn(): Promise<string[]> {
  if (!enginePath) throw new Error("fetchOwn needs a server that has an engine.");
  const cache = await openKept(root);
  const lists = [new URL(enginePath, root), new URL(assetsPath, root)];
  const urls = await fetchFiles(lists, cache, (progress) =>
    offline.patch({ progress, problem: "" }),
  );
  // The engine can start meanwhile, and play goes on whether or not this works.
  if (cache) {
    keepOwn(cache, urls).catch((error) =>
      report(t(error instanceof TooOldError ? "offline-start-failed" : "offline-not-kept")),
    );
  }
  return urls;
}

async function keepOwn(cache: Cache, urls: string[]): Promise<void> {
  if (String(await keptFiles(root)) !== String(urls)) {
    const page = await fetchPromptly(addressOf("/"));
    const hosted = releaseOf(await page.clone().text(), root);
    // The host now serves another release, which the next visit will cache.
    if (String([hosted?.engine, hosted?.assets]) !== String(urls.slice(0, 2))) return;
    await commit(root, cache, page, urls);
  }
  await navigator.serviceWorker.ready;
  offline.patch({ ready: true, problem: "" });
}
