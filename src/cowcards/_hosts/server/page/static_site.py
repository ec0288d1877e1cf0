"""Writes the page and the engine as a folder that any file host can serve."""

import hashlib
import json
import re
from contextlib import suppress
from pathlib import Path

from cowcards._hosts.server.page.page_html import (
    POLICY,
    STATIC,
    engine_tags,
    meta,
    page_html,
    preview_tags,
)
from cowcards._text import say

LISTING = ".cowcards-site"
"""The file that lists every file written, one a line. No unlisted file is replaced or deleted."""

# A folder that holds only these files counts as empty.
_HARMLESS = {"CNAME", ".git", ".nojekyll", ".DS_Store"}
# These are written last, so that a folder being served never refers to a missing file.
_LAST = ("engine/manifest.json", "index.html", "sw.js")
_FILE_LIST = re.compile(r"(assets/files|engine/manifest)-\w+\.json")


class FolderError(Exception):
    """The site can't be written to the folder. The message says why, and what to do."""


def files_written_to(folder: Path) -> set[str]:
    """The files that an earlier run wrote. Raises `FolderError` for someone else's folder."""
    if not folder.exists():
        return set()
    if not folder.is_dir():
        raise FolderError(say("site-not-a-folder", folder=str(folder)))
    if (folder / LISTING).is_file():
        return set((folder / LISTING).read_text("utf-8", "replace").splitlines()) - {""}
    if others := {path.name for path in folder.iterdir()} - _HARMLESS:
        raise FolderError(say("site-not-ours", folder=str(folder), name=min(others)))
    return set()


def write_site(
    folder: Path, engine: Path, friends_server: str | None, contact: str | None = None
) -> None:
    folder = folder.resolve()
    old, new = files_written_to(folder), _site_files(engine, friends_server, contact)
    for name in sorted({LISTING, *old, *new}):
        path = folder / name
        # A link, or a listed name such as "../a", would lead out of the folder.
        inside = path.resolve() == path and folder in path.parents
        ours = name == LISTING or name in old
        free = not path.exists() or (path.is_file() and (ours or path.read_bytes() == new[name]))
        blocked = any(parent.is_file() for parent in path.parents)
        if blocked or not (inside and free):
            raise FolderError(say("site-in-the-way", path=str(path)))

    folder.mkdir(parents=True, exist_ok=True)
    # Write the listing first, so that the next run can clean up if this run is interrupted.
    _write_listing(folder, {*old, *new})
    for name in sorted(new, key=lambda name: (name in _LAST, name)):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(new[name])
    for name in old - new.keys():
        (folder / name).unlink(missing_ok=True)
        with suppress(OSError):  # it still holds other files
            (folder / name).parent.rmdir()
    _write_listing(folder, set(new))


def _site_files(engine: Path, friends_server: str | None, contact: str | None) -> dict[str, bytes]:
    files = {
        start + path.relative_to(source).as_posix(): path.read_bytes()
        for start, source in (("", STATIC), ("engine/", engine))
        for path in source.rglob("*")
        if path.is_file() and path.suffix != ".gz"  # only our server uses .gz copies
    }
    _check_hashes(files)
    tags = [
        meta("Content-Security-Policy", POLICY, "http-equiv"),
        meta("referrer", "same-origin"),
        meta("cowcards-static", "true"),
        *([meta("cowcards-friends-server", friends_server)] if friends_server else []),
        *([meta("cowcards-contact", contact)] if contact else []),
        *engine_tags(engine),
        *preview_tags("/", None),
    ]
    return files | {"index.html": page_html("./", tags).encode(), ".nojekyll": b""}


def _check_hashes(files: dict[str, bytes]) -> None:
    """A browser refuses a file that differs from its listed hash, and then no game starts."""
    for name in filter(_FILE_LIST.fullmatch, files):
        for listed in json.loads(files[name])["files"]:
            path = f"{name.partition('/')[0]}/{listed['name']}"
            if hashlib.sha256(files.get(path, b"")).hexdigest() != listed["sha256"]:
                raise FolderError(say("site-damaged-file", name=path))


def _write_listing(folder: Path, names: set[str]) -> None:
    (folder / LISTING).write_text("".join(f"{name}\n" for name in sorted(names)), "utf-8")
