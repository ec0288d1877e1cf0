"""Makes the engine's files.
`web/worker/python.ts` reads them, and identifies each by its name's prefix.

The large ones are compressed here, as a file host may not do it. They end in `.bin`, because some
hosts would have the browser unpack a `.gz` on arrival.
"""

import hashlib
import io
import json
import tempfile
import zlib
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from cowcards._engine import contents, pyodide

_SPDX = "https://spdx.org/licenses"
_PYODIDE_LICENCES = f"""\
pyodide {pyodide.VERSION}

{_SPDX}/MPL-2.0
https://github.com/pyodide/pyodide/tree/{pyodide.VERSION}


CPython

https://docs.python.org/3/license.html


Emscripten

https://github.com/emscripten-core/emscripten/blob/main/LICENSE
"""


def assemble(cache: Path) -> dict[str, bytes]:
    """Every file of the engine's folder, by name."""
    with tempfile.TemporaryDirectory() as temporary:
        work = Path(temporary)
        pyodide.unpack(cache, work)
        standard, libraries, package = _as_bytecode(work)
        lock = json.loads((work / "pyodide-lock.json").read_bytes())
        files = {
            "loader.js": (work / "pyodide.mjs").read_bytes(),
            "emscripten.js": (work / "pyodide.asm.mjs").read_bytes(),
            "interpreter.bin": _gzip((work / "pyodide.asm.wasm").read_bytes()),
            "stdlib.bin": _gzip(_zip(standard)),
            "libraries.bin": _gzip(_joined(libraries)),
            "cowcards.bin": _gzip(_joined(package)),
            "lock.json": json.dumps(lock | {"packages": {}}).encode(),
            "licences.txt": _licences().encode(),
        }
    folder, listed = {}, []
    for plain, data in files.items():
        sha256 = hashlib.sha256(data).hexdigest()
        name = plain.replace(".", f"-{sha256[:12]}.")
        listed.append({"name": name, "size": len(data), "sha256": sha256})
        folder[name] = data
        if not name.endswith(".bin"):
            folder[f"{name}.gz"] = _gzip(data)  # a server sends this in place of the original
    manifest = json.dumps({"files": listed}, indent=2).encode()
    # A page loads the manifest by its hashed name, so it never starts another release's engine.
    named = f"manifest-{hashlib.sha256(manifest).hexdigest()[:12]}.json"
    return folder | {contents.MANIFEST: manifest, named: manifest}


def _as_bytecode(work: Path) -> list[dict[str, bytes]]:
    """The standard library, the other libraries and our package, with no .py left in them."""
    # Our package is compiled last, so that it can't affect the others' bytes. It keeps its asserts.
    parts = {
        "standard": (contents.standard_library(work / "python_stdlib.zip"), 2),
        "libraries": (contents.libraries(), 2),
        "package": (contents.package(), 0),
    }
    for folder, (files, _) in parts.items():
        for name, data in files.items():
            (work / folder / name).parent.mkdir(parents=True, exist_ok=True)
            (work / folder / name).write_bytes(data)
    pyodide.compile_bytecode(work, {folder: level for folder, (_, level) in parts.items()})
    return [
        {
            name: (work / folder / name).read_bytes()
            for name in sorted(f"{each}c" if each.endswith(".py") else each for each in files)
        }
        for folder, (files, _) in parts.items()
    ]


def _gzip(data: bytes) -> bytes:
    # A lower memory level makes shorter blocks, which suit WebAssembly better.
    packer = zlib.compressobj(level=9, wbits=31, memLevel=6)
    return packer.compress(data) + packer.flush()


def _zip(files: dict[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            archive.writestr(ZipInfo(name), data)
    return buffer.getvalue()


def _joined(files: dict[str, bytes]) -> bytes:
    """A line of JSON with each file's name and size, and then their bytes."""
    index = json.dumps([[name, len(data)] for name, data in files.items()])
    return b"".join([index.encode(), b"\n", *files.values()])


def _licences() -> str:
    notices = [_PYODIDE_LICENCES]
    for library in map(distribution, contents.LIBRARIES):
        paths = [path for path in library.files or () if path.match("LICENSE*")]
        # Fluent's packages name their licence but include no text of it.
        texts = [path.read_text("utf-8") for path in paths] or [f"{_SPDX}/Apache-2.0\n"]
        notices.append("\n\n".join([f"{library.name} {library.version}", *texts]))
    return "\n\n".join(notices)
