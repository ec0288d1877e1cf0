"""Cows & Chickens, as `chickens.View.to_dict` gives it."""

from typing import Any, Literal, NotRequired, get_args

from cowcards import chickens
from cowcards._runtime.wire_types import WireObject, named_union, wire_object


class ChickensRules(WireObject):
    """The board's four options are all present or all missing. Missing options are as published."""

    scoring: Literal["standard", "alternative"]
    equal_rounds: bool
    places: NotRequired[int]
    suits: NotRequired[int]
    guesses: NotRequired[int]
    repeats: NotRequired[bool]
    strict: NotRequired[bool]
    target: NotRequired[int]
    solo: NotRequired[bool]
    """Each match is one row, which seat 1 hides for seat 0. A rematch is the next row."""


class Clue(WireObject):
    guess: str
    red: int
    blue: int


class Round(WireObject):
    """A finished round, which is public. `number` counts from 1."""

    number: int
    guesser: int
    hidden: str
    rows: list[Clue]
    found: bool


_EVENTS = [wire_object(event, {}) for event in get_args(chickens.Event)]
ChickensEvent: Any = named_union("ChickensEvent", _EVENTS)


class ChickensView(WireObject):
    seat: int | None
    turn: int
    winner: int | None
    legal: list[str]
    """This seat's legal moves. On a board of more than 256 rows, just `set` or `guess`."""
    reasons: dict[str, str]
    phase: Literal["set", "guess", "over"]
    rules: ChickensRules
    target: int
    round: int
    setter: int
    guesser: int
    rows: list[Clue]
    guesses_left: int
    hidden: str | None
    """The hidden row. Only the setter sees it until the match is over."""
    scores: list[int]
    guesses_used: list[int]
    guesses_decide: bool
    """Whether `guesses_used` can still decide the match, or did decide a finished match."""
    round_short: bool
    """The match is over, and its loser had one round fewer in which to score."""
    last_round: Round | None
    par: NotRequired[float]
    """In solo play: the guesses that the solver takes on average."""
    history: list[ChickensEvent]
    history_length: int


class CostlyGuess(WireObject):
    round: int
    """An index of `rounds`."""
    guess: int
    """An index of that round's `guesses`."""


class ChickensReview(WireObject):
    rounds: list[chickens.RoundReview]
    accuracy: list[float | None]
    """Each seat's mean guess accuracy, from 0 to 1. Null for a seat that made no guess."""
    moments: list[CostlyGuess]
    """The costliest guesses: up to three for each seat, in the order made."""
