"""Tells a game's events, and asks a question until it gets an answer."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

from rich.table import Table
from rich.text import Text

from cowcards._hosts.terminal.chances import chances
from cowcards._hosts.terminal.rules import show_rules
from cowcards._hosts.terminal.screen import Command, Commands, Screen
from cowcards._hosts.terminal.terminal import Terminal
from cowcards._runtime.games.interface import Advice
from cowcards._text import listed, say
from cowcards._words import tidied

T = TypeVar("T")

_ALIASES = {"?": "help", "h": "help", "q": "quit", "exit": "quit", "rule": "rules", "equal": "fair"}
_LOG_EVENTS = 25


class QuitError(Exception):
    """The player asked to leave."""


class OutdatedError(Exception):
    """The reply was to a question that no longer applies."""


def _quit(_: str) -> None:
    raise QuitError


class Prompter:
    def __init__(
        self, terminal: Terminal, screen: Screen[Any], quit_help: str, names: Sequence[str] = ()
    ) -> None:
        self.terminal, self.screen, self.names = terminal, screen, names
        rules = partial(show_rules, terminal, screen.game)
        self.commands = {
            "rules": Command(say("terminal-help-rules"), rules, say("terminal-argument-word")),
            "quit": Command(quit_help, _quit),
        }
        self.asking = False
        self.outdated = threading.Event()
        """Set when a server's table moves on while a question is open."""
        self._told: dict[int | None, int] = {}

    def mark_told(self, view: Any, untold: int = 0) -> None:
        self._told[view.seat] = max(0, len(view.history) - untold)

    def rewind(self, view: Any) -> None:
        """Resets how much has been narrated, as an undo has shortened the history."""
        self._told = {seat: min(told, len(view.history)) for seat, told in self._told.items()}

    def tell(self, view: Any) -> None:
        """Say what this seat has not yet been told."""
        self._show_news(view, self._told.get(view.seat, 0))
        self.mark_told(view)

    def _show_news(self, view: Any, since: int) -> None:
        for line in self.screen.news(view, since, self.names):
            self.terminal.show(line)

    def draw(self, view: Any) -> None:
        self.terminal.show_apart(self.screen.table(view, self.names, self.terminal.width))

    def show_hint(self, advice: Advice) -> None:
        hint = say("terminal-hint", move=self.screen.describe(advice.move), reason=advice.reason)
        self.terminal.show(self.screen.styled(hint))
        if len(advice.options) > 1:
            self.terminal.show(chances(self.screen, advice.options))
            self.terminal.say(advice.assumed, "dim")

    def hand_over(self, seat: int) -> None:
        """Waits until the person in `seat` has the keyboard and the screen to themselves."""

        def read(typed: str) -> None:
            # Anything but Enter is likely a move from the last player, who is still looking.
            if typed and self.terminal.live:
                raise ValueError(say("terminal-enter-alone"))

        self.terminal.show()
        self.terminal.say(say("terminal-pass-keyboard", name=self.names[seat]), "bold")
        self.terminal.drop_stray_keys()
        self.ask(say("terminal-pass-keyboard-question"), read)
        self.terminal.wipe()

    def looking_at(self, view: Any) -> dict[str, Command]:
        """The commands that show this seat's cards, for prompts that nobody else can see."""
        since = max(0, len(view.history) - _LOG_EVENTS)
        return {
            "table": Command(say("terminal-help-table"), lambda _: self.draw(view)),
            "log": Command(say("terminal-help-log"), lambda _: self._show_news(view, since)),
        }

    def ask_move(
        self, view: Any, commands: Commands, note: str = "", advice: Advice | None = None
    ) -> str:
        """Show the table, and return the notation of a legal move."""
        self.tell(view)
        self.draw(view)
        if advice:
            move = self.screen.describe(advice.move)
            self.terminal.show(self.screen.styled(say("terminal-helping-hand", move=move)))
        if note:
            self.terminal.say(note, "bold")
        questioned = None
        notes = self.screen.note_commands(view, partial(self.draw, view))

        def read(typed: str) -> str:
            nonlocal questioned
            move = self.screen.read(typed, view)
            doubt = self.screen.caution(move, view)
            if doubt and move != questioned:
                if self.terminal.live:
                    questioned = move
                    raise ValueError(say("terminal-type-again", caution=doubt))
                self.terminal.refuse(doubt)  # only warn, as a script can't confirm
            return move

        return self.ask(
            self.screen.question(view),
            read,
            {**commands, **notes, **self.looking_at(view)},
            how=self.screen.how_to_move(view),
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
        self.outdated.clear()
        self.asking = True
        try:
            while True:
                typed = tidied(self.terminal.ask(question, secret=secret))
                if self.obey(typed, commands or {}, how):
                    continue
                if self.outdated.is_set():
                    raise OutdatedError
                with self._refusing():
                    return read(typed)
        finally:
            self.asking = False

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        try:
            yield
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
            with self._refusing():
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


def one_of(*choices: str) -> Callable[[str], str]:
    """Makes a reader that accepts a prefix of one of `choices`.
    An empty choice means Enter alone."""

    def read(typed: str) -> str:
        for choice in choices:
            if choice.startswith(typed.lower()) and (typed or not choice):
                return choice
        words = [*filter(None, choices), "quit"]
        raise ValueError(say("terminal-type-one-of", choices=listed(words, "or")))

    return read
