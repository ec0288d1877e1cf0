"""What a table needs of a game."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from cowcards._tables.commands import GameName
from cowcards.records import Record

Json = dict[str, Any]
Seal = tuple[str, str | None]
"""A commitment, and its opening once that may be shown."""


class SeatView(Protocol):
    @property
    def history(self) -> Sequence[Any]: ...

    def to_dict(self, since: int = 0) -> Json: ...


class Play(Protocol):
    """A series or a match in progress, hidden cards included."""

    @property
    def turn(self) -> int: ...

    @property
    def turn_key(self) -> Hashable:
        """Changes when a new turn begins, and with it a new run of the clock."""

    @property
    def winner(self) -> int | None:
        """Of the current game."""

    @property
    def must_draw(self) -> bool:
        """Whether the seat to act has no play, and draws in search of one."""

    @property
    def history_length(self) -> int: ...

    def move(self, text: str, chance: Json | None) -> tuple[str, Json]:
        """Make a move, and give its notation and all that chance decided during it.

        A stored move comes with its `chance`, and must draw on nothing else.
        """

    def view(self, seat: int | None) -> SeatView: ...

    def seals(self) -> list[Seal]: ...

    def scores(self) -> list[int]:
        """Of the game that has just ended."""

    def totals(self) -> list[int]: ...

    def champions(self) -> list[int]:
        """Empty until it is all over."""

    def record(self, names: Sequence[str], bots: Sequence[str | None], *, whole: bool) -> Record:
        """Only once the current game is over: that game, or with `whole` the series so far."""


@dataclass(frozen=True, slots=True)
class Step:
    """A moment of a recorded game: its start, or just after `seat` made `move`."""

    seat: int | None
    move: str | None
    view: SeatView
    hidden: Json
    """What the replay may show now that the game is over, such as every hand."""


class Kind(Protocol):
    """A game's rules, bots and coach. A `setup` is JSON that fixes a game's start for ever."""

    name: GameName
    title: str
    players: range
    levels: tuple[str, ...]
    plays_series: bool

    def rules(self, choices: Mapping[str, Any]) -> dict[str, bool | str]:
        """Every option. A `ValueError` says which choice is wrong."""

    def usual_first(self, players: int, people: Sequence[int], *, in_lobby: bool) -> int:
        """Who starts a table's first game, if its host did not say."""

    def deal(self, players: int, rules: Mapping[str, Any], first: int) -> Json:
        """A fresh setup, in which `first` plays first."""

    def open(
        self, setup: Json, players: int, rules: Mapping[str, Any], games: int, so_far: Play | None
    ) -> Play:
        """Begin a game: the next of the series `so_far`, or else the first of `games`."""

    def tell(self, events: Sequence[Any], names: Sequence[str], seat: int | None) -> list[str]: ...

    def choose(self, level: str, view: Any, effort: float) -> str:
        """A bot's move. `effort`, up to 1, is the share of its usual search that it may use."""

    def hint(self, view: Any, effort: float) -> tuple[str, str]:
        """A move and its reason."""

    def lengths(self, record: Record) -> list[int]:
        """The number of moves in each of the record's games."""

    def steps(self, record: Record, game: int, seat: int | None) -> Iterator[Step]: ...

    def resume(self, record: Record, game: int, step: int) -> tuple[dict[str, Any], Json]:
        """The rules and the setup that play on after `step` moves of a recorded game."""

    def review(
        self, record: Record, game: int, effort: float, report: Callable[[float], None]
    ) -> Any:
        """The coach's review as JSON. `report` is told the share done, and may raise to stop it."""
