/** The web worker that runs the Python runtime, so that the page never waits for it. */
import { type FromWorker, PROTOCOL, type ToWorker } from "../src/transport/messages";
import { database } from "./database";
import { workerFor } from "./host";
import { startPython } from "./python";

declare const self: DedicatedWorkerGlobalScope;

interface BrowserHost {
  Host(
    worker: object,
    language: string,
  ): { receive(message: string, body?: Uint8Array): Promise<void> };
}

type Receive = (message: object, body?: ArrayBuffer) => void;

let receive: Receive | undefined;
let items: ReturnType<typeof database> | undefined;

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if (data.type === "start") start(data).catch(reportError);
  else if (data.type === "frozen") items?.setFrozen(data.frozen);
  else if (data.type === "request") receive?.({ ...data, body: undefined }, data.body);
  else receive?.(data);
};

async function start(setup: Extract<ToWorker, { type: "start" }>): Promise<void> {
  // The service worker may not control this worker yet, so cached files are looked up here.
  async function file(name: string) {
    const url = new URL(name, setup.engine);
    return (await self.caches?.match(url).catch(() => undefined)) ?? fetch(url);
  }
  const python = await startPython(
    file,
    setup.manifest,
    new URL(".", setup.engine),
    setup.isServed,
  );
  items = database(setup.database);
  const otherTabs = new BroadcastChannel(setup.database);
  const pages = new BroadcastChannel(`${setup.database}.players`);

  const host = python.pyimport<BrowserHost>("cowcards._hosts.browser").Host(
    workerFor(items, {
      post: (message) => self.postMessage(message),
      onTable: (id) => otherTabs.postMessage(id),
      onFacts: () => pages.postMessage(null),
    }),
    setup.language,
  );

  receive = (message, body) =>
    void host.receive(JSON.stringify(message), body && new Uint8Array(body)).catch(reportError);
  otherTabs.onmessage = ({ data: table }) => receive?.({ type: "changed", table });
  self.postMessage({ type: "started", protocol: PROTOCOL } satisfies FromWorker);
}
