"""Fetches Pyodide with npm, and runs it under Node to compile bytecode."""

import base64
import hashlib
import shutil
import subprocess
import tarfile
from pathlib import Path

from cowcards._engine.errors import EngineError
from cowcards._text import say

VERSION = "314.0.8"
INTEGRITY = (
    "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
)
"""The archive's SHA-512, as `npm view pyodide@VERSION dist.integrity` gives it."""
ARCHIVE = f"pyodide-{VERSION}.tgz"
_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)


def unpack(cache: Path, work: Path) -> None:
    """Puts Pyodide's files in `work`. Its archive is fetched unless `cache` has it."""
    _program("node")  # fail before the download if Node is missing
    archive = cache / ARCHIVE
    if not (archive.exists() and _is_intact(archive)):
        shutil.copyfile(_fetch(work), archive)
    with tarfile.open(archive) as files:
        for name in _FILES:
            member = files.extractfile(f"package/{name}")
            assert member
            (work / name).write_bytes(member.read())


def compile_bytecode(work: Path, levels: dict[str, int]) -> None:
    """Puts a .pyc beside each .py in these folders of `work`, at each one's `-O` level."""
    folders = [f"{name}={level}" for name, level in levels.items()]
    done = _run([_program("node"), str(Path(__file__).with_name("bytecode.mjs")), *folders], work)
    if done.returncode:
        raise EngineError(say("engine-node-failed", cause=_last_lines(done.stdout)))


def _fetch(work: Path) -> Path:
    # With no network, npm's retries would take over a minute to say so.
    options = ["--ignore-scripts", "--fetch-retries=0", "--loglevel=error", "--pack-destination=."]
    done = _run([_program("npm"), "pack", f"pyodide@{VERSION}", *options], work)
    if done.returncode:
        raise EngineError(say("engine-cant-fetch", version=VERSION, cause=_last_lines(done.stdout)))
    if not _is_intact(work / ARCHIVE):
        raise EngineError(say("engine-wrong-hash", version=VERSION))
    return work / ARCHIVE


def _is_intact(archive: Path) -> bool:
    return hashlib.sha512(archive.read_bytes()).digest() == base64.b64decode(INTEGRITY)


def _program(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise EngineError(say("engine-needs-node", program=name))


def _run(command: list[str], folder: Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command,
        cwd=folder,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )


def _last_lines(output: str) -> str:
    # Node quotes the line that failed, and a line of Pyodide can run to a megabyte.
    return "\n".join(line[:200] for line in output.strip().splitlines()[-12:])
