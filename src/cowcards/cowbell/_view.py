"""All that one seat has seen, and no more."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any

from cowcards._errors import DataError
from cowcards._fields import Field, quoted
from cowcards._text import Message, say
from cowcards.cowbell._advice import advice_in, effects_in
from cowcards.cowbell._cards import Card, Direction, Phase, Scene
from cowcards.cowbell._events import Event, event_to_dict, plain
from cowcards.cowbell._moves import Move
from cowcards.cowbell._reasons import reasons_in
from cowcards.cowbell._rules import Rules
from cowcards.cowbell._view_reader import read_view


@dataclass(frozen=True, slots=True)
class Standing:
    """How a series stands. `number` counts from 1, and `chips` has a row for each game ended."""

    number: int
    length: int
    chips: tuple[tuple[int, ...], ...]
    totals: tuple[int, ...]
    champions: tuple[int, ...]
    """Empty until the series is over."""


class _Checkable:
    # Not a field of the view, so that `dataclasses.replace` and pickling leave it behind.
    __slots__ = ("_checked",)


@dataclass(frozen=True, slots=True, kw_only=True)
class View(_Checkable):
    """A game as `seat` knows it, or as a spectator does if that is None."""

    seat: int | None
    rules: Rules
    turn: int
    winner: int | None
    legal: tuple[Move, ...]
    """This seat's moves; empty off turn."""
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    pile: tuple[Card, ...]
    deck_size: int
    scene: Scene | None
    direction: Direction
    phase: Phase
    penalty: int
    combo: int | None
    bell: int | None
    """The seat that everyone has seen the COWBELL go to."""
    bell_seen: int | None
    """The seat that this seat has seen it go to, in its own hand or in one that it passed on."""
    chips: tuple[int, ...] | None
    """None until the game is over, as they would give hands away."""
    history: tuple[Event, ...]
    series: Standing | None = None

    @property
    def top(self) -> Card | None:
        return self.pile[-1] if self.pile else None

    @property
    def reasons(self) -> dict[Move, str]:
        """Why not, for each card in the hand and each other move that is not legal."""
        return reasons_in(self)

    @property
    def advice(self) -> Message | None:
        """What this seat may do now, or why it can play nothing. None off turn."""
        return advice_in(self)

    @property
    def effects(self) -> dict[Move, Message]:
        """What each playable card would do, unless it is a cow that simply ends the turn."""
        return effects_in(self)

    def to_dict(self, since: int = 0) -> dict[str, Any]:
        """JSON-ready, with the history from event number `since` on."""
        series = self.series and {
            name: plain(getattr(self.series, name)) for name in Standing.__slots__
        }
        advice = self.advice
        return {name: plain(getattr(self, name)) for name in _SIMPLE} | {
            "top": plain(self.top),
            "rules": self.rules.to_dict(),
            "legal": [str(move) for move in self.legal],
            "reasons": {str(move): reason for move, reason in self.reasons.items()},
            "advice": advice and advice.to_dict(),
            "effects": {str(move): effect.to_dict() for move, effect in self.effects.items()},
            "history": [event_to_dict(event) for event in self.history[since:]],
            "history_length": len(self.history),
            "series": series,
        }

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "View":
        """The view that `to_dict` described, such as a server's. Damage raises `DataError`."""
        read = read_view(Field(data))
        series = read.pop("series")
        return trusted(cls(**read, series=series and Standing(**series)))


def trusted(view: View) -> View:
    """Mark a view as one that the core can safely be given."""
    object.__setattr__(view, "_checked", True)
    return view


def to_act(view: View) -> View:
    """A view with a move to make, which the core can safely be given; or a `DataError`."""
    if not isinstance(view, View):
        raise DataError("", say("cowbell-view-type", found=quoted(view)))
    if not hasattr(view, "_checked"):
        view = _read_again(view)
    if not view.legal:
        raise DataError("", "This seat has no move to make.")
    return view


def _read_again(view: View) -> View:
    data = _as_dict(view)
    if isinstance(view.history, list | tuple):
        data["history"] = [_as_dict(event) for event in view.history]
    return View.from_dict(data | {"rules": _as_dict(view.rules), "series": _as_dict(view.series)})


def _as_dict(value: Any) -> Any:
    """The fields of a part of a view. Anything else is left for the reader to refuse."""
    if not isinstance(value, View | Rules | Standing | Event):
        return value
    data = {field.name: getattr(value, field.name) for field in fields(value)}
    return data | {"type": value.type} if isinstance(value, Event) else data


_SIMPLE = [
    field.name
    for field in fields(View)
    if field.name not in ("rules", "legal", "history", "series")
]
