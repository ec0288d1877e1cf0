"""Runs the runtime's functions on stored documents, such as scorepads and daily diaries."""

import secrets
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from cowcards._runtime.documents import Document
from cowcards._runtime.routes.caller import Caller, DocumentKind

T = TypeVar("T")


async def ask(
    caller: Caller, kind: DocumentKind, name: str, question: Callable[[Document], T]
) -> T:
    return await caller.work(partial(question, await caller.read_document(kind, name)))


async def change(
    caller: Caller, kind: DocumentKind, name: str, decide: Callable[[Document], tuple[Any, T]]
) -> T:
    """Stores the body that `decide` returns, and then returns its answer. A conflict retries."""
    while True:
        old = await caller.read_document(kind, name)
        body, answer = await caller.work(partial(decide, old))
        if not old.version:
            caller.count_creation()
        if await caller.write_document(kind, name, old, body):
            return answer


async def secret(caller: Caller, name: str) -> str:
    """Returns one of the host's own secrets, which is created when first needed."""
    while not (old := await caller.read_document("secret", name)).body:
        await caller.write_document("secret", name, old, secrets.token_hex(32))
    return str(old.body)
