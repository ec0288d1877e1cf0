"""What the runtime needs of a game."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Literal, NamedTuple, Protocol

from cowcards._text import Message
from cowcards.records import Record

Json = dict[str, Any]
RuleValues = dict[str, bool | int | str]
Seal = tuple[str, str | None]
"""A commitment, and its opening once that may be shown."""
NextSeed = Callable[[], int | None]
"""Returns the next seed, or None for fresh randomness. Call it only if the seed will be used."""
Pause = Literal["long", "turn", "card", "draw"]
"""How long viewers need to follow the last move before the next: see `duties.PAUSES`."""


class SeatView(Protocol):
    @property
    def history(self) -> Sequence[Any]: ...

    @property
    def legal(self) -> Sequence[object]: ...

    def to_dict(self, since: int = 0) -> Json: ...


class RunningGame(Protocol):
    """One game or match, hidden cards included. The table keeps the series that it is part of."""

    turn: int
    turn_key: int
    """Changes whenever a new turn begins, which restarts the turn clock."""
    winner: int | None
    history_length: int
    pause: Pause
    """The pause must depend only on public events, or a move's timing would reveal a hand."""
    revealed: bool
    """Whether the last move could have shown its player something hidden. It is public."""

    @property
    def repeatable_move(self) -> str | None:
        """The only legal move, if the current seat may ask the table to keep repeating it."""

    def move(self, text: str, chance: Json | None) -> tuple[str, Json]:
        """Makes a move, and returns its notation and its random outcomes.

        A stored move is replayed with those outcomes as `chance`, and must use no other randomness.
        """

    def view(self, seat: int | None) -> SeatView: ...

    def seals(self) -> list[Seal]: ...

    def scores(self) -> list[int]:
        """Returns each seat's score. Call it only once the game is over."""

    def rounds_guessed(self, seat: int) -> list[tuple[int, bool]]:
        """For each round that the seat guessed,
        returns its guess count and whether it found the row."""

    def standing(self, scores: Sequence[Sequence[int]], games: int) -> tuple[list[int], list[int]]:
        """The totals and champions of a series of length `games`, from the scores so far."""


class Moment(NamedTuple):
    """A moment of a recorded game: its start, or just after `seat` made `move`."""

    seat: int | None
    move: str | None
    view: SeatView
    hidden: Json
    """What the replay may show now that the game is over, such as every hand."""


class RecordedGame(NamedTuple):
    first: int
    moves: Sequence[object]
    over: bool


class Judgement(NamedTuple):
    """The coach's verdict on a move tried in a replay. `wire.replays.Verdict` has the fields."""

    solved: bool
    text: str
    guess: Any = None


class Mistake(NamedTuple):
    """A mistake. `wire.facts.MistakeFact` has the fields, and the catalog names each `kind`."""

    step: int
    kind: str
    cost: float
    played: str
    better: str


class Advice(NamedTuple):
    """A hint. See `wire.answers.Hint` for the fields."""

    move: str
    reason: str
    options: Sequence[Json] = ()
    assumed: str = ""


class Bot(Protocol):
    def choose(self, view: Any) -> object:
        """Returns a move, whose `str` is its notation."""


class ReviewPart(NamedTuple):
    progress: float
    """The fraction done. It is 1 only in the last part, whose `review` is complete."""
    review: Any = None
    """The review as JSON. An earlier part may have just the human players' accuracy and moments."""

    def answer(self) -> Any:
        """Returns this part as a `ReviewProgress`."""
        if self.progress == 1:
            return {"progress": 1, "review": self.review}
        early = {"early": self.review} if self.review else {}
        return {"progress": min(round(self.progress, 3), 0.999), "review": None, **early}


class WireTypes(NamedTuple):
    view: Any
    event: Any
    review: Any


class GameDefinition(Protocol):
    """A game's rules, bots and coach.

    A `setup` is JSON that fixes a game's start for ever. It may have a `seed` for later shuffles.
    """

    name: str
    title: str
    players: range
    levels: tuple[str, ...]
    """The bot levels. `bot` and `choose` also accept the game's rivals in `ladders.json`."""
    plays_series: bool
    wire: WireTypes

    def rules(self, choices: Mapping[str, Any]) -> RuleValues:
        """Returns the options in their stored form. Raises `ValueError` for a wrong choice."""

    def is_fair(self, rules: Mapping[str, Any]) -> bool:
        """Whether these rules give every seat an even chance, as a rated game needs."""

    def usual_first(self, players: int, people: Sequence[int], *, in_lobby: bool) -> int:
        """Returns the seat that starts a table's first game, if the host did not choose one."""

    def deal(
        self, players: int, rules: Mapping[str, Any], first: int, seed: Callable[[], str | None]
    ) -> Json:
        """A fresh setup, in which `first` plays first."""

    def begin(self, setup: Json, players: int, rules: Mapping[str, Any]) -> RunningGame: ...

    def legal(self, view: Any) -> list[str]:
        """Returns the seat's legal moves in their shortest form."""

    def fields(self, view: Any) -> Json:
        """The view's dict without `legal`, `reasons`, `history` and `history_length`.

        Its keys never change. It runs for every push, so it may hold tuples and string enums.
        """

    def events(self, events: Sequence[Any]) -> list[Json]: ...

    def story(self, events: Sequence[Any], names: Sequence[str], seat: int | None) -> list[Message]:
        """A message for each event, in which `seat` is "you"."""

    def bot(self, level: str, seed: int | None) -> Bot:
        """Makes a bot that keeps its seat for a whole series.
        An unknown level raises `ValueError`."""

    def choose(self, level: str, view: Any, effort: float) -> str:
        """A bot's move. `effort`, up to 1, is the share of its usual search that it may use."""

    def hint(
        self, view: Any, levels: Sequence[str | None], effort: float, seed: NextSeed = ...
    ) -> Advice:
        """`levels` has the bot that plays at each seat, or None for a person."""

    def record(
        self, games: Sequence[Any], length: int, names: Sequence[str], bots: Sequence[str | None]
    ) -> Record:
        """Records `games`, the start of a series of `length`. Only the last may be unfinished."""

    def outline(self, record: Record) -> tuple[int, list[RecordedGame]]:
        """The length of the record's series, and its games so far."""

    def steps(self, record: Record, game: int, seat: int | None) -> Iterator[Moment]: ...

    def resume(self, record: Record, game: int, step: int) -> tuple[dict[str, Any], Json]:
        """Returns the rules and the setup that resume a recorded game after `step` moves."""

    def judge(self, record: Record, game: int, step: int, move: str) -> Judgement:
        """Judges a legal `move` in place of the one made after `step` moves, as a review would."""

    def review(self, record: Record, game: int, effort: float) -> Iterator[ReviewPart]:
        """Works on the coach's review, and yields often so that a host can do something else."""

    def mistakes(self, record: Record, review: Json, seat: int) -> list[Mistake]:
        """Returns the seat's few worst mistakes, from the review of a record's only game."""

    def is_good_enough(self, judgement: Judgement) -> bool:
        """Whether a move with this judgement is good enough not to be one of the `mistakes`."""
