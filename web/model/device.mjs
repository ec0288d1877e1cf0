/** A browser with its own storage, cookies, clock and network, in which the page's real code runs. */
import "fake-indexeddb/auto";
import { build } from "esbuild";
import { IDBFactory } from "fake-indexeddb";
import { python } from "./python.mjs";

/** The engine is native Python here, so there is nothing to download. */
const noDownload = {
  name: "no-download",
  setup: (bundler) =>
    bundler.onLoad({ filter: /offline[\\/]keep\.ts$/ }, () => ({
      contents: "export const chooseEngine = async () => ({}), ownEngine = chooseEngine",
    })),
};
const { outputFiles } = await build({
  entryPoints: ["model/page.mjs"],
  bundle: true,
  write: false,
  globalName: "page",
  loader: { ".css": "empty" },
  plugins: [noDownload],
});
let runPage;
let lastWorker = 0;

/** Waits until nothing can happen without a timer. The fake IndexedDB works by `setImmediate`. */
export async function idle() {
  do await new Promise(setImmediate);
  while (process.getActiveResourcesInfo().includes("Immediate"));
}

export class TabClosed extends Error {}

export class Device {
  cookies = new Map();
  /** "online", "offline", or "cut off", in which the browser believes that it is online. */
  network = "online";
  /** Milliseconds by which its clock is wrong. */
  skew = 0;
  /** `{ after, loses }`: that many requests from now, it loses a request, answer, signal or tab. */
  trouble = null;

  /** `name` is a system's, so that the page gives it as the device's label. */
  constructor(name, world) {
    this.name = name;
    this.world = world;
    this.eraseStorage();
  }

  now = () => this.world.now + this.skew;

  eraseStorage() {
    this.items = new Map();
    this.indexedDB = new IDBFactory();
  }

  /** Loads the page, in place of any that was open. */
  open() {
    if (this.tab) this.tab.isOpen = false;
    this.tab = { isOpen: true, timers: new Set(), events: new EventTarget(), channels: [] };
    const globals = this.globals(this.tab);
    runPage ??= new Function(
      "globalThis",
      ...Object.keys(globals),
      `${outputFiles[0].text}; return page`,
    );
    this.page = runPage(globals, ...Object.values(globals));
    this.page.offline.patch({ ready: true });
    this.page.players.subscribe(() => this.world.seeRoster(this));
    this.world.seeRoster(this);
    this.page.startPlayers();
  }

  dispatch(type) {
    this.tab.events.dispatchEvent(new Event(type));
  }

  /** Gives what `work` does, and runs the page's timers early if it waits for them. */
  async finish(work) {
    let isDone = false;
    const done = work(this.page);
    done.catch(() => {}).then(() => (isDone = true));
    for (let waited = 0; ; waited++) {
      await idle();
      if (isDone) break;
      if (!this.tab.isOpen) throw new TabClosed();
      const [timer] = [...this.tab.timers].sort((a, b) => a.delay - b.delay);
      if (!timer || waited > 200) this.world.fail(`${this.name} waits for ever`);
      this.tab.timers.delete(timer);
      timer.callback();
    }
    return done;
  }

  /** The facts in this device's cache. */
  async facts(key) {
    return [...(await this.page.localItems.list("fact", key)).found.values()];
  }

  async fetch(tab, address, { method = "GET", headers = [], body = "" }) {
    const never = new Promise(() => {});
    if (!tab.isOpen) return never;
    const loses = this.trouble && this.trouble.after-- === 0 && this.trouble.loses;
    if (this.network !== "online" || loses === "request") throw new TypeError("Failed to fetch");
    const { pathname: path, search, host } = new URL(address);
    const cookie = [...this.cookies].map((pair) => pair.join("=")).join("; ");
    const sent = [
      ...headers,
      ["host", host],
      ["content-length", `${body.length}`],
      ["cookie", cookie],
    ];
    const answer = await python("fetch", this.world.now, [method, path + search, sent, body]);
    const json = JSON.parse(answer.text || "null");
    const isLost = loses === "answer" || loses === "signal";
    const request = { method, path, headers: new Map(sent), body };
    this.world.seeAnswer(this, request, { status: answer.status, json, isLost });
    if (loses === "signal") this.network = "cut off";
    if (isLost) throw new TypeError("Failed to fetch");
    const received = new Headers(answer.headers);
    for (const line of received.getSetCookie()) {
      const [, name, value] = /^(.*?)=(.*?);/.exec(line);
      if (line.includes("Max-Age=0")) this.cookies.delete(name);
      else this.cookies.set(name, value);
    }
    if (loses === "tab") tab.isOpen = false;
    const { status } = answer;
    return tab.isOpen ? { status, ok: status < 400, headers: received, json: () => json } : never;
  }

  globals(tab) {
    const device = this;
    const { items, indexedDB } = this;
    const addEventListener = tab.events.addEventListener.bind(tab.events);
    return {
      indexedDB,
      addEventListener,
      localStorage: {
        getItem: (name) => items.get(name) ?? null,
        setItem: (name, text) => items.set(name, text),
        removeItem: (name) => items.delete(name),
      },
      document: { addEventListener, querySelector: () => null },
      navigator: {
        userAgent: this.name,
        get onLine() {
          return device.network !== "offline";
        },
      },
      matchMedia: () => ({}),
      reportError: (error) => this.world.note(`${this.name} reported ${error.stack}`),
      fetch: (address, init) => this.fetch(tab, address, init),
      AbortSignal: { timeout: () => ({ aborted: false }) },
      performance: { now: () => 0 },
      setTimeout(callback, delay) {
        const timer = { callback, delay };
        tab.timers.add(timer);
        return timer;
      },
      clearTimeout: (timer) => tab.timers.delete(timer),
      Date: class extends Date {
        static now = device.now;
        constructor(...given) {
          super(...(given.length > 0 ? given : [device.now()]));
        }
      },
      // Node's own reads on another thread, which `idle` can't see.
      Blob: class {
        constructor([text]) {
          this.arrayBuffer = () => text;
        }
      },
      // There is one tab, so only its worker's messages have anyone to reach.
      BroadcastChannel: class {
        constructor() {
          tab.channels.push(this);
        }
        postMessage() {}
      },
      Worker: workerClass(this, tab),
    };
  }
}

/** Does what `worker/runtime.ts` does, with native Python in the place of Pyodide. */
const workerClass = (device, tab) =>
  class {
    id = ++lastWorker;

    postMessage({ body, ...message }) {
      const post = (data) => void setImmediate(() => this.onmessage({ data }));
      if (message.type === "start") {
        const { database, workerFor, PROTOCOL } = device.page;
        const onFacts = () => setImmediate(() => tab.channels.map((each) => each.onmessage?.({})));
        this.host = workerFor(database(message.database), { post, onFacts, onTable() {} });
        post({ type: "started", protocol: PROTOCOL });
      } else if (tab.isOpen) {
        void python(
          "tell_worker",
          device.now(),
          [this.id, JSON.stringify(message), body],
          this.host,
        );
      }
    }
  };
