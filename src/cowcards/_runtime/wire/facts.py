"""The facts in a player's journal. They are stored: add kinds and fields, but change no meaning.

A fact's id is derived from its content, and begins with its kind. A journal is a set of facts by
id, so merging two journals is a union, and neither order nor repeats matter.
"""

import re
from collections.abc import Iterable
from dataclasses import field
from datetime import date
from typing import Annotated, Any, Literal, TypeVar

from typing_extensions import TypeAliasType

from cowcards._runtime import games, tokens
from cowcards._runtime.names import check_tags, tidy_name
from cowcards._runtime.wire.attempts import MOST_GUESSES, TypedRow, TypedRows
from cowcards._runtime.wire.commands import SeatNumber
from cowcards._runtime.wire.daily import Ending, Size, Zone
from cowcards._runtime.wire.games import GameName
from cowcards._runtime.wire_types import Flag, Limits, Request, Tagged
from cowcards._text import say

Whole = Annotated[int, Limits(strict=True, ge=0, le=10**13)]
Time = Annotated[float, Limits(ge=0, le=10**13)]
GuessCounts = Annotated[
    list[Annotated[int, Limits(strict=True, ge=0, le=99)]], Limits(max_length=200)
]
ShortText = Annotated[str, Limits(max_length=200)]
LONGEST_PACKED = 20_000
_ID = re.compile("[A-Za-z0-9/:._-]{1,200}")


class BaseFact(Request):
    id: str = ""
    at: Time | None = None
    """The time, by the clock of the runtime that made the fact.
    Null for games that predate players."""

    def __post_init__(self) -> None:
        self.check()
        self.id = "/".join(map(str, (vars(self)["type"], *self.key())))
        if not _ID.fullmatch(self.id):
            raise ValueError(say("account-fact-malformed"))

    def check(self) -> None:
        """Raises `ValueError` for what the fields' types can't rule out."""

    def key(self) -> tuple[object, ...]:
        """Returns the values that distinguish this fact from other facts of its kind."""
        raise NotImplementedError


class Ranked(BaseFact):
    rank: Whole
    """The fact with the greatest rank wins.
    A rank is the time, raised if need be above earlier ranks."""


R = TypeVar("R", bound=Ranked)


def latest(facts: Iterable[R]) -> R | None:
    return max(facts, key=lambda fact: (fact.rank, fact.id), default=None)


def next_rank(facts: Iterable[Ranked], now: float) -> int:
    return max([int(now), *(fact.rank + 1 for fact in facts)])


class NameFact(Ranked):
    type: Literal["name"] = "name"
    name: str

    def check(self) -> None:
        self.name = tidy_name(self.name)

    def key(self) -> tuple[object, ...]:
        return self.rank, tokens.digest(self.name)[:8]


class FaceFact(Ranked):
    type: Literal["face"] = "face"
    face: str

    def check(self) -> None:
        check_tags(self.face)

    def key(self) -> tuple[object, ...]:
        return self.rank, self.face


class ZoneFact(Ranked):
    """The player's time zone, which decides when their day changes."""

    type: Literal["zone"] = "zone"
    zone: Zone

    def key(self) -> tuple[object, ...]:
        return self.rank, self.zone


Rung = Literal["open", "won", "lost", "helped"]


class ResultFact(BaseFact):
    type: Literal["result"] = "result"
    result: str
    """The result's id. For a game at a table, it is `{table}/{number}`."""
    game: GameName
    won: Flag
    level: str | None = None
    """The strongest opponent's level, if all the opponents were bots."""
    guesses: GuessCounts = field(default_factory=list)
    """The number of guesses that the player made in each round."""
    found_in: GuessCounts = field(default_factory=list)
    """The number of guesses in each round in which the player found the row."""
    aided: Flag = False
    rating: float | None = None
    """The player's rating after this game. Null if the game was unrated."""
    reported: Flag = True
    """True if a device reported the game, and false if a table on this server counted it."""
    rung: Rung | None = None
    """The state of this try at a rung of the ladder. If null, `won` decides.

    `open` is an unfinished series. `helped` is a try that can't win, as its rung allows no help.
    """

    def check(self) -> None:
        check_tags(self.result, self.level)
        games.named(self.game)

    def key(self) -> tuple[object, ...]:
        return (self.result,)


class OfResult(BaseFact):
    result: ShortText
    """The game's id, as in `ResultFact.result`."""

    def key(self) -> tuple[object, ...]:
        return (self.result,)


class ReviewFact(OfResult):
    """The coach's review of the player's moves in a game. `at` is when the game ended."""

    type: Literal["review"] = "review"
    game: GameName
    accuracy: Annotated[float, Limits(ge=0, le=1)] | None = None
    """Null if too little was at stake, or the game could not be reviewed."""
    kept: Annotated[float, Limits(ge=0, le=1)] = 0
    """The accuracy, however little was at stake. It is used in the mean over many games."""
    weight: Annotated[float, Limits(ge=0, le=10**4)] = 0
    """The game's weight in the mean of `kept`."""
    mistakes: Annotated[list[ShortText], Limits(max_length=20)] = field(default_factory=list)
    """The `kind` of each of the game's few worst mistakes."""


class MovesFact(OfResult):
    """A reviewed game's record, with no person's name in it. It outlives the table."""

    type: Literal["moves"] = "moves"
    seat: SeatNumber
    packed: Annotated[str, Limits(max_length=LONGEST_PACKED)]
    """The record's JSON, through zlib and then Base64."""


