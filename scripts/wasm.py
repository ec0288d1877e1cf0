"""Compiles the cores to WebAssembly for the engine: the stale modules, or with --all every one.

    uv run --group wasm python scripts/wasm.py

The modules use Python's stable ABI, so this interpreter's headers serve for Pyodide's.
"""

import argparse
import ast
import json
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from cowcards._engine import cores

ROOT = Path(__file__).resolve().parents[1]
COMMAND = "uv run --group wasm python scripts/wasm.py"
PYCONFIG = """
#define SIZEOF_INT 4
#define SIZEOF_LONG 4
#define SIZEOF_LONG_LONG 8
#define SIZEOF_SIZE_T 4
#define SIZEOF_VOID_P 4
#define SIZEOF_WCHAR_T 4
#define HAVE_ERRNO_H 1
#define HAVE_SSIZE_T 1
#define HAVE_SYS_TYPES_H 1
#define HAVE_UNISTD_H 1
#define HAVE_WCHAR_H 1
#define _GNU_SOURCE 1
"""
COMPILE = [
    "--target=wasm32-unknown-emscripten",
    "-nostdinc",
    "-D__wasi__",  # Zig has WASI's C headers, which agree with Emscripten's on all that Cython uses
    "-DPy_LIMITED_API=0x030B0000",
    "-DCYTHON_CLINE_IN_TRACEBACK=0",
    "-DNDEBUG",
    "-O2",
    "-msimd128",
    "-ffp-contract=off",  # other rounding would change a bot's moves
    "-fwrapv",  # as in Python's own flags, which the native core is compiled with
    "-fPIC",
    "-fvisibility=hidden",
]
LINK = [
    "--shared",
    "--experimental-pic",
    "--unresolved-symbols=import-dynamic",
    "--import-memory",
    "--export-if-defined=__wasm_apply_data_relocs",
    "--strip-all",
]


def directives() -> list[str]:
    """setup.py's directives, as options for Cython."""
    for statement in ast.parse((ROOT / "setup.py").read_bytes()).body:
        match statement:
            case ast.Assign([ast.Name("DIRECTIVES")], value):
                return [f"-X{name}={each}" for name, each in ast.literal_eval(value).items()]
    raise LookupError("setup.py has no DIRECTIVES")


def recipe() -> str:
    """Modules share Cython's support code, so all must come from one version of Cython."""
    parts = (version("cython"), *directives(), PYCONFIG, *COMPILE, *LINK)
    return cores.digest_of(part.encode() for part in parts)


def stale() -> list[str]:
    same_recipe = json.loads(cores.DIGESTS.read_bytes())["recipe"] == recipe()
    return cores.stale() if same_recipe else list(cores.modules())


def compile_module(module: str, zig: Path, work: Path) -> None:
    def run(*command: str | Path, folder: Path = work) -> None:
        subprocess.run(command, cwd=folder, check=True, env=os.environ | {"PYTHONHASHSEED": "0"})

    # Paths that end up in the module are relative, so that it is the same from any checkout.
    cython = (sys.executable, "-m", "cython", *directives())
    if module == cores.SHARED:
        includes = []
        run(*cython, f"--module-name={module}", f"--generate-shared={module}.c")
    else:
        source = cores.modules()[module]
        includes = [f"-I{source.parent}"]
        options = (f"--shared={cores.SHARED}", "-I.", "-o", work / f"{module}.c")
        run(
            *cython, *options, source.relative_to(cores.PACKAGE.parent), folder=cores.PACKAGE.parent
        )
    libc = zig / "lib/libc/include"
    headers = (work / "python", zig / "lib/include", libc / "wasm-wasi-musl", libc / "generic-musl")
    includes += [f"-isystem{folder}" for folder in headers]
    run(zig / "zig", "clang", *COMPILE, *includes, "-c", f"{module}.c", "-o", f"{module}.o")
    entry = f"--export=PyInit_{module.rpartition('.')[2]}"
    run(zig / "zig", "wasm-ld", *LINK, entry, f"{module}.o", "-o", f"{module}.wasm")
    shutil.copyfile(work / f"{module}.wasm", cores.compiled(module))
    print("Compiled", module, flush=True)


def compile_modules(modules: list[str]) -> None:
    ziglang = find_spec("ziglang")
    if not (ziglang and ziglang.origin):
        sys.exit(f"The compiler is not installed. Run: {COMMAND}")
    zig = Path(ziglang.origin).parent
    with tempfile.TemporaryDirectory() as name, ThreadPoolExecutor(os.cpu_count()) as pool:
        work = Path(name)
        shutil.copytree(sysconfig.get_path("include"), work / "python")
        (work / "python/pyconfig.h").write_text(PYCONFIG)
        list(pool.map(lambda module: compile_module(module, zig, work), modules))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", action="store_true", help="compile the fresh modules too")
    digests = {module: cores.digest(source) for module, source in cores.modules().items()}
    if modules := list(digests) if parser.parse_args().all else stale():
        compile_modules([cores.SHARED, *modules])
    for path in set(cores.COMPILED.glob("*.wasm")) - set(
        map(cores.compiled, [cores.SHARED, *digests])
    ):
        path.unlink()
    record = json.dumps({"recipe": recipe(), "modules": digests}, indent=2)
    cores.DIGESTS.write_text(f"{record}\n", newline="\n")


if __name__ == "__main__":
    main()
