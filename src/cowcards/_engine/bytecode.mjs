// Compiles each FOLDER=LEVEL with the Pyodide in the working folder, as only it writes its bytecode.
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

// Without this, Pyodide imports a package for sockets that its archive lacks.
globalThis.require = createRequire(import.meta.url);

const { loadPyodide } = await import(pathToFileURL("pyodide.mjs"));
// A fixed seed makes the same bytes each time, so that a browser fetches only what has changed.
// Tracebacks keep their lines, but the columns would add a fifth to the download.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const python = await loadPyodide({ indexURL: process.cwd(), env });
python.mountNodeFS("/work", process.cwd());
const compile = python.runPython(`
import compileall, py_compile

lambda folder, level: compileall.compile_dir(
    folder, stripdir=folder, optimize=level, legacy=True, force=True, quiet=1,
    invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
)`);

for (const [folder, level] of process.argv.slice(2).map((each) => each.split("="))) {
  if (!compile(`/work/${folder}`, Number(level))) process.exitCode = 1;
}
