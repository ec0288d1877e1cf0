/** Keeps this page's release where the browser allows, and chooses the engine to start. */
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

/** How long this page's own engine may take to arrive, when an earlier one is kept. */
const PATIENCE = 3000;

export interface Engine {
  /** The address of its list of files. */
  engine: string;
  manifest: FileList;
  /** The script of the worker that runs it. */
  worker: string;
}

let fetching: Promise<string[]> | undefined;

/** Gives the addresses of this page's release, once all its files have arrived. */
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

/** This page's own engine, or the kept one if that is all there is. Games outlive any update. */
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

/** A failed update is no problem to the player while a whole release is kept. */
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
    // The host has moved on to another release, which the next visit will keep.
    if (String([hosted?.engine, hosted?.assets]) !== String(urls.slice(0, 2))) return;
    await commit(root, cache, page, urls);
  }
  await navigator.serviceWorker.ready;
  offline.patch({ ready: true, problem: "" });
}