class MistakeFact(OfResult):
    """After `step` moves of the game, the player made the move `played`."""

    type: Literal["mistake"] = "mistake"
    game: GameName
    step: Whole
    kind: ShortText
    cost: Annotated[float, Limits(ge=0, le=1)]
    """What the mistake cost. Each game measures that in its own way."""
    played: ShortText
    better: ShortText

    def key(self) -> tuple[object, ...]:
        return self.result, self.step


class ExerciseFact(OfResult):
    """The first answer to a mistake's exercise, which had been set `round` times before."""

    type: Literal["exercise"] = "exercise"
    step: Whole
    round: Whole
    how: Literal["solved", "missed"]

    def key(self) -> tuple[object, ...]:
        return self.result, self.step, self.round, self.how


class OnDay(BaseFact):
    day: ShortText

    def check(self) -> None:
        self.day = str(date.fromisoformat(self.day))


class DailyFact(OnDay):
    """The guesses so far at a daily row. No guesses means that the row was opened on time."""

    type: Literal["daily"] = "daily"
    size: Size
    dealer: ShortText
    """The id of the seed from which the row was dealt: a server's seed, or the public seed."""
    guesses: TypedRows = field(default_factory=list)
    late: Flag = False
    hidden: TypedRow | None = None
    """The hidden row, set once the puzzle is over, so that another host can score the guesses."""
    by_plain_link: Flag = False
    """Whether the row was played when one link showed all of a player's days.
    That link still shows it."""

    def key(self) -> tuple[object, ...]:
        return self.size, self.day, self.dealer, ".".join(("row", *self.guesses))


class DayFact(OnDay):
    """A daily row's result, from a download that did not have its guesses."""

    type: Literal["day"] = "day"
    size: Size
    ending: Ending
    guesses: Annotated[int, Limits(strict=True, ge=0, le=MOST_GUESSES)]
    late: Flag = False
    offline: Flag = False

    def key(self) -> tuple[object, ...]:
        return self.size, self.day


class SkipFact(OnDay):
    """A day that was lost to travel. Unless it is `excused`, its row has to be played."""

    type: Literal["skip"] = "skip"
    size: Size
    excused: Flag

    def key(self) -> tuple[object, ...]:
        return self.size, self.day


class PuzzleFact(OnDay):
    """A day's COWBELL puzzle was solved, or its solution was shown."""

    type: Literal["puzzle"] = "puzzle"
    how: Literal["solved", "shown"]

    def key(self) -> tuple[object, ...]:
        return self.day, self.how


class RunFact(BaseFact):
    """In one puzzle of a run, the player made a wrong move or took help, or finished the puzzle."""

    type: Literal["run"] = "run"
    seed: Whole
    number: Whole
    how: Literal["missed", "finished"]

    def key(self) -> tuple[object, ...]:
        return self.seed, self.number, self.how


class ProfileFact(BaseFact):
    """One value of a profile, such as the best run from before runs were kept."""

    type: Literal["profile"] = "profile"
    name: str
    value: Whole | ShortText

    def key(self) -> tuple[object, ...]:
        return self.name, tokens.digest(repr(self.value))[:8]


class ChallengeFact(BaseFact):
    """The player hid a challenge's row on `board`, or made these guesses at it."""

    type: Literal["challenge"] = "challenge"
    challenge: Annotated[str, Limits(max_length=2000)]
    person: ShortText | None = None
    """The player's person id in the challenge. If null, it is in one of their `signature` facts."""
    board: Annotated[dict[str, int | bool], Limits(max_length=4)] | None = None
    guesses: TypedRows = field(default_factory=list)

    def key(self) -> tuple[object, ...]:
        return tokens.digest(self.challenge.lower()), ".".join(self.guesses) or "made"


class SignatureFact(BaseFact):
    """A guest's person id in challenges. What that guest did now belongs to the player."""

    type: Literal["signature"] = "signature"
    person: ShortText

    def key(self) -> tuple[object, ...]:
        return (self.person,)


class PadFact(BaseFact):
    """One step in the life of a scorepad: see `pads.journal`."""

    type: Literal["pad"] = "pad"
    pad: ShortText
    step: ShortText
    """An id that distinguishes this fact from the pad's other facts."""
    how: Literal["start", "edit", "undo", "redo", "dismiss"]
    version: Whole = 0
    """The pad's version after this step, as far as the writing device knew."""
    change: dict[str, Any] = field(default_factory=dict)

    def key(self) -> tuple[object, ...]:
        return self.pad, self.step


class DeviceFact(BaseFact):
    """A device was added to the player, or removed.
    A server restored from backup relearns it here."""

    type: Literal["device"] = "device"
    device: ShortText
    how: Literal["added", "left", "shut_out"]
    token: ShortText
    """The digest of the device's token. The digest itself grants no access."""
    label: str | None = None

    def check(self) -> None:
        check_tags(self.device, self.token)
        self.label = self.label and tidy_name(self.label)

    def key(self) -> tuple[object, ...]:
        return self.device, self.how


AnyFact = (
    (NameFact | FaceFact | ZoneFact | ResultFact | DailyFact | DayFact | SkipFact | PuzzleFact)
    | (RunFact | ProfileFact | ChallengeFact | SignatureFact | PadFact | DeviceFact)
    | (ReviewFact | MovesFact | MistakeFact | ExerciseFact)
)
Fact = TypeAliasType("Fact", Annotated[AnyFact, Tagged()])
