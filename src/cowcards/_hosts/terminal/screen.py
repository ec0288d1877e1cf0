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
    """A word that works at a prompt, with an argument if `takes` names one.

    `run` refuses by raising `ValueError`.
    """

    help: str
    run: Callable[[str], object]
    takes: str = ""


Commands = Mapping[str, Command]


class RematchOffer(NamedTuple):
    """Further words that ask for a rematch, each with a function that gives the rules to change."""

    words: Mapping[str, Callable[[], Json]] = MappingProxyType({})
    question: str | None = None
    """In place of the usual one."""


class Screen(Protocol[V]):
    """`V` is the game's view. A game's screen inherits from this, for the defaults."""

    game: str
    title: str
    tells_each_move: bool = False
    """Otherwise the news waits for the end of a turn."""
    notes: Mapping[str, str]
    """As in a record. They may choose a look."""
    random: Random = SystemRandom()
    """For whatever a player leaves to chance."""

    def __init__(self, notes: Mapping[str, str] | None = None) -> None:
        self.notes = notes or {}

    def view_from(self, data: Json) -> V: ...

    def introduce(self, terminal: Terminal, view: V, *, people: bool) -> None: ...

    def summary(self, view: V, players: str) -> str:
        """One line that tells a saved game from others."""

    def news(self, view: V, since: int, names: Sequence[str]) -> list[Text]:
        """The history from index `since` on, in sentences."""

    def table(self, view: V, names: Sequence[str], width: int) -> RenderableType: ...

    def open_table(
        self, view: V, views: Sequence[V], names: Sequence[str], width: int
    ) -> RenderableType:
        """A spectator's `view`, with all that is hidden in the seats' `views`."""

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
        """Why a legal move is most likely a slip, if it is."""
        return None

    def scoreboard(
        self, names: Sequence[str], games: Sequence[Sequence[int]], champions: Sequence[int]
    ) -> RenderableType | None:
        return None

    def unusual_rules(self, rules: Json) -> list[str]:
        """A sentence for each of a table's options that is not one of the rule book's switches."""
        return []

    def conclude(self, terminal: Terminal, view: V, names: Sequence[str]) -> None:
        """Says what more there is to say, once, when a game has ended."""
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
    """The seat with this name, or the only one whose name starts so, or this place from 1."""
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
