"""Takes a deleted player's name off a scorepad, wherever the pad or one of its facts has it."""

from collections.abc import Collection, Iterable, Iterator
from copy import deepcopy
from dataclasses import replace
from typing import Any

from cowcards._runtime import names
from cowcards._runtime.wire.facts import AnyFact, PadFact


def seats_named(stored: Any, called: Collection[str]) -> set[int]:
    """The seats that have ever had one of these names. A pad's names are typed, and have no ids."""
    looks = {names.look(name) for name in called}
    return {seat for seat, name in all_names(stored) if names.look(name) in looks}


def all_names(stored: Any) -> set[tuple[int, str]]:
    """Each with its seat, and with those that an undo would bring back."""
    return {each for setup in _setups(stored) for each in enumerate(setup["names"])}


def without_names(stored: Any, seats: Collection[int]) -> Any:
    """A copy, in which each of these seats has no name."""
    erased = deepcopy(stored)
    for setup in _setups(erased):
        called = setup["names"]
        for seat in sorted(seat for seat in seats if seat < len(called)):
            called[seat] = names.unused(names.ERASED, called[:seat] + called[seat + 1 :])
    return erased


def changed_facts(facts: Iterable[AnyFact], seats: Collection[int]) -> list[AnyFact]:
    """The replacements for those of one pad's facts that have these seats' names."""
    pairs = ((f, without_names(f.change, seats)) for f in facts if isinstance(f, PadFact))
    return [replace(fact, change=change) for fact, change in pairs if change != fact.change]


def by_name(facts: Iterable[AnyFact], called: Collection[str]) -> list[AnyFact]:
    """The same for the facts of any number of pads, and whichever seats have had these names."""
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
