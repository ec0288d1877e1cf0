"""Steps through a record. A game that isn't over is shown only as a spectator saw it."""

from dataclasses import replace
from typing import Any

from cowcards._hosts.terminal.prompter import Prompter
from cowcards._hosts.terminal.screen import Command, seat_named
from cowcards._hosts.terminal.screens import SCREENS
from cowcards._hosts.terminal.terminal import Terminal
from cowcards._runtime.games import GAMES, RunningGame
from cowcards._runtime.unjudged import with_unjudged
from cowcards._text import say
from cowcards.records import Record

_RECAP_EVENTS = 3
_PRACTICE_LEVEL = "hard"


class PlayOnError(Exception):
    """The viewer wants to leave the replay, and play on from `record`."""

    def __init__(self, record: Record) -> None:
        self.record = record


def _game_at(record: Record, index: int, step: int) -> RunningGame:
    definition = GAMES[record.game]
    rules, setup = definition.resume(record, index, step)
    return definition.begin(setup, len(record.players), rules)


class GameReplay:
    """One game of a record, seen from `seat`. With None, every hand is shown."""

    def __init__(self, prompter: Prompter, record: Record, index: int, seat: int | None) -> None:
        self.prompter, self.terminal = prompter, prompter.terminal
        self.record, self.index, self.seat = record, index, seat
        game = GAMES[record.game].outline(record)[1][index]
        self.step, self.moves = 0, len(game.moves)
        self.over = game.over

    def run(self, start: int, at_once: bool) -> bool:
        """Returns whether to print the remaining games without pausing,
        as when the input has ended."""
        if not self.over:
            self.terminal.refuse(say("terminal-replay-unfinished"))
        self._go(min(start, self.moves))
        commands = {
            "as": Command(say("terminal-help-as"), self._look_as, say("terminal-argument-name")),
            "try": Command(say("terminal-help-try"), self._play_on),
        }
        how = [
            (say("terminal-enter"), say("terminal-help-next")),
            ("back, b", say("terminal-help-back")),
            ("12", say("terminal-help-step")),
            ("end", say("terminal-help-end")),
        ]
        while not at_once:
            key = "terminal-replay-last" if self.step == self.moves else "terminal-replay-step"
            question = say(key, step=str(self.step), moves=str(self.moves))
            try:
                step, tell_all = self.prompter.ask(question, self._read, commands, how=how)
            except EOFError:
                if self.terminal.live:
                    raise
                break
            if step > self.moves:
                return False
            self._go(step, tell_all)
        if self.step < self.moves:
            self._go(self.moves, tell_all=True)
        return True

    def _go(self, step: int, tell_all: bool = False) -> None:
        prompter, in_order = self.prompter, tell_all or step == self.step + 1
        self.game, self.step = _game_at(self.record, self.index, step), step
        view: Any = self.game.view(self.seat if self.over else None)
        if not in_order:
            prompter.mark_told(view, untold=_RECAP_EVENTS)
        prompter.tell(view)
        if self.over and self.seat is None:
            views = [self.game.view(seat) for seat in range(len(prompter.names))]
            self.terminal.show_apart(
                prompter.screen.open_table(view, views, prompter.names, self.terminal.width)
            )
        else:
            prompter.draw(view)

    def _read(self, typed: str) -> tuple[int, bool]:
        word = typed.lower()
        if "next".startswith(word):
            return self.step + 1, False
        if "back".startswith(word):
            return max(0, self.step - 1), False
        if "end".startswith(word):
            return self.moves, True
        if word.isdecimal() and len(word) < 10 and int(word) <= self.moves:
            return int(word), False
        raise ValueError(say("terminal-replay-how", moves=str(self.moves)))

    def _look_as(self, name: str) -> None:
        self.seat = None if name.lower() in {"", "all"} else seat_named(name, self.prompter.names)
        self._go(self.step)

    def _play_on(self, _: str) -> None:
        if not self.over:
            raise ValueError(say("terminal-try-unfinished"))
        if self.step == self.moves:
            raise ValueError(say("terminal-try-over"))
        record, mine = self.record, self.game.turn if self.seat is None else self.seat
        known = record.bots or [None] * len(record.players)
        bots = [None if seat == mine else bot or _PRACTICE_LEVEL for seat, bot in enumerate(known)]
        practice = GAMES[record.game].record([self.game], 1, record.players, bots)
        raise PlayOnError(with_unjudged(replace(practice, notes=record.notes), [range(self.step)]))


def replay(
    terminal: Terminal, record: Record, *, game: int, move: int, seat: int | None, at_once: bool
) -> None:
    """Steps through the record from `move` of `game`, which counts from 1."""
    screen = SCREENS[record.game](record.notes)
    length, games = GAMES[record.game].outline(record)
    for number in range(game, len(games) + 1):
        if length > 1:
            terminal.say(say("terminal-game-of", number=number, length=length), "bold")
        prompter = Prompter(terminal, screen, say("terminal-help-leave-replay"), record.players)
        shown = GameReplay(prompter, record, number - 1, seat)
        at_once = shown.run(move if number == game else 0, at_once)
        seat = shown.seat
    ended = [_game_at(record, n, len(each.moves)) for n, each in enumerate(games) if each.over]
    if scores := [each.scores() for each in ended]:
        _, champions = ended[-1].standing(scores, length)
        if board := screen.scoreboard(record.players, scores, champions):
            terminal.show(board)
