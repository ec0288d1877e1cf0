"""What the terminal needs of a game. A screen knows no rules: it draws a seat's view."""

from collections.abc import Callable, Collection, Mapping, Sequence
from random import Random, SystemRandom
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeVar

from rich.cells import cell_len, set_cell_size
from rich.console import RenderableType
from rich.rule import Rule
from rich.text import Text

from cowcards._fields import quoted
from cowcards._hosts.terminal.terminal import Terminal, plain
from cowcards._text import say
from cowcards._words import tidied

if TYPE_CHECKING:
    from cowcards.records import Record

Json = dict[str, Any]
V = TypeVar("V")


class Command(NamedTuple):
    """A word that works at a prompt. It takes an argument if `takes` names one.

    `run` refuses by raising `ValueError`.
    """

    help: str
    run: Callable[[str], object]
    takes: str = ""


Commands = Mapping[str, Command]


class RematchOffer(NamedTuple):
    """Extra words that ask for a rematch, each with a function that returns the rules to change."""

    words: Mapping[str, Callable[[], Json]] = MappingProxyType({})
    question: str | None = None
    """A question to ask in place of the usual rematch question."""


class Screen(Protocol[V]):
    """`V` is the game's view. A game's screen inherits from this, for the defaults."""

    game: str
    title: str
    tells_each_move: bool = False
    """Whether each move is narrated at once. Otherwise narration waits for the end of the turn."""
    notes: Mapping[str, str]
    """A record's notes, which may choose a look."""
    random: Random = SystemRandom()
    """The source of randomness for choices that a player leaves to chance."""

    def __init__(self, notes: Mapping[str, str] | None = None) -> None:
        self.notes = notes or {}

    def view_from(self, data: Json) -> V: ...

    def introduce(self, terminal: Terminal, view: V, *, people: bool) -> None: ...

    def summary(self, view: V, players: str) -> str:
        """Returns one line that distinguishes this saved game from others."""

    def news(self, view: V, since: int, names: Sequence[str]) -> list[Text]:
        """The history from index `since` on, in sentences."""

    def table(self, view: V, names: Sequence[str], width: int) -> RenderableType: ...

    def open_table(
        self, view: V, views: Sequence[V], names: Sequence[str], width: int
    ) -> RenderableType:
        """Draws a spectator's `view`, plus the hidden cards in the seats' `views`."""

    def question(self, view: V) -> str: ...

    def read(self, typed: str, view: V) -> str:
        """The notation of a legal move, or a `ValueError` that says why there is none."""

    def describe(self, move: str) -> str:
        """A move's notation as advice, such as "Play Holy Cow (barn)"."""

    def styled(self, sentence: str) -> Text: ...

    def how_to_move(self, view: V) -> list[tuple[str, str]]:
        """Lines for the help: what to type, and what it does."""

    def review(
        self, terminal: Terminal, record: "Record", number: int | None, seats: Collection[int]
    ) -> None:
        """Shows the coach's review of the moves of `seats` in game `number`, or in every game."""

    def is_secret(self, view: V) -> bool:
        """Whether the reply is to be typed without echo."""
        return False

    def caution(self, move: str, view: V) -> str | None:
        """Says why a legal move is probably a mistake in typing, or returns None."""
        return None

    def scoreboard(
        self, names: Sequence[str], games: Sequence[Sequence[int]], champions: Sequence[int]
    ) -> RenderableType | None:
        return None

    def unusual_rules(self, rules: Json) -> list[str]:
        """A sentence for each of a table's options that is not one of the rule book's switches."""
        return []

    def conclude(self, terminal: Terminal, view: V, names: Sequence[str]) -> None:
        """Prints any closing remarks, once, when a game has ended."""
        return

    def rematch_offer(self, terminal: Terminal, view: V, *, review: bool) -> RematchOffer:
        return RematchOffer()

    def note_commands(self, view: V, redraw: Callable[[], None]) -> Commands:
        """Commands that change only what this screen draws."""
        return {}

    def rule_commands(
        self, terminal: Terminal, view: V, change_rules: Callable[[Json], None]
    ) -> Commands:
        """Commands that change the rules of a game at this keyboard."""
        return {}


def heading(title: str) -> Rule:
    return Rule(Text(plain(title), "bold"), align="left", style="dim")


def short(name: str, cells: int = 16) -> str:
    """A name that is safe to show, and fits a column."""
    name = plain(name)
    return name if cell_len(name) <= cells else set_cell_size(name, cells - 1) + "…"


def seat_named(typed: str, names: Sequence[str]) -> int:
    """Finds a seat by its exact name, its number from 1, or a unique prefix of its name."""
    wanted = tidied(typed).casefold()
    folded = [tidied(name).casefold() for name in names]
    for fitting in (
        [seat for seat, name in enumerate(folded) if name == wanted],
        [seat for seat in range(len(names)) if str(seat + 1) == wanted],
        [seat for seat, name in enumerate(folded) if name.startswith(wanted)],
    ):
        if len(fitting) == 1:
            return fitting[0]
    choices = ", ".join(f"{place} {short(name)}" for place, name in enumerate(names, 1))
    raise ValueError(say("terminal-no-such-player", typed=quoted(typed), choices=choices))
