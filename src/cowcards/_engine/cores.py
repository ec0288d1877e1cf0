"""The cores' modules as WebAssembly. `scripts/wasm.py` compiles them, and they are committed."""

import hashlib
import json
from collections.abc import Iterable
from pathlib import Path

PACKAGE = Path(__file__).parents[1]
COMPILED = Path(__file__).with_name("wasm")
DIGESTS = COMPILED / "digests.json"
SHARED = "cowcards._cython"
"""Cython's support code, which every compiled module imports. It has no source of ours."""


def modules() -> dict[str, Path]:
    """The source of each module that setup.py compiles, by its dotted name."""
    return {
        ".".join(types.relative_to(PACKAGE.parent).with_suffix("").parts): types.with_suffix(".py")
        for types in sorted(PACKAGE.glob("*/_core/*.pxd"))
        if not types.with_suffix(".h").exists()
    }


def compiled(module: str) -> Path:
    return COMPILED / f"{module}.wasm"


def digest(source: Path) -> str:
    """Hashes a module and all its core's declarations, as the module may use any of them."""
    declarations = sorted(path for path in source.parent.iterdir() if path.suffix in (".pxd", ".h"))
    # Read as text, as Git may have changed the line endings.
    return digest_of(path.read_text("utf-8").encode() for path in (source, *declarations))


def digest_of(parts: Iterable[bytes]) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()


def stale() -> list[str]:
    """The modules whose source has changed since they were compiled."""
    recorded = json.loads(DIGESTS.read_bytes())["modules"]
    return [
        module
        for module, source in modules().items()
        if recorded.get(module) != digest(source) or not compiled(module).exists()
    ]
