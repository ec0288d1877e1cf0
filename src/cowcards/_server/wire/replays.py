"""Replays and reviews of recorded games."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field, StrictInt

from cowcards._server.wire.answers import Seal, Seated
from cowcards._server.wire.base import Answer
from cowcards._server.wire.views import GameEvent, View
from cowcards._tables.commands import GameName, Level, Name, Pace, Request, SeatNumber, Version

GameNumber = Annotated[StrictInt, Field(ge=1)]


class ShareRequest(Request):
    number: GameNumber | None = None
    """A result's `number`. If null, the finished games of the latest series."""


class PracticeRequest(Request):
    """Play on from a moment of a replay, against bots."""

    number: GameNumber = 1
    step: Version
    """An index into `Replay.steps`."""
    seat: SeatNumber
    name: Name
    level: Level = "medium"
    pace: Pace = "normal"


class Practice(Seated):
    id: str
    """The new table, of which the seat's token is also the host's."""


class Step(Answer):
    """The start of the game, or the moment after `seat` made `move`."""

    seat: int | None
    move: str | None
    view: View
    """Its history is empty here: take the first `history_length` events of the replay's."""
    hands: NotRequired[list[list[str]]]
    """COWBELL: every hand."""
    hidden: NotRequired[str | None]
    """Cows & Chickens: the row behind the screen."""


class SealCheck(Answer):
    verdict: Literal["sound", "broken", "unsealed"]
    text: str


class Replay(Answer):
    id: str
    game: GameName
    players: list[str]
    bots: list[str | None]
    games: int
    """How many games the record has."""
    number: int
    """Which of them this is, from 1."""
    seat: int | None
    """Whose eyes the views and the history are seen through."""
    steps: list[Step]
    history: list[GameEvent]
    log: list[str]
    seals: list[Seal]
    """One for each game of the record, or for each row."""
    check: SealCheck


class GuessReview(Answer):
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


class RoundReview(Answer):
    number: int
    guesser: int
    hidden: str
    found: bool
    par: float
    lost: float
    luck: float
    text: str
    guesses: list[GuessReview]


class ChickensReview(Answer):
    rounds: list[RoundReview]


class Decision(Answer):
    step: int
    """The step before the move."""
    seat: int
    move: str
    better: str
    lost: float
    margin: float
    mistake: bool
    text: str


class CowbellReview(Answer):
    chances: list[list[float]]
    """By step, then by seat."""
    bell: list[int | None]
    """By step: who held the COWBELL, or null while it was in the deck."""
    decisions: list[Decision]


class ReviewProgress(Answer):
    progress: float
    """From 0 to 1. Keep asking until `review` is set: a review that nobody asks for is dropped."""
    review: ChickensReview | CowbellReview | None
