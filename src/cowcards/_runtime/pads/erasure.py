"""Erases a deleted player's name from a scorepad and from the pad's facts."""

from collections.abc import Collection, Iterable, Iterator
from copy import deepcopy
from dataclasses import replace
from typing import Any

from cowcards._runtime import names
from cowcards._runtime.wire.facts import AnyFact, PadFact


def seats_named(stored: Any, called: Collection[str]) -> set[int]:
    """Returns the seats that ever had one of these names. A pad has typed names and no ids."""
    keys = {names.match_key(name) for name in called}
    return {seat for seat, name in all_names(stored) if names.match_key(name) in keys}


def all_names(stored: Any) -> set[tuple[int, str]]:
    """Returns every (seat, name) pair, including those that an undo would bring back."""
    return {each for setup in _setups(stored) for each in enumerate(setup["names"])}


def without_names(stored: Any, seats: Collection[int]) -> Any:
    """Returns a copy in which the names of these seats are erased."""
    erased = deepcopy(stored)
    for setup in _setups(erased):
        called = setup["names"]
        for seat in sorted(seat for seat in seats if seat < len(called)):
            called[seat] = names.unused(names.ERASED, called[:seat] + called[seat + 1 :])
    return erased


def changed_facts(facts: Iterable[AnyFact], seats: Collection[int]) -> list[AnyFact]:
    """Returns a copy, with these seats' names erased, of each of a pad's facts that has them."""
    pairs = ((f, without_names(f.change, seats)) for f in facts if isinstance(f, PadFact))
    return [replace(fact, change=change) for fact, change in pairs if change != fact.change]


def by_name(facts: Iterable[AnyFact], called: Collection[str]) -> list[AnyFact]:
    """Like `changed_facts`, but for any number of pads, with the seats found by name."""
    pads: dict[str, list[PadFact]] = {}
    for fact in facts:
        if isinstance(fact, PadFact):
            pads.setdefault(fact.pad, []).append(fact)
    return [
        fact
        for steps in pads.values()
        for fact in changed_facts(steps, seats_named([each.change for each in steps], called))
    ]


def _setups(stored: Any) -> Iterator[dict[str, Any]]:
    if isinstance(stored, dict) and "names" in stored:
        yield stored
    elif isinstance(stored, dict | list | tuple):
        for part in stored.values() if isinstance(stored, dict) else stored:
            yield from _setups(part)
