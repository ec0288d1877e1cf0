"""Replays and reviews of recorded games."""

from typing import Annotated, Literal, NotRequired

from cowcards import chickens
from cowcards._runtime.wire.answers import Seal, Seated
from cowcards._runtime.wire.commands import Pace, SeatNumber
from cowcards._runtime.wire.games import GameEvent, GameName, Level, Review, View
from cowcards._runtime.wire.requests import Sitter
from cowcards._runtime.wire_types import Count, Limits, Request, WireObject

GameNumber = Annotated[int, Limits(strict=True, ge=1)]


class ShareRequest(Request):
    number: GameNumber | None = None
    """A result's `number`. If null, the finished games of the latest series."""


class PracticeRequest(Sitter):
    """Play on from a moment of a replay, against bots."""

    number: GameNumber = 1
    step: Count
    """An index into `Replay.steps`."""
    seat: SeatNumber
    level: Level = "medium"
    pace: Pace = "normal"


class Practice(Seated):
    id: str
    """The new table's id. The seat's token is also the host's token."""


class VerdictRequest(Request):
    """A move to judge in place of the one that was made from a step."""

    number: GameNumber = 1
    step: Count
    """An index into `Replay.steps`."""
    move: Annotated[str, Limits(max_length=100)]


class Verdict(WireObject):
    solved: bool
    """Whether the move is good enough: the coach knows no move that is clearly better."""
    text: str
    """The verdict in words. It doesn't name the better move, so the player can keep looking."""
    guess: chickens.GuessReview | None
    """Cows & Chickens: the review of the new guess."""


class Step(WireObject):
    """The start of the game, or the moment after `seat` made `move`."""

    seat: int | None
    move: str | None
    view: View
    """The view, with an empty history. Use the replay's first `history_length` events for that."""
    hands: NotRequired[list[list[str]]]
    """COWBELL: every hand."""
    hidden: NotRequired[str | None]
    """Cows & Chickens: the row behind the screen."""


class SealCheck(WireObject):
    verdict: Literal["sound", "broken", "unsealed"]
    text: str


class Replay(WireObject):
    id: str
    game: GameName
    players: list[str]
    bots: list[str | None]
    games: int
    """How many games the record has."""
    number: int
    """This game's number in the record, from 1."""
    seat: int | None
    """The seat whose views and history these are, or null for a spectator."""
    steps: list[Step]
    history: list[GameEvent]
    log: list[str]
    seals: list[Seal]
    """A seal for each game of the record, or for each hidden row."""
    check: SealCheck


class ReviewProgress(WireObject):
    progress: float
    """The fraction done, from 0 to 1. Keep polling until `review` is set, or the review is dropped.
    """
    review: Review | None
    early: NotRequired[Review]
    """A partial review with the human players' accuracy and moments, until `review` is set."""
