"""Builds responses about an attempt at a row, whose review may need a search."""

from collections.abc import Callable
from typing import TypeVar

from cowcards._runtime.attempts import Attempt
from cowcards._runtime.routes.caller import Caller
from cowcards.chickens.internal import PUBLISHED

T = TypeVar("T")


async def describe(caller: Caller, attempt: Attempt, how: Callable[[Attempt], T]) -> T:
    if attempt.over and attempt.board != PUBLISHED:
        return await caller.search(lambda _: how(attempt))
    return await caller.work(lambda: how(attempt))
