"""What a seat sees happen."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, ClassVar, get_args


@dataclass(frozen=True, slots=True)
class _Event:
    type: ClassVar[str]

    def to_dict(self) -> dict[str, Any]:
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        lists = {name: list(value) for name, value in values.items() if isinstance(value, tuple)}
        return {"type": self.type, **values, **lists}


@dataclass(frozen=True, slots=True)
class RowSet(_Event):
    """`seat` hid a row. Only that seat's own history holds the `row`."""

    type: ClassVar[str] = "row-set"
    seat: int
    row: str | None


@dataclass(frozen=True, slots=True)
class Guessed(_Event):
    """`seat` laid guess `number` of the round, counting from 1, and was answered."""

    type: ClassVar[str] = "guessed"
    seat: int
    number: int
    row: str
    red: int
    blue: int


@dataclass(frozen=True, slots=True)
class RoundOver(_Event):
    """The hidden `row` is shown. `seat` was the guesser; `points` are the round's, by seat."""

    type: ClassVar[str] = "round-over"
    seat: int
    row: str
    found: bool
    guesses: int
    points: tuple[int, int]
    scores: tuple[int, int]


@dataclass(frozen=True, slots=True)
class Tied(_Event):
    """Under `equal_rounds`, scores and guesses are level at the target: two more rounds follow."""

    type: ClassVar[str] = "tied"


@dataclass(frozen=True, slots=True)
class MatchOver(_Event):
    """`seat` won. With level `scores`, it was for having used fewer guesses."""

    type: ClassVar[str] = "match-over"
    seat: int
    scores: tuple[int, int]
    guesses_used: tuple[int, int]


Event = RowSet | Guessed | RoundOver | Tied | MatchOver

_BY_TYPE = {kind.type: kind for kind in get_args(Event)}


def event_from_dict(data: Mapping[str, Any]) -> Event:
    kind = _BY_TYPE[data["type"]]
    values = (data[field.name] for field in fields(kind))
    event: Event = kind(*(tuple(value) if isinstance(value, list) else value for value in values))
    return event
