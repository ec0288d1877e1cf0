/** Starts Python in a module worker, from the files that `cowcards._engine` makes. */

import { openKept, storedAt } from "../src/offline/releases";

export interface Manifest {
  files: { name: string; size: number; sha256: string }[];
}

/** The part of Pyodide's interface that we use. */
export interface Pyodide {
  runPython(code: string): unknown;
  pyimport<Module>(name: string): Module;
}

type Instantiate = (
  imports: WebAssembly.Imports | undefined,
) => Promise<WebAssembly.WebAssemblyInstantiatedSource>;

interface FileSystem {
  mkdirTree(path: string): void;
  writeFile(path: string, data: Uint8Array, options: { canOwn: boolean }): void;
}

/**
 * Resolves to a Pyodide that has imported the browser's host. `file` fetches a name in the
 * manifest. The two scripts can only be imported by URL, so they come from `folder`, which ends in
 * a slash. `isServed` says that the service worker answers this worker's fetches.
 */
export async function startPython(
  file: (name: string) => Promise<Response>,
  manifest: Manifest,
  folder: URL | string = new URL("../engine/", import.meta.url),
  isServed = false,
): Promise<Pyodide> {
  const named = (part: string) => {
    const found = manifest.files.find(({ name }) => name.startsWith(`${part}-`));
    if (!found) throw new Error(`manifest.json: ${part}`);
    return found.name;
  };
  const script = (part: string) => import(new URL(named(part), folder).href);
  const fetched = async (part: string) => {
    const response = await file(named(part));
    if (!response.ok) throw new Error(`${named(part)}: ${response.status}`);
    return response;
  };
  const bytes = (part: string) => fetched(part).then(gunzip);

  const [loader, emscripten, lock, interpreter, stdlib, ...archives] = await Promise.all([
    script("loader"),
    script("emscripten"),
    fetched("lock").then((response) => response.text()),
    interpreterFrom(new URL(named("interpreter"), folder), () => bytes("interpreter"), isServed),
    bytes("stdlib"),
    bytes("libraries"),
    bytes("cowcards"),
  ]);
  avoidWebKitTrampolineBug();
  const python = await loadFromMemory(interpreter, stdlib, () =>
    loader.loadPyodide({
      indexURL: String(folder),
      createPyodideModule: emscripten.default,
      lockFileContents: lock,
      fsInit: async (files: FileSystem, { sitePackages }: { sitePackages: string }) => {
        for (const archive of archives) unpack(archive, files, sitePackages);
      },
    }),
  );
  python.runPython("import cowcards._hosts.browser");
  return python;
}

/**
 * Pyodide's wasm-gc trampoline hangs or crashes some releases of iOS 18 (WebKit bug 293113). If that
 * module fails to compile, Pyodide uses a JavaScript one. An iPad's worker can't be told from a
 * Mac's, so this applies to every WebKit browser.
 */
function avoidWebKitTrampolineBug(): void {
  if (!/AppleWebKit(?!.*Chrome\/)/.test(navigator.userAgent)) return;
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      const module = new Module(bytes);
      const isTrampoline = Module.exports(module).some(({ name }) => name === "trampoline_call");
      if (isTrampoline) throw new WebAssembly.CompileError();
      return module;
    },
  });
}

/**
 * Chromium keeps the machine code of WebAssembly that it streams from a service worker, which saves
 * a third of each later start. So an unpacked copy is cached beside the packed interpreter.
 */
async function interpreterFrom(
  packed: URL,
  unpack: () => Promise<ArrayBuffer>,
  isServed: boolean,
): Promise<Instantiate> {
  const unpacked = packed.href.replace(/\.bin$/, ".wasm");
  const { instantiateStreaming } = WebAssembly;
  const unpackAndCache = async () => {
    const bytes = await unpack();
    if (isServed) {
      const copy = new Response(bytes, { headers: { "Content-Type": "application/wasm" } });
      const cache = await openKept(new URL("..", packed));
      cache?.put(unpacked, copy).catch(() => {});
    }
    return bytes;
  };
  if (isServed && (await storedAt(unpacked))) {
    // The copy has no checksum, so one that is damaged shows only here, and is then replaced.
    const response = fetch(unpacked).catch(() => Response.error());
    return (imports) =>
      instantiateStreaming(response, imports).catch(async () =>
        WebAssembly.instantiate(await unpackAndCache(), imports),
      );
  }
  const bytes = await unpackAndCache();
  return (imports) => WebAssembly.instantiate(bytes, imports);
}

function gunzip({ body }: Response): Promise<ArrayBuffer> {
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** An archive is a line of JSON with each file's name and size, and then their bytes. */
function unpack(archive: ArrayBuffer, files: FileSystem, folder: string): void {
  const bytes = new Uint8Array(archive);
  let start = bytes.indexOf(0x0a) + 1;
  const index: [string, number][] = JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)));
  for (const [name, size] of index) {
    const path = `${folder}/${name}`;
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, bytes.subarray(start, start + size), { canOwn: true });
    start += size;
  }
}

/**
 * Pyodide takes these two files only by fetching them, and waits for ever if its WebAssembly fails
 * to start. So while it loads, its fetches are answered here and that failure is passed on.
 */
async function loadFromMemory(
  instantiate: Instantiate,
  stdlib: ArrayBuffer,
  load: () => Promise<Pyodide>,
): Promise<Pyodide> {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  globalThis.fetch = async (address, options) => {
    if (String(address).endsWith("/python_stdlib.zip")) return new Response(stdlib);
    if (String(address).endsWith("/pyodide.asm.wasm")) return new Response();
    return fetch(address, options);
  };
  try {
    return await new Promise((resolve, reject) => {
      WebAssembly.instantiateStreaming = (_, imports) => {
        const started = instantiate(imports);
        started.catch(reject);
        return started;
      };
      load().then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
