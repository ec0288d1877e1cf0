"""Play at a table, on a server or in this process: tell what happens, and ask what to do."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Protocol

from cowcards._hosts.terminal.prompter import OutdatedError, Prompter, QuitError, one_of
from cowcards._hosts.terminal.screen import Command, Commands, Json
from cowcards._runtime.games.interface import Advice
from cowcards._runtime.tables.clocks import time_left
from cowcards._runtime.wire.answers import Standings, TableState
from cowcards._runtime.wire.commands import SLOW_CLOCK
from cowcards._text import listed, say

_RECAP_EVENTS = 6


class Connection(Protocol):
    """A table, here or on a server. It shows the player any refusal of a request."""

    prompter: Prompter
    state: TableState
    """The table's state as a server describes it. Read the view through `view`, not from here."""
    review: Command | None
    """The command that reviews the game that has just ended, if a review is possible."""

    @property
    def seats(self) -> Sequence[int]:
        """The seats that are played at this keyboard."""

    def view(self, seat: int | None) -> Any:
        """Returns the seat's view, or None until play starts."""

    def advance(self) -> bool:
        """Applies the table's next change to `state`, if one is due."""

    def move(self, seat: int, move: str) -> None: ...

    def ready(self, seat: int, rules: Json) -> None:
        """Asks for the next game. `rules` are the options to change for a rematch."""

    def hint(self, seat: int) -> Advice | None:
        """A move and the reason for it."""

    def move_commands(self, view: Any) -> Commands:
        """Any further commands for the prompt that asks for a move."""


def sole(seats: Sequence[int]) -> int | None:
    """Returns the seat whose cards may stay on the screen, or None if several people share it."""
    return seats[0] if len(seats) == 1 else None


def names_at(table: Connection) -> list[str]:
    you = sole(table.seats)
    return [
        say("terminal-you") if number == you else seat["name"]
        for number, seat in enumerate(table.state["seats"])
    ]


