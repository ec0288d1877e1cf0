"""The start of a review: each player's accuracy, and the key moments, which can be retried."""

import math
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from rich.table import Table
from rich.text import Text

from cowcards._hosts.terminal.prompter import Prompter
from cowcards._hosts.terminal.screen import Command, Screen, heading, short
from cowcards._hosts.terminal.terminal import Terminal
from cowcards._runtime.games import GAMES
from cowcards._text import say
from cowcards.records import Record

_RECAP_EVENTS = 3


class KeyMoment(NamedTuple):
    """A choice that `seat` faced after `step` moves of the record's game at index `game`."""

    seat: int
    game: int
    step: int
    summary: str
    """A description of the moment that does not reveal the better move."""
    explain: Callable[[], None]


class Report(NamedTuple):
    accuracy: Mapping[int, float | None]
    """The accuracy of each reviewed seat."""
    moments: Sequence[KeyMoment]
    show_rest: Callable[[], None]


class _GiveUpError(Exception):
    """The player gave up on a moment, and wants to go back to the review."""


def present(terminal: Terminal, screen: Screen[Any], record: Record, report: Report) -> None:
    """At a keyboard, shows one screenful and the rest when asked. Otherwise prints it all."""
    if terminal.live:
        _Browser(terminal, screen, record, report).run()
        return
    for seat, accuracy in report.accuracy.items():
        own = [each for each in report.moments if each.seat == seat]
        _show_accuracy(terminal, record.players[seat], accuracy, bool(own))
        for moment in own:
            terminal.show(screen.styled(moment.summary))
            moment.explain()
            terminal.show()
    report.show_rest()


def _show_accuracy(terminal: Terminal, name: str, accuracy: float | None, moments: bool) -> None:
    if accuracy is None:
        terminal.show(heading(short(name)))
        terminal.say(say("terminal-review-no-choice"))
        return
    # Rounded down, so that 100% means that no move lost anything.
    percent = math.floor(100 * accuracy + 1e-9)
    terminal.show(heading(say("terminal-review-accuracy", name=short(name), percent=percent)))
    if not moments:
        terminal.say(say("terminal-review-nothing"))


class _Browser:
    def __init__(
        self, terminal: Terminal, screen: Screen[Any], record: Record, report: Report
    ) -> None:
        self.terminal, self.screen, self.record, self.report = terminal, screen, record, report
        people = [seat for seat in report.accuracy if not (record.bots and record.bots[seat])]
        self.seats = people or list(report.accuracy)
        self.moments = [m for seat in self.seats for m in report.moments if m.seat == seat]

    def run(self) -> None:
        prompter = Prompter(self.terminal, self.screen, say("terminal-help-quit-review"))
        number = say("terminal-argument-number")
        commands = {
            "why": Command(say("terminal-help-why"), self._explain, number),
            "all": Command(say("terminal-help-all"), lambda _: self.report.show_rest()),
        }
        how = [("1", say("terminal-help-retry"))] if self.moments else []
        question = say("terminal-review-ask" if self.moments else "terminal-review-ask-all")
        while True:
            self._list()
            moment = prompter.ask(question, self._read, commands, how=how)
            if moment is None:
                return
            with suppress(_GiveUpError):
                self._retry(moment)
            self.terminal.show()

    def _list(self) -> None:
        for seat in self.seats:
            grid = Table.grid(padding=(0, 1))
            for number, moment in enumerate(self.moments, 1):
                if moment.seat == seat:
                    grid.add_row(Text(str(number), "bold"), self.screen.styled(moment.summary))
            name, accuracy = self.record.players[seat], self.report.accuracy[seat]
            _show_accuracy(self.terminal, name, accuracy, bool(grid.rows))
            if grid.rows:
                self.terminal.show(grid)

    def _read(self, typed: str) -> KeyMoment | None:
        numbered = {str(number): each for number, each in enumerate(self.moments, 1)}
        if typed and typed not in numbered:
            raise ValueError(say("terminal-review-how", count=len(numbered)))
        return numbered.get(typed)

    def _explain(self, typed: str) -> None:
        if moment := self._read(typed or "1"):
            moment.explain()

    def _retry(self, moment: KeyMoment) -> None:
        """Asks for moves until one is as good as the coach's."""
        record, definition = self.record, GAMES[self.record.game]
        rules, setup = definition.resume(record, moment.game, moment.step)
        view = definition.begin(setup, len(record.players), rules).view(moment.seat)
        # A new screen has none of the pencil notes of the game in play.
        screen = type(self.screen)(record.notes)
        prompter = Prompter(self.terminal, screen, say("terminal-help-quit-review"), record.players)
        prompter.mark_told(view, untold=_RECAP_EVENTS)

        def give_up(_: str) -> None:
            raise _GiveUpError

        commands = {
            "why": Command(say("terminal-help-why"), lambda _: moment.explain()),
            "back": Command(say("terminal-help-back-to-review"), give_up),
        }
        note = say("terminal-retry-task")
        while True:
            move = prompter.ask_move(view, commands, note)
            verdict = definition.judge(record, moment.game, moment.step, move)
            if verdict.solved:
                self.terminal.say(say("terminal-retry-solved", verdict=verdict.text), "bold green")
                return
            note = say("terminal-retry-unsolved", verdict=verdict.text)
