"""Cows & Chickens, as `chickens.View.to_dict` gives it."""

from typing import Literal

from typing_extensions import TypeAliasType

from cowcards._runtime.wire.base import WireObject


class ChickensRules(WireObject):
    scoring: Literal["standard", "alternative"]
    equal_rounds: bool


class Clue(WireObject):
    guess: str
    red: int
    blue: int


class Round(WireObject):
    number: int
    guesser: int
    hidden: str
    found: bool
    rows: list[Clue]


class RowSet(WireObject):
    type: Literal["row-set"]
    seat: int
    row: str | None


class Guessed(WireObject):
    type: Literal["guessed"]
    seat: int
    number: int
    row: str
    red: int
    blue: int


class RoundOver(WireObject):
    type: Literal["round-over"]
    seat: int
    """The guesser."""
    row: str
    found: bool
    guesses: int
    points: list[int]
    scores: list[int]


class Tied(WireObject):
    type: Literal["tied"]


class MatchOver(WireObject):
    type: Literal["match-over"]
    seat: int
    scores: list[int]
    guesses_used: list[int]


ChickensEvent = TypeAliasType("ChickensEvent", RowSet | Guessed | RoundOver | Tied | MatchOver)


class ChickensView(WireObject):
    seat: int | None
    turn: int
    winner: int | None
    legal: list[str]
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
    """Known to the setter, and to all once the match is over."""
    scores: list[int]
    guesses_used: list[int]
    last_round: Round | None
    history: list[ChickensEvent]
    history_length: int


class GuessReview(WireObject):
    guess: str
    red: int
    blue: int
    before: int
    after: int
    best: str
    lost: float
    luck: float
    ignored: int | None
    grade: Literal["best", "good", "loose", "wasteful"]
    text: str


class RoundReview(WireObject):
    number: int
    guesser: int
    hidden: str
    found: bool
    par: float
    lost: float
    luck: float
    text: str
    guesses: list[GuessReview]


class ChickensReview(WireObject):
    rounds: list[RoundReview]
