import { isStatic, storageName } from "../app/site";
import { chooseEngine, type Engine, ownEngine } from "../offline/keep";
import { known, offline } from "../offline/state";
import { language, t } from "../text";
import { ApiError, type ApiRequest } from "./interface";
import { hasLocalItems } from "./localItems";
import { type FromWorker, PROTOCOL, type ToWorker } from "./messages";

interface PendingRequest {
  resolve(answer: unknown): void;
  reject(error: Error): void;
}

/** The runtime in a web worker. It starts on first use, and again after a failure. */
export class LocalWorker {
  private readonly asked = new Map<number, PendingRequest>();
  private lastId = 0;
  private running: Promise<Worker> | undefined;

  constructor(
    /** Gets every message that is not the answer to a request. */
    private readonly onMessage: (message: FromWorker) => void = () => {},
    private readonly onStop: () => void = () => {},
  ) {}

  start(): Promise<Worker> {
    this.running ??= this.launch().catch((error: Error) => {
      this.running = undefined;
      throw error instanceof ApiError ? error : new ApiError(error.message, 0);
    });
    return this.running;
  }

  /** Starts the worker, and shows the engine's progress for as long as the player is waiting. */
  awaited(): Promise<Worker> {
    const change = (by: number) => offline.patch({ waiting: offline.get().waiting + by });
    change(1);
    return this.start().finally(() => change(-1));
  }

  async request<T>({ body, ...rest }: ApiRequest): Promise<T> {
    const file = body instanceof Blob ? body : new Blob([JSON.stringify(body) ?? ""]);
    const [worker, bytes] = await Promise.all([this.awaited(), file.arrayBuffer()]);
    const id = ++this.lastId;
    return new Promise((resolve, reject) => {
      this.asked.set(id, { resolve, reject });
      post(worker, { type: "request", id, ...rest, body: bytes });
    }).finally(() => this.asked.delete(id)) as Promise<T>;
  }

  /** Sends a message if the worker is running, and never starts it. */
  tell(message: ToWorker): void {
    this.running?.then((worker) => post(worker, message)).catch(() => {});
  }

  /** All that was stored is safe, so the next request simply starts another worker. */
  stop(): void {
    this.running?.then((worker) => worker.terminate()).catch(() => {});
    this.running = undefined;
    const error = new ApiError(t("offline-start-failed"), 0);
    for (const { reject } of this.asked.values()) reject(error);
    this.onStop();
  }

  private async launch(): Promise<Worker> {
    await known;
    // A link to another device's table must not start the engine's download.
    if (!isStatic && !offline.get().ready && !(await hasLocalItems())) {
      throw new ApiError(t("offline-elsewhere"), 404);
    }
    const worker =
      (await this.run(await chooseEngine())) ??
      (await ownEngine().then(
        (own) => this.run(own),
        () => undefined,
      ));
    offline.patch({ outdated: !worker });
    if (!worker) throw new ApiError(t("offline-outdated"), 0);
    return worker;
  }

  /** Starts a worker on this engine. Resolves to undefined if it is too old for this page. */
  private async run({ worker: script, ...engine }: Engine): Promise<Worker | undefined> {
    const worker = new Worker(script, { type: "module" });
    const protocol = await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) =>
        data.type === "started" ? resolve(data.protocol) : this.receive(data);
      worker.onerror = () => {
        const problem = t("offline-start-failed");
        offline.patch({ problem });
        reject(new Error(problem));
        worker.terminate();
        this.stop();
      };
      const isServed = !!navigator.serviceWorker?.controller;
      post(worker, {
        type: "start",
        ...engine,
        language,
        database: storageName("runtime"),
        isServed,
      });
    });
    if (protocol === PROTOCOL) return worker;
    worker.terminate();
    return undefined;
  }

  private receive(message: FromWorker): void {
    if (message.type === "answer") this.asked.get(message.id)?.resolve(message.answer);
    else if (message.type === "refusal") {
      this.asked.get(message.id)?.reject(new ApiError(message.detail, message.status));
    } else this.onMessage(message);
  }
}

export const post = (worker: Worker, message: ToWorker): void => worker.postMessage(message);
