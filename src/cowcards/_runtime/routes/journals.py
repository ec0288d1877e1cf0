"""Runs the runtime's functions on a part of a player's journal."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from cowcards._runtime.routes.caller import Caller, Seen
from cowcards._runtime.wire.facts import AnyFact

T = TypeVar("T")


async def change(
    caller: Caller,
    player: str,
    prefixes: Sequence[str],
    decide: Callable[[list[AnyFact]], tuple[Sequence[AnyFact], T]],
) -> T:
    """Stores the facts that `decide` returns, and then returns its answer.

    `decide` runs again if another device adds a fact with one of these prefixes first.
    """
    while True:
        known = await caller.read_facts(player, *prefixes)
        new, answer = await caller.work(partial(decide, known))
        seen = Seen(prefixes, len(known))
        if not new or await caller.add_facts(player, new, after=seen) is not None:
            return answer
