"""One keyboard in front of one game: tells the news, and asks until it gets an answer."""

import threading
from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from rich.table import Table
from rich.text import Text

from cowcards._hosts.terminal.rules import show_rules
from cowcards._hosts.terminal.screen import Cautious, Screen, V
from cowcards._hosts.terminal.terminal import Terminal
from cowcards._text import say
from cowcards._words import tidied

T = TypeVar("T")

_ALIASES = {"?": "help", "h": "help", "q": "quit", "exit": "quit", "rule": "rules"}
_LOG_EVENTS = 25


class QuitError(Exception):
    """The player asked to leave."""


class OutdatedError(Exception):
    """The reply was to a question that no longer stands."""


class Command(NamedTuple):
    """A word that works at a prompt. It may be followed by an argument if `takes` names one."""

    help: str
    run: Callable[[str], object]
    takes: str = ""


Commands = Mapping[str, Command]


def _quit(_: str) -> None:
    raise QuitError


class Desk(Generic[V]):
    def __init__(self, terminal: Terminal, screen: Screen[V], leaving: str) -> None:
        self.terminal = terminal
        self.screen: Screen[V] = screen
        self.names: Sequence[str] = ()
        self.commands: dict[str, Command] = {
            "rules": Command("the rules, or those that mention a word", self._rules, "WORD"),
            "quit": Command(leaving, _quit),
        }
        self.outdated = threading.Event()
        """Set when a server's table moves on while a question is open."""
        self._told: dict[int | None, int] = {}

    def start_game(self) -> None:
        self._told.clear()

    def mark_told(self, view: V, untold: int = 0) -> None:
        self._told[view.seat] = max(0, len(view.history) - untold)

    def tell(self, view: V) -> None:
        """Say what this seat has not yet been told."""
        self._show_news(view, self._told.get(view.seat, 0))
        self.mark_told(view)

    def _show_news(self, view: V, since: int) -> None:
        for line in self.screen.news(view, since, self.names):
            self.terminal.show(line)

    def draw(self, view: V) -> None:
        self.terminal.show()
        self.terminal.show(self.screen.table(view, self.names, self.terminal.width))
        self.terminal.show()

    def show_hint(self, move: str, reason: str) -> None:
        self.terminal.show(self.screen.styled(f"Hint: {self.screen.describe(move)}. {reason}"))

    def looking_at(self, view: V) -> dict[str, Command]:
        """The commands that show this seat's cards, for prompts at which only it is looking."""
        since = max(0, len(view.history) - _LOG_EVENTS)
        return {
            "table": Command("show the table again", lambda _: self.draw(view)),
            "log": Command("the latest moves", lambda _: self._show_news(view, since)),
        }

    def ask_move(self, view: V, commands: Commands, note: str = "") -> str:
        """Show the table, and return the notation of a legal move."""
        self.tell(view)
        self.draw(view)
        if note:
            self.terminal.say(note, "bold")
        questioned = None

        def read(typed: str) -> str:
            nonlocal questioned
            move = self.screen.read(typed, view)
            doubt = self.screen.caution(move, view) if isinstance(self.screen, Cautious) else None
            if doubt and move != questioned:
                if self.terminal.live:
                    questioned = move
                    raise ValueError(say("terminal-type-again", caution=doubt))
                self.terminal.refuse(doubt)  # a script's next line is not an answer to this
            return move

        return self.ask(
            self.screen.question(view),
            read,
            {**commands, **self.looking_at(view)},
            how=self.screen.how_to_move(),
            secret=self.screen.is_secret(view),
        )

    def ask(
        self,
        question: str,
        read: Callable[[str], T],
        commands: Commands | None = None,
        *,
        how: Sequence[tuple[str, str]] = (),
        secret: bool = False,
    ) -> T:
        """Ask until `read` accepts the reply, serving commands on the way."""
        while True:
            typed = tidied(self.terminal.ask(question, secret=secret))
            if self.obey(typed, commands or {}, how):
                continue
            if self.outdated.is_set():
                raise OutdatedError
            try:
                return read(typed)
            except ValueError as reason:
                self.terminal.refuse(reason)

    def obey(self, typed: str, commands: Commands, how: Sequence[tuple[str, str]] = ()) -> bool:
        """Run the command that was typed, if it is one."""
        known = {**commands, **self.commands}
        word, _, rest = tidied(typed).lstrip("/").partition(" ")
        word = _ALIASES.get(word.lower(), word.lower())
        if word == "help" and not rest:
            self._help(how, known)
        elif word in known and (known[word].takes or not rest):
            known[word].run(rest.strip())
        else:
            return False
        return True

    def _help(self, how: Sequence[tuple[str, str]], commands: Commands) -> None:
        grid = Table.grid(padding=(0, 2))
        grid.add_column(style="bold", no_wrap=True)
        for typed, meaning in how:
            grid.add_row(Text(f"  {typed}"), Text(meaning))
        for word, command in commands.items():
            argument = f" [{command.takes}]" if command.takes else ""
            grid.add_row(Text(f"  {word}{argument}"), Text(command.help))
        self.terminal.show(grid)

    def _rules(self, word: str) -> None:
        show_rules(self.terminal, self.screen.game, word)


def one_of(*choices: str, default: str | None = None) -> Callable[[str], str]:
    """A reader for the start of one of a few words."""

    def read(typed: str) -> str:
        if not typed and default:
            return default
        for choice in choices:
            if typed and choice.startswith(typed.lower()):
                return choice
        raise ValueError(f"Type {', '.join(choices)} or quit.")

    return read
