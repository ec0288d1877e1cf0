"""Runs the runtime's functions on stored documents: scorepads and daily diaries."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from cowcards._hosts.server.callers import Caller
from cowcards._runtime import tokens
from cowcards._runtime.documents import Document
from cowcards._storage.documents import DocumentKind
from cowcards._storage.errors import RaceError

T = TypeVar("T")


async def read(caller: Caller, kind: DocumentKind, name: str) -> Document:
    if not tokens.is_public_id(name):
        return Document()
    return await caller.services.documents.read(kind, name)


async def ask(
    caller: Caller, kind: DocumentKind, name: str, question: Callable[[Document], T]
) -> T:
    document = await read(caller, kind, name)
    return await caller.services.document_thread.run(partial(question, document))


async def change(
    caller: Caller, kind: DocumentKind, name: str, decide: Callable[[Document], tuple[Any, T]]
) -> T:
    """Stores the body that `decide` gives, and then gives its answer."""
    services = caller.services
    while True:
        old = await read(caller, kind, name)
        body, answer = await services.document_thread.run(partial(decide, old))
        if not old.version:
            services.limits.new_table(caller.address)
        with suppress(RaceError):  # someone else wrote first, so decide again
            await services.documents.write(kind, name, old, body)
            return answer
