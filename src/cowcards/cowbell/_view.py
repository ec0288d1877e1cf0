"""All that one seat has seen, and no more."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any

from cowcards.cowbell._cards import Card, Direction, Phase, Scene
from cowcards.cowbell._events import Event, event_from_dict, event_to_dict, plain, typed
from cowcards.cowbell._moves import Move, parse_move
from cowcards.cowbell._reasons import reasons_in
from cowcards.cowbell._rules import Rules


@dataclass(frozen=True, slots=True)
class Standing:
    """How a series stands. `number` counts from 1, and `chips` has a row for each game ended."""

    number: int
    length: int
    chips: tuple[tuple[int, ...], ...]
    totals: tuple[int, ...]
    champions: tuple[int, ...]
    """Empty until the series is over."""


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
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

    def to_dict(self, since: int = 0) -> dict[str, Any]:
        """JSON-ready, with the history from event number `since` on."""
        series = self.series and {
            name: plain(getattr(self.series, name)) for name in Standing.__slots__
        }
        return {name: plain(getattr(self, name)) for name in _SIMPLE} | {
            "top": plain(self.top),
            "rules": self.rules.to_dict(),
            "legal": [str(move) for move in self.legal],
            "reasons": {str(move): reason for move, reason in self.reasons.items()},
            "history": [event_to_dict(event) for event in self.history[since:]],
            "history_length": len(self.history),
            "series": series,
        }

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "View":
        """The view that `to_dict` described, such as a server's."""
        series = data.get("series")
        return cls(
            **{name: typed(name, data[name]) for name in _SIMPLE},
            rules=Rules(**data["rules"]),
            legal=tuple(map(parse_move, data["legal"])),
            history=tuple(map(event_from_dict, data["history"])),
            series=series and Standing(*(typed(name, series[name]) for name in Standing.__slots__)),
        )


_SIMPLE = [
    field.name
    for field in fields(View)
    if field.name not in ("rules", "legal", "history", "series")
]
