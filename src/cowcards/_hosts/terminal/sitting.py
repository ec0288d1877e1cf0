"""A sitting at this keyboard: any mix of people and bots, saved after every move."""

import random
import time
from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Generic

from cowcards import chickens, cowbell, records
from cowcards._hosts.terminal import saves
from cowcards._hosts.terminal.desk import Command, Desk, QuitError, one_of
from cowcards._hosts.terminal.screen import Screen, V
from cowcards._hosts.terminal.terminal import Terminal
from cowcards._text import say
from cowcards._words import listed, tidied

_RECAP_EVENTS = 6
_LISTED_SAVES = 9


@dataclass(frozen=True, slots=True)
class Setup:
    """A game ready to be played, new or resumed. `pause` is the seconds that a bot's turn takes."""

    record: records.Record
    path: Path
    pause: float
    seed: int | None = None
    resumed: bool = False


class SwitchError(Exception):
    """The player chose to go on with another game."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup


class Sitting(ABC, Generic[V]):
    def __init__(self, terminal: Terminal, screen: Screen[V], setup: Setup) -> None:
        self.terminal = terminal
        self.setup = setup
        self.record = setup.record
        self.levels = setup.record.bots or [None] * len(setup.record.players)
        self.people = [seat for seat, level in enumerate(self.levels) if level is None]
        self.shared = len(self.people) > 1
        self.notes = setup.record.notes or {}
        self.desk: Desk[V] = Desk(terminal, screen, "leave; the game is saved after every move")
        self.desk.commands["resume"] = Command("switch to an unfinished game", self._resume)
        # Whose eyes the screen has between prompts: nobody's, if several people can see it.
        self.viewer = self.people[0] if len(self.people) == 1 else None
        self.desk.names = [
            "You" if seat == self.viewer else name for seat, name in enumerate(self.record.players)
        ]
        self._seeds = None if setup.seed is None else random.Random(setup.seed)
        self._hinted = False
        self.touched = setup.resumed
        self.save_fault: OSError | None = None

    @abstractmethod
    def view(self, seat: int | None) -> V: ...

    @abstractmethod
    def bot_move(self, seat: int) -> str: ...

    @abstractmethod
    def hint(self, view: V) -> tuple[str, str]:
        """A move's notation, and the reason for it."""

    @abstractmethod
    def introduce(self) -> None: ...

    @abstractmethod
    def play_to_the_end(self) -> None: ...

    @abstractmethod
    def rematch(self) -> cowbell.Series | chickens.Match: ...

    @abstractmethod
    def review(self) -> None: ...

    def next_seed(self) -> int | None:
        return self._seeds.getrandbits(63) if self._seeds else None

    def run(self) -> Setup | None:
        """Play until the end, and return the rematch if one is wanted."""
        self.save()
        self._welcome()
        self.play_to_the_end()
        if not self.people:
            return None
        self.terminal.show()
        review = {"review": Command("go over the moves with the coach", lambda _: self.review())}
        read = one_of("rematch", "again", "yes", "no")
        if self.desk.ask("Type rematch, review or quit:", read, review) == "no":
            raise QuitError
        record = replace(self.record, play=self.rematch(), seals=())
        path = saves.unused(self.setup.path)
        return Setup(record, path, self.setup.pause, self.next_seed())

    def _welcome(self) -> None:
        seats = zip(self.desk.names, self.levels, strict=True)
        players = [f"{name} ({level})" if level else name for name, level in seats]
        self.terminal.say(f"{self.desk.screen.title}: {listed(players, 'and')}", "bold")
        self.introduce()
        if self.people:
            self.terminal.say("At any prompt: help, rules, hint, resume or quit.", "dim")
        self.terminal.show()
        if self.setup.resumed:
            for seat in (None, *self.people):
                self.desk.mark_told(self.view(seat), untold=_RECAP_EVENTS)

    def save(self) -> None:
        """A full disk is no reason to stop playing: say so once, and try again at each move."""
        try:
            records.save(self.record, self.setup.path)
        except OSError as fault:
            if self.save_fault is None:
                self.terminal.refuse(f"Can't save to {self.setup.path}: {fault.strerror}.")
            self.save_fault = fault
        else:
            self.save_fault = None

    def play_game(self) -> None:
        """Play one COWBELL game, or one Cows & Chickens match."""
        self.desk.tell(self.view(self.viewer))
        while (public := self.view(None)).winner is None:
            if self.levels[public.turn]:
                self._bot_turn(public.turn)
            else:
                self._person_turn(public.turn)
            self.desk.tell(self.view(self.viewer))

    def _move(self, move: str) -> None:
        self.record.play.play(move)
        self.save()

    def _to_act(self, seat: int) -> bool:
        public = self.view(None)
        return public.winner is None and public.turn == seat

    def _bot_turn(self, seat: int) -> None:
        # One pace whatever the cards: a quick turn would show that there was no choice.
        due = time.monotonic() + self.setup.pause
        self._move(self.bot_move(seat))
        while self.desk.screen.tells_whole_turns and self._to_act(seat):
            self._move(self.bot_move(seat))
        self.terminal.wait_until(due)

    def _person_turn(self, seat: int) -> None:
        if self.shared:
            self._hand_over(seat)
        self._hinted = False
        while self._to_act(seat):
            view = self.view(seat)
            move: str | None = self.desk.ask_move(view, self.commands_at(view))
            self.touched = True
            while move:
                self._move(move)
                move = self.desk.screen.follow_up(move, self.view(seat))
        if self.shared:
            self.terminal.wipe()
            if self._hinted:
                self.terminal.say(f"{self.desk.names[seat]} took a hint.")

    def _hand_over(self, seat: int) -> None:
        name = self.desk.names[seat]
        self.terminal.show()
        self.terminal.say(f"Pass the keyboard to {name}.", "bold")
        self.terminal.drop_stray_keys()
        self.desk.ask("Press Enter when nobody else is looking:", self._read_enter)
        self.terminal.wipe()

    def _read_enter(self, typed: str) -> None:
        """Anything else is likely a move from the last player, who hasn't looked away."""
        if typed and self.terminal.live:
            raise ValueError(say("terminal-enter-alone"))

    def commands_at(self, view: V) -> dict[str, Command]:
        return {"hint": Command("a good move, and why", lambda _: self._give_hint(view))}

    def _give_hint(self, view: V) -> None:
        if self.shared and self.notes.get("hints") != "on":
            self.terminal.refuse("Hints are off between people. Start with --hints to have them.")
        else:
            self._hinted = True
            self.desk.show_hint(*self.hint(view))

    def _resume(self, _: str) -> None:
        path = self.setup.path
        others = [(p, r) for p, r in saves.saved() if not r.play.over and p != path]
        others = others[:_LISTED_SAVES]
        if not others:
            self.terminal.say("There is no other unfinished game, so this one goes on.")
            return
        for number, (_path, record) in enumerate(others, 1):
            self.terminal.say(f"  [{number}] {saves.summary(record)}")
        choices = {str(number): save for number, save in enumerate(others, 1)}
        typed = self.terminal.ask("Type a number, or press Enter to stay:")
        if choice := choices.get(tidied(typed)):
            if not self.touched:
                path.unlink(missing_ok=True)
            raise SwitchError(Setup(choice[1], choice[0], self.setup.pause, resumed=True))
