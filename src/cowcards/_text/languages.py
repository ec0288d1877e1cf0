"""The catalog's languages, and the current language. Each is a folder, named by its tag."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from importlib.resources.abc import Traversable

ENGLISH = "en"

_of_reader: ContextVar[str | None] = ContextVar("language", default=None)
_of_process = ENGLISH
_WISH = re.compile(r"\s*([\w-]+)\s*(?:;\s*q\s*=\s*([01](?:\.\d*)?))?\s*", re.IGNORECASE)


@cache
def _catalog() -> "Traversable":
    from importlib.resources import files  # slow to load, and a game may never need words

    return files(__package__)


@cache
def available() -> tuple[str, ...]:
    folders = _catalog().iterdir()
    return tuple(sorted(each.name for each in folders if each.joinpath("language.ftl").is_file()))


def nearest(tag: str) -> str | None:
    """Returns our closest language to a tag such as `fr-CA`, `pt` or `de_DE.UTF-8`."""
    parts = re.split(r"[-_.@]", tag.strip().lower())
    exact = [name for name in available() if name.lower() == "-".join(parts[:2])]
    akin = [name for name in available() if name.partition("-")[0] == parts[0]]
    return next(iter(exact + akin), None)


@lru_cache(maxsize=256)
def accepted(header: str) -> str:
    """Returns our best language for an `Accept-Language` header."""
    wishes = [(float(w[2] or 1), w[1]) for w in map(_WISH.fullmatch, header.split(",")) if w]
    wishes.sort(key=lambda wish: -wish[0])
    return next((ours for weight, tag in wishes if weight and (ours := nearest(tag))), ENGLISH)


def current() -> str:
    return _of_reader.get() or _of_process


def set_for_process(language: str) -> None:
    """Sets the language for every thread, for a host that has only one reader."""
    global _of_process
    _of_process = language


def set_for_task(language: str) -> None:
    _of_reader.set(language)


@contextmanager
def using(language: str) -> Iterator[None]:
    before = _of_reader.set(language)
    try:
        yield
    finally:
        _of_reader.reset(before)


def read(language: str, *path: str) -> str | None:
    """Returns the text of one of a language's files, or None if the language lacks that file."""
    file = _catalog().joinpath(language, *path)
    return file.read_text(encoding="utf-8") if file.is_file() else None