class PlayLoop:
    def __init__(self, table: Connection) -> None:
        self.table = table
        self.prompter, self.terminal = table.prompter, table.prompter.terminal
        self._keyboard_with: int | None = None
        self._version: int | None = None
        self._game: tuple[int, int] | None = None
        self._scored: tuple[int, int] | None = None
        self._turn: int | None = None
        self._waiting_for = ""

    def run(self) -> None:
        """Follows the table until it ends. `QuitError` means that the player left first."""
        table = self.table
        while True:
            if table.advance():
                self._report()
            elif table.state["ended"]:
                self.terminal.say(say("terminal-table-ended"))
                return
            elif table.state["status"] == "finished" and not table.seats:
                return
            else:
                with suppress(OutdatedError):
                    self._act()

    def _report(self) -> None:
        state, view = self.table.state, self.table.view(sole(self.table.seats))
        self.prompter.names = names_at(self.table)
        if self._version and state.get("undone", 0) > self._version:
            self.prompter.rewind(view)
        if self._keyboard_with is not None:
            if view.winner is None and view.turn == self._keyboard_with:
                return
            self._keyboard_with = None
            self.terminal.wipe()
        seen, self._version = self._version or state["version"], state["version"]
        for text in dict.fromkeys(n["text"] for n in state["notices"] if n["version"] > seen):
            self.terminal.say(text, "bold")
        if view:
            self._tell(view, state["standings"])

    def _tell(self, view: Any, standings: Standings) -> None:
        prompter, over = self.prompter, view.winner is not None
        game = standings["match"], len(standings["results"]) - over
        if game != self._game:
            for seat in {view.seat, *self.table.seats}:
                prompter.mark_told(self.table.view(seat), untold=_RECAP_EVENTS)
        if over or (game, view.turn) != (self._game, self._turn) or prompter.screen.tells_each_move:
            prompter.tell(view)
        self._game, self._turn = game, view.turn
        if over and game != self._scored:
            self._scored = game
            scores = [result["scores"] for result in standings["results"]]
            if board := prompter.screen.scoreboard(prompter.names, scores, standings["champions"]):
                self.terminal.show()
                self.terminal.show(board)
            prompter.screen.conclude(self.terminal, view, prompter.names)
            self.terminal.show()

    def _act(self) -> None:
        """Asks for any decision that is due at this keyboard,
        or else says what the table waits for."""
        table, state = self.table, self.table.state
        seats = [] if state["paused"] else table.seats
        unready = [seat for seat in seats if not state["seats"][seat]["ready"]]
        if unready and (state["between_games"] or state["status"] == "finished"):
            rules = self._ask_to_go_on()
            for seat in unready:
                table.ready(seat, rules)
        elif (turn := self._turn_among(seats)) is not None:
            self._ask_move(turn)
        else:
            self._wait()
            return
        self._waiting_for = ""

    def _turn_among(self, seats: Sequence[int]) -> int | None:
        state = self.table.state
        if state["status"] != "playing" or state["timed_out"] or state["drawing"]:
            return None
        playing = (seat for seat in seats if not state["seats"][seat]["stand_in"])
        return next((seat for seat in playing if self.table.view(seat).legal), None)

    def _ask_to_go_on(self) -> Json:
        """Asks whether to play on, and returns the rules to change."""
        state, review = self.table.state, self.table.review
        commands = {"review": review} if review else {}
        if state["between_games"]:
            number = len(state["standings"]["results"]) + 1
            question = say("terminal-next-review" if review else "terminal-next", number=number)
            self.prompter.ask(question, str, commands)
            return {}
        view = self.table.view(None)
        offer = self.prompter.screen.rematch_offer(self.terminal, view, review=bool(review))
        question = offer.question or say(
            "terminal-rematch-review" if review else "terminal-rematch"
        )
        read = one_of("rematch", "again", "yes", "no", *offer.words)
        if (word := self.prompter.ask(question, read, commands)) == "no":
            raise QuitError
        return offer.words[word]() if word in offer.words else {}

    def _ask_move(self, seat: int) -> None:
        table, state = self.table, self.table.state
        if len(table.seats) > 1 and self._keyboard_with != seat:
            self.prompter.hand_over(seat)
            self._keyboard_with = seat
        view, deadline = table.view(seat), state["deadline"]
        hint = Command(say("terminal-help-hint"), lambda _: self._hint(seat))
        clock = str(time_left(deadline - state["now"])) if deadline else ""
        commands = {"hint": hint, **table.move_commands(view)}
        advice = table.hint(seat) if state["seats"][seat].get("helped") else None
        table.move(seat, self.prompter.ask_move(view, commands, clock, advice))

    def _hint(self, seat: int) -> None:
        if hint := self.table.hint(seat):
            self.prompter.show_hint(hint)

    def _wait(self) -> None:
        seat = sole(self.table.seats)
        view = self.table.view(seat)
        waiting = _waiting_for(self.table.state, self.prompter.names, view)
        if waiting and waiting != self._waiting_for:
            self.terminal.say(waiting, "dim")
        self._waiting_for = waiting
        typed = self.terminal.typed_ahead()
        if typed and not self.prompter.obey(typed, self.prompter.looking_at(view) if view else {}):
            self.terminal.refuse(say("terminal-off-turn"))


def _waiting_for(state: TableState, names: Sequence[str], view: Any) -> str:
    you, host = state["you"]["seat"], state["you"]["host"]
    if state["status"] == "waiting":
        return say("terminal-lobby-host" if host else "terminal-lobby", names=listed(names))
    if state["paused"]:
        return say("terminal-paused")
    if you is not None and state["seats"][you]["stand_in"]:
        return say("terminal-stood-in")
    if state["claims"] and host:
        claim = state["claims"][0]
        return say("terminal-claim", name=claim["name"], owner=names[claim["seat"]])
    if view.winner is not None:
        return say("terminal-waiting-others")
    seat = state["seats"][view.turn]
    if view.turn == you or seat["kind"] == "bot" or seat["stand_in"]:
        return ""
    slow = (state["settings"]["clock"] or 0) >= SLOW_CLOCK
    away = you is not None and not seat["present"] and not slow
    return say("terminal-waiting-away" if away else "terminal-waiting", name=names[view.turn])
