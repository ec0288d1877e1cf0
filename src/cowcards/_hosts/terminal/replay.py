"""Steps through a record. A game that isn't over is shown only as a spectator saw it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import Generic

from rich.text import Text

from cowcards import chickens, cowbell, records
from cowcards._hosts.terminal.chickens_screen import ChickensScreen
from cowcards._hosts.terminal.cowbell_screen import CowbellScreen, scoreboard
from cowcards._hosts.terminal.desk import Command, Desk
from cowcards._hosts.terminal.screen import Screen, V, seat_named, short
from cowcards._hosts.terminal.terminal import Terminal

_HOW = [
    ("Enter", "the next move"),
    ("back, b", "the move before"),
    ("12", "go to that move; 0 is the start"),
    ("end", "tell the rest"),
]
_RECAP_EVENTS = 3


class TryError(Exception):
    """The viewer wants to play on from here, in `seat`."""

    def __init__(self, play: cowbell.Series | chickens.Match, seat: int) -> None:
        self.play, self.seat = play, seat


class Replay(ABC, Generic[V]):
    """One COWBELL game or one match. `eyes` is the seat to look through; None opens every hand."""

    def __init__(
        self, terminal: Terminal, screen: Screen[V], names: Sequence[str], moves: int, over: bool
    ) -> None:
        self.terminal = terminal
        self.desk: Desk[V] = Desk(terminal, screen, "leave the replay")
        self.desk.names = names
        self.moves, self.over = moves, over
        self.step = 0
        self.eyes: int | None = None

    @abstractmethod
    def seek(self, step: int) -> None: ...

    @abstractmethod
    def view(self, seat: int | None) -> V: ...

    @abstractmethod
    def draw_open(self) -> None:
        """Draw the table with nothing hidden."""

    @abstractmethod
    def from_here(self) -> cowbell.Series | chickens.Match: ...

    def _seen(self) -> V:
        return self.view(self.eyes if self.over else None)

    def _draw(self) -> None:
        if self.over and self.eyes is None:
            self.draw_open()
        else:
            self.desk.draw(self._seen())

    def _go(self, step: int, tell_all: bool = False) -> None:
        in_order = tell_all or step == self.step + 1
        self.seek(step)
        self.step = step
        if not in_order:
            self.desk.mark_told(self._seen(), untold=_RECAP_EVENTS)
        self.desk.tell(self._seen())
        self._draw()

    def run(self, start: int, eyes: int | None, at_once: bool) -> bool:
        """Returns whether the rest is to be told at once too, as when the input has ended."""
        self.eyes = eyes
        if not self.over:
            self.terminal.refuse("This game isn't over, so what is hidden stays hidden.")
        self._go(min(start, self.moves))
        commands = {
            "as": Command("look through one player's eyes, or with all open", self._as, "NAME"),
            "try": Command("play on from here against bots", self._try),
        }
        while not at_once:
            last = self.step == self.moves
            question = f"Move {self.step} of {self.moves}. " + (
                "Enter to go on, back, a number or help:"
                if last
                else "Enter, back, a number, end or help:"
            )
            try:
                step, tell_all = self.desk.ask(question, self._read, commands, how=_HOW)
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
        raise ValueError(f"Press Enter, or type back, end, or a move from 0 to {self.moves}.")

    def _as(self, name: str) -> None:
        try:
            self.eyes = None if name.lower() in {"", "all"} else seat_named(name, self.desk.names)
        except ValueError as reason:
            self.terminal.refuse(reason)
        else:
            self._go(self.step)

    def _try(self, _: str) -> None:
        if not self.over:
            self.terminal.refuse("Finish this game first: cowcards play resume carries it on.")
        elif self.step == self.moves:
            self.terminal.refuse("The game is over here. Go back to a move first.")
        else:
            raise TryError(self.from_here(), self._seen().turn if self.eyes is None else self.eyes)


class CowbellReplay(Replay[cowbell.View]):
    def __init__(self, terminal: Terminal, names: Sequence[str], game: cowbell.Game) -> None:
        super().__init__(terminal, CowbellScreen(), names, len(game.moves), game.over)
        self._whole = self._game = game

    def seek(self, step: int) -> None:
        self._game = next(islice(cowbell.steps(self._whole), step, None))

    def view(self, seat: int | None) -> cowbell.View:
        return self._game.view(seat)

    def draw_open(self) -> None:
        self.desk.draw(self.view(None))
        for seat, name in enumerate(self.desk.names):
            hand = self.view(seat).hand
            cards = Text(", ").join(self.desk.screen.styled(card.label) for card in hand)
            self.terminal.show(Text.assemble((f"{short(name)}: ", "bold"), cards or "out"))
        self.terminal.show()

    def from_here(self) -> cowbell.Series:
        return cowbell.Series.from_game(self._game)


class ChickensReplay(Replay[chickens.View]):
    def __init__(
        self,
        terminal: Terminal,
        screen: ChickensScreen,
        names: Sequence[str],
        match: chickens.Match,
    ) -> None:
        super().__init__(terminal, screen, names, len(match.moves), match.over)
        self._whole = self._match = match

    def seek(self, step: int) -> None:
        played = self._whole.to_record()
        self._match = chickens.Match.from_record(played | {"moves": played["moves"][:step]})

    def view(self, seat: int | None) -> chickens.View:
        return self._match.view(seat)

    def draw_open(self) -> None:
        public = self.view(None)
        self.desk.draw(replace(public, hidden=self.view(public.setter).hidden))

    def from_here(self) -> chickens.Match:
        return self._match


def replay(
    terminal: Terminal,
    record: records.Record,
    screen: ChickensScreen,
    *,
    game: int,
    move: int,
    eyes: int | None,
    at_once: bool,
) -> None:
    """Step through the record from `move` of `game`, which counts from 1."""
    play, names = record.play, record.players
    if isinstance(play, chickens.Match):
        ChickensReplay(terminal, screen, names, play).run(move, eyes, at_once)
        return
    for number, each in enumerate(play.games[game - 1 :], game):
        if play.length > 1:
            terminal.say(f"Game {number} of {play.length}", "bold")
        shown = CowbellReplay(terminal, names, each)
        at_once = shown.run(move if number == game else 0, eyes, at_once)
        eyes = shown.eyes
    if (standing := play.standing()).chips:
        terminal.show(scoreboard(names, standing.chips, standing.champions))
