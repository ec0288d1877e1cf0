"""A bot in a seat at a server's table. The terminal narrates the game, and asks nothing."""

import time
from collections.abc import Callable, Mapping
from contextlib import ExitStack, closing
from functools import partial
from typing import Any, Protocol

from cowcards._hosts.terminal.joined import RemoteConnection
from cowcards._hosts.terminal.links import parse_link
from cowcards._hosts.terminal.loop import PlayLoop
from cowcards._hosts.terminal.prompter import Prompter, QuitError
from cowcards._hosts.terminal.remote import RefusedError
from cowcards._hosts.terminal.screen import Json
from cowcards._hosts.terminal.screens import SCREENS
from cowcards._hosts.terminal.seating import find_table, take_bots_seat, take_seat
from cowcards._hosts.terminal.terminal import Terminal
from cowcards._runtime.names import LONGEST_NAME
from cowcards._runtime.wire.answers import Seat
from cowcards._text import say

_PASSING_REFUSALS = (0, 409, 429)
"""The statuses worth retrying: no answer, a stale move, and too many requests."""
_STAY_SECONDS = 600
"""How long the bot waits for a rematch after the last person has disconnected."""


class Bot(Protocol):
    def choose(self, view: Any) -> str:
        """A legal move."""


def play(
    text: str, name: str | None, notes: Mapping[str, str], entrant: str, make: Callable[[str], Bot]
) -> int:
    """Plays while anyone wants to, and returns the exit status. `make` takes the game's name."""
    terminal = Terminal()
    terminal.live = False  # reading the keyboard would stop a job in the background
    try:
        with ExitStack() as stack:
            table = find_table(link := parse_link(text))
            make(table.game)  # fail before taking a seat if the bot won't load
            if name or link.seat_pass:
                access = take_seat(terminal, table, name, link.seat_pass, program=True)
            else:
                access = stack.enter_context(take_bots_seat(terminal, table, _name_of(entrant)))
            prompter = Prompter(terminal, SCREENS[access.game](notes), "")
            connection = _BotConnection(prompter, access)
            stack.enter_context(closing(connection.feed))
            _BotLoop(connection, partial(make, access.game)).run()
    except RefusedError as refusal:
        terminal.refuse(refusal)
        return 1
    except KeyboardInterrupt:
        terminal.say(say("terminal-bot-to-return"))
        return 130
    except QuitError:
        pass
    return 0


def _name_of(entrant: str) -> str:
    """Returns the bot's class name or level, as other players should not see a file's path."""
    first, _, last = entrant.strip().rpartition(":")
    return (first if last.isdecimal() else last)[:LONGEST_NAME]


def _has_person(seat: Seat) -> bool:
    """Whether a person is still in the seat.
    Someone who left is disconnected and has a stand-in."""
    stayed = seat["present"] or not seat["stand_in"]
    return bool(seat["kind"] == "human" and stayed and not seat.get("program"))


class _BotConnection(RemoteConnection):
    takes_commands = False

    def move(self, seat: int, move: str) -> None:
        """Sends one move. As in a tournament,
        the bot is asked again for every card that it draws."""
        self._send("moves", version=self.state["version"], move=move)

    def take_back(self) -> None:
        self._send("commands", type="take_back")

    def _refused(self, refusal: RefusedError) -> None:
        if refusal.status not in _PASSING_REFUSALS and refusal.status < 500:
            raise refusal
        super()._refused(refusal)


class _BotLoop(PlayLoop):
    table: _BotConnection

    def __init__(self, table: _BotConnection, make: Callable[[], Bot]) -> None:
        super().__init__(table)
        self._make = make
        self._bot: Bot | None = None
        self._bots_game: object = None
        self._choice = (-1, "")
        self._stay_until: float | None = None

    def _act(self) -> None:
        table, state = self.table, self.table.state
        if state["status"] == "finished" and not self._rematch_wanted():
            return
        self._stay_until = None
        if not table.seats:
            raise RefusedError(say("terminal-bot-unseated"))
        if state["seats"][table.seats[0]]["stand_in"] and not state["paused"]:
            table.take_back()
        else:
            super()._act()

    def _rematch_wanted(self) -> bool:
        """Whether a person wants a rematch. Bots don't count, or they would play for ever."""
        others = (s for n, s in enumerate(self.table.state["seats"]) if n not in self.table.seats)
        people = list(filter(_has_person, others))
        if not people:
            raise QuitError
        if any(seat["ready"] for seat in people):
            return True
        if self._stay_until is None:
            self.terminal.say(say("cli-join-bot-stays"), "dim")
        if self._stay_until is None or any(seat["present"] for seat in people):
            self._stay_until = time.monotonic() + _STAY_SECONDS
        if time.monotonic() > self._stay_until:
            raise QuitError
        return False

    def _ask_to_go_on(self) -> Json:
        return {}

    def _ask_move(self, seat: int) -> None:
        view = self.table.view(seat)
        if self._bot is None or self._bots_game != self._game:
            self._bot, self._bots_game, self._choice = self._make(), self._game, (-1, "")
        if self._choice[0] != len(view.history):  # a refused move is sent again, not chosen again
            self._choice = len(view.history), self._bot.choose(view)
        self.table.move(seat, self._choice[1])
