"""What the prompts need from a game. A screen knows no rules: it draws a seat's view."""

from collections.abc import Sequence
from typing import Any, Protocol, TypeVar, runtime_checkable

from rich.cells import cell_len, set_cell_size
from rich.console import RenderableType
from rich.rule import Rule
from rich.text import Text

from cowcards import chickens, cowbell
from cowcards._fields import quoted
from cowcards._hosts.terminal.terminal import plain
from cowcards._words import tidied

Json = dict[str, Any]
AnyView = cowbell.View | chickens.View
V = TypeVar("V", cowbell.View, chickens.View)


class Screen(Protocol[V]):
    game: str
    title: str
    tells_whole_turns: bool
    """Whether news waits for the end of a turn, or comes after every move."""

    def view_from(self, data: Json) -> V: ...

    def news(self, view: V, since: int, names: Sequence[str]) -> list[Text]:
        """The history from index `since` on, in sentences."""

    def table(self, view: V, names: Sequence[str], width: int) -> RenderableType: ...

    def question(self, view: V) -> str: ...

    def is_secret(self, view: V) -> bool:
        """Whether the reply is to be typed without echo."""

    def read(self, typed: str, view: V) -> str:
        """The notation of a legal move, or a `ValueError` that says why there is none."""

    def follow_up(self, move: str, view: V) -> str | None:
        """The move, if any, that the player also meant by the one that led to `view`."""

    def describe(self, move: str) -> str:
        """A move's notation as advice, such as "Play Holy Cow (barn)"."""

    def styled(self, sentence: str) -> Text: ...

    def how_to_move(self) -> list[tuple[str, str]]:
        """Lines for the help: what to type, and what it does."""


@runtime_checkable
class Cautious(Protocol):
    """A screen that knows of legal moves which are most likely slips."""

    def caution(self, move: str, view: Any) -> str | None: ...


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
    raise ValueError(f"{quoted(typed)} doesn't name one player. Choose from: {choices}.")
