"""Reads and checks facts, and decides between two facts that have the same id."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar, get_args

from cowcards._runtime import reading
from cowcards._runtime.daily import facts as daily_facts
from cowcards._runtime.pads import journal as pad_journal
from cowcards._runtime.refusals import InvalidError
from cowcards._runtime.tables.holding import Owner
from cowcards._runtime.wire import facts as wire
from cowcards._runtime.wire.facts import AnyFact, FaceFact, NameFact, ResultFact
from cowcards._text import message
from cowcards.chickens.internal import PUBLISHED

F = TypeVar("F", bound=wire.BaseFact)

_KINDS: dict[str, Any] = {kind.type: kind for kind in get_args(AnyFact)}
_HALF_CHARACTER = re.compile(r"[\ud800-\udfff]")


def from_stored(stored: dict[str, Any]) -> AnyFact:
    fact: AnyFact = _KINDS[stored["type"]].from_stored(stored)
    return fact


def checked(sent: Any) -> AnyFact:
    """Validates a fact from a device or a file.
    Raises `InvalidError` if no runtime could make it."""
    name = sent.get("type") if isinstance(sent, dict) else None
    if not isinstance(name, str) or name not in _KINDS:
        raise InvalidError(message("account-fact-malformed"))
    fact: AnyFact = reading.read(_KINDS[name], sent)
    match fact:
        case ResultFact():
            # Only a table on this server rates a game.
            fact.reported, fact.rating = True, None
        case wire.DailyFact() | wire.DayFact() | wire.SkipFact():
            daily_facts.check(fact)
        case wire.PadFact():
            pad_journal.check(fact)
    if _HALF_CHARACTER.search(json.dumps(vars(fact), ensure_ascii=False)):
        # The fact could not be encoded in a response.
        raise InvalidError(message("account-fact-malformed"))
    return fact


def of_kind(kind: type[F], facts: Iterable[AnyFact]) -> list[F]:
    return [fact for fact in facts if isinstance(fact, kind)]


def changes(kept: Mapping[str, AnyFact], sent: Iterable[AnyFact]) -> list[AnyFact]:
    """Returns the facts to store in order to merge `sent` into a journal that has `kept`."""
    changed: dict[str, AnyFact] = {}
    for fact in sent:
        old = changed.get(fact.id) or kept.get(fact.id)
        if better := _improved(old, fact) if old else fact:
            changed[fact.id] = better
    return list(changed.values())


def _improved(kept: AnyFact, sent: AnyFact) -> AnyFact | None:
    """Returns the replacement for `kept` when `sent` has the same id, or None for no change."""
    if not isinstance(kept, ResultFact) or not isinstance(sent, ResultFact):
        return None
    if kept.reported and not sent.reported:
        return sent
    if sent.guesses and not kept.guesses:
        return replace(kept, guesses=sent.guesses, found_in=sent.found_in)
    return None


def found_in(guesses: Sequence[int]) -> list[int]:
    """Infers `found_in` for a result that lacks it. A round that used every guess is lost."""
    return [count for count in guesses if count < PUBLISHED.guesses]


def person(player: str, facts: Sequence[AnyFact]) -> Owner:
    """Returns the player's current name and face. `facts` must include all name and face facts."""
    names, faces = of_kind(NameFact, facts), of_kind(FaceFact, facts)
    name, face = wire.latest(names), wire.latest(faces)
    edits = sum(fact.rank for fact in (name, face) if fact)
    return Owner(player, name.name if name else None, face.face if face else None, edits)


def edits(
    facts: Sequence[AnyFact], name: str | None, face: str | None, now: float
) -> list[AnyFact]:
    """Returns a separate fact for a new name and a new face, so that neither undoes the other."""
    made: list[AnyFact] = []
    if name:
        made.append(NameFact(at=now, rank=wire.next_rank(of_kind(NameFact, facts), now), name=name))
    if face:
        made.append(FaceFact(at=now, rank=wire.next_rank(of_kind(FaceFact, facts), now), face=face))
    return made


def profile(facts: Iterable[AnyFact]) -> dict[str, int | str]:
    """Returns the profile's values. If merged players both had a number, the greater is kept."""
    values = of_kind(wire.ProfileFact, facts)
    values.sort(key=lambda fact: fact.value if isinstance(fact.value, int) else -1)
    return {fact.name: fact.value for fact in values}
