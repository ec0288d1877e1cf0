/** The runtime on this device, in web workers. */
import { t } from "../text";
import { toast } from "../ui";
import type { ReviewProgress } from "../wire";
import { ApiError, type ApiRequest, type Feed, type FeedListener } from "./interface";
import { frozen } from "./localItems";
import { LocalWorker, post } from "./localWorker";
import type { FromWorker } from "./messages";

const RETRY_AFTER = 3000;

const listeners = new Map<number, FeedListener>();
let lastId = 0;
/** Whether the browser refused to store something, which only the main worker then has. */
let hasUnsaved = false;

const main = new LocalWorker(receive, () => {
  for (const listener of [...listeners.values()]) listener.onLost();
});

frozen.subscribe(() => main.tell({ type: "frozen", frozen: frozen.get() }));

function receive(message: FromWorker): void {
  if (message.type === "push") listeners.get(message.id)?.onMessage(message.message);
  else if (message.type === "unsaved" && !hasUnsaved) {
    hasUnsaved = true;
    toast(t("offline-unsaved"));
  }
}

/** Fetches and starts the runtime, if need be. */
export const start = (): Promise<unknown> => main.start();

export function request<T>(asked: ApiRequest): Promise<T> {
  return asked.isBlocking && !hasUnsaved ? (review(asked) as Promise<T>) : main.request(asked);
}

const reviews = new Map<string, ReviewProgress>();
let reviewing: { path: string; worker: LocalWorker } | undefined;

/** Runs a blocking review in its own worker, which takes seconds to start, and stops any other. */
async function review(asked: ApiRequest): Promise<ReviewProgress> {
  const { path } = asked;
  const finished = reviews.get(path);
  if (finished) return finished;
  if (reviewing?.path !== path) {
    reviewing?.worker.stop();
    reviewing = { path, worker: new LocalWorker() };
  }
  const { worker } = reviewing;
  const progress = await worker.request<ReviewProgress>(asked);
  if (progress.review) {
    reviews.set(path, progress);
    worker.stop();
  }
  return progress;
}

export function follow(table: string, listener: FeedListener): Feed {
  let id = 0;
  let worker: Worker | undefined;
  let retry = 0;

  function close() {
    clearTimeout(retry);
    if (worker) post(worker, { type: "close", id, table });
    listeners.delete(id);
    worker = undefined;
    id = 0;
  }

  function onLost() {
    close();
    retry = setTimeout(reconnect, RETRY_AFTER);
    listener.onLost();
  }

  async function reconnect() {
    close();
    const attempt = ++lastId;
    id = attempt;
    const outcome = await main.awaited().catch((error: ApiError) => error);
    if (id !== attempt) return;
    if (outcome instanceof ApiError) {
      const { status, message: detail } = outcome;
      if (status !== 404) onLost();
      return listener.onMessage({ type: "error", status, detail });
    }
    worker = outcome;
    listeners.set(id, {
      ...listener,
      onLost,
      onMessage: (message) => listener.onMessage(message),
    });
    listener.onOpen();
  }

  void reconnect();
  return {
    send: (message) => worker && post(worker, { type: "send", id, table, message }),
    reconnect,
    close,
  };
}
