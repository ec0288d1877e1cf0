"""A seat's view of a game, and the check that one from outside is safe to search."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any

from cowcards._errors import DataError
from cowcards._fields import Field, quoted
from cowcards._text import Message, say
from cowcards.cowbell._advice import advice_in, effects_in
from cowcards.cowbell._display import display
from cowcards.cowbell._events import Event, as_json, event_to_dict
from cowcards.cowbell._histories import history_in
from cowcards.cowbell._moves import Move
from cowcards.cowbell._reasons import reasons_in
from cowcards.cowbell._rules import Rules
from cowcards.cowbell._view_fields import Standing, ViewFields
from cowcards.cowbell._view_reader import read_view


@dataclass(frozen=True, repr=False)
class View(ViewFields):
    """A game as `seat` knows it, or as a spectator does if that is None."""

    @cached_property  # type: ignore[misc]
    def history(self) -> tuple[Event, ...]:
        """The seat's events. They are decoded from the seat's notes when first read."""
        return history_in(vars(self)["_notes"])

    def __getstate__(self) -> dict[str, Any]:
        """A copy or a pickle has every field, and nothing that is kept only for speed."""
        state = {**vars(self), "history": self.history}
        return {name: value for name, value in state.items() if name not in ("_notes", "_worlds")}

    def __repr__(self) -> str:
        status = f"turn={self.turn}" if self.winner is None else f"winner={self.winner}"
        table = f"phase={self.phase} top={self.top}"
        return f"<{type(self).__name__} seat={self.seat} {status} {table}>"

    def __str__(self) -> str:
        return display(self).text()

    def _repr_html_(self) -> str:
        return display(self).html()

    @property
    def reasons(self) -> dict[Move, str]:
        """The reason against each card in the hand, and each other move, that is not legal."""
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
        advice = self.advice
        return {name: as_json(getattr(self, name)) for name in _SIMPLE} | {
            "top": as_json(self.top),
            "rules": self.rules.to_dict(),
            "legal": [str(move) for move in self.legal],
            "reasons": {str(move): reason for move, reason in self.reasons.items()},
            "advice": advice and advice.to_dict(),
            "effects": {str(move): effect.to_dict() for move, effect in self.effects.items()},
            "history": [event_to_dict(event) for event in self.history[since:]],
            "history_length": len(self.history),
            "series": self.series and {k: as_json(v) for k, v in _as_dict(self.series).items()},
        }

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "View":
        """The view that `to_dict` described, such as a server's. Damage raises `DataError`."""
        return checked_view(cls, read_view(Field(data)))


BLANK: dict[str, Any] = {
    **{field.name: None for field in fields(View) if field.name != "history"},
    "legal": (),
    "hand": (),
    "_notes": None,
    "_checked": True,
}
"""A template for a view's fields, as copying a dict is quicker than building one."""


def checked_view(cls: type[View], values: dict[str, Any]) -> View:
    """A view that is marked as safe for the core. A changed copy loses the mark."""
    view = cls.__new__(cls)
    values["_checked"] = True
    object.__setattr__(view, "__dict__", values)
    return view


def checked(view: View) -> View:
    """A view that the core can safely be given, or a `DataError`."""
    if not isinstance(view, View):
        raise DataError("", say("damage-view-type", found=quoted(view)))
    return view if hasattr(view, "_checked") else _read_again(view)


def checked_to_act(view: View) -> View:
    """Like `checked`, for a view that must have a move to make."""
    view = checked(view)
    if not view.legal:
        raise DataError("", say("damage-view-no-move"))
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


_SIMPLE = [f.name for f in fields(View) if f.name not in ("rules", "legal", "history", "series")]
