"""The connection to a table in this process. It saves the record, and runs the table's duties."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, cast

from cowcards import records
from cowcards._errors import BotError
from cowcards._hosts.terminal import saves
from cowcards._hosts.terminal.loop import PlayLoop, names_at
from cowcards._hosts.terminal.prompter import OutdatedError, Prompter, QuitError
from cowcards._hosts.terminal.screen import Command, Commands, Json
from cowcards._hosts.terminal.screens import SCREENS
from cowcards._hosts.terminal.terminal import Terminal
from cowcards._runtime.games import GAMES
from cowcards._runtime.games.interface import Advice, Bot
from cowcards._runtime.games.ladders import rivals_in
from cowcards._runtime.refusals import RefusalError
from cowcards._runtime.tables import dispatch, duties, moves, render
from cowcards._runtime.tables.change import Change
from cowcards._runtime.tables.recorded import RecordedTable
from cowcards._runtime.tables.seeds import Seeds
from cowcards._runtime.tables.table import SPECTATOR
from cowcards._runtime.wire.answers import TableState
from cowcards._runtime.wire.commands import Ready
from cowcards._runtime.wire.requests import MoveRequest
from cowcards._text import listed, say
from cowcards._words import tidied

_INTERRUPTED = 130


class SavedGame(NamedTuple):
    record: records.Record
    path: Path
    seed: int | None = None
    resumed: bool = False


class BotLoader(NamedTuple):
    """Makes a game's bots other than its plain levels, such as `expert:500` or a file's."""

    make: Callable[[str, str, int | None], Bot]
    """Makes a bot from its name, the game's name and a seed."""
    is_file: Callable[[str], bool]


class SwitchError(Exception):
    """The player chose to go on with another game."""

    def __init__(self, game: SavedGame) -> None:
        self.game = game


class LocalConnection:
    """A bot's turn takes `pause` seconds. A `ValueError` means that a bot is missing."""

    def __init__(
        self, terminal: Terminal, game: SavedGame, pause: float, loader: BotLoader
    ) -> None:
        record = game.record
        self.terminal, self.path, self._pause, self._loader = terminal, game.path, pause, loader
        self.screen = SCREENS[record.game](record.notes)
        self.prompter = Prompter(terminal, self.screen, say("terminal-help-leave"))
        self.prompter.commands["resume"] = Command(say("terminal-help-resume"), self._switch)
        self.prompter.commands["undo"] = Command(say("terminal-help-undo"), self._undo)
        self.review: Command | None = Command(say("terminal-help-review"), self._review)
        self.save_fault: OSError | None = None
        self.state = cast(TableState, {})  # the first `advance` fills it
        self._first_path = game.path
        self._played = game.resumed
        self._changed = True
        seeds, hints = Seeds(game.seed), (record.notes or {}).get("hints") == "on"
        self._bots = self._make_bots(record, seeds)
        self.live = RecordedTable(record, seeds, time.time(), hints=hints)
        self.table = self.live.table
        self.seats = [number for number, seat in enumerate(self.table.seats) if not seat.level]

    def view(self, seat: int | None) -> Any:
        return self.live.record.play.view(seat)

    def advance(self) -> bool:
        if not self._changed:
            if (duty := duties.next_duty(self.table)) is None:
                return False
            self._carry_out_turn(self._pause if duty.what == "bot" else 0)
        table, old, self._changed = self.table, self.state, False
        self.state = {
            **render.progress(table, None, table.version, time.time()),
            **render.details(table, SPECTATOR, self.live.presence, None),
        }
        if not old or old["standings"]["match"] != table.match:
            self._begin_series(rematch=bool(old))
        return True

    def move(self, seat: int, move: str) -> None:
        request = MoveRequest(version=self.table.version, move=move, until_playable=True)
        self._apply(seat, partial(moves.move, request))
        self._played = True

    def ready(self, seat: int, rules: Json) -> None:
        self._apply(seat, partial(dispatch.run, Ready(type="ready", rules=rules)))

    def hint(self, seat: int) -> Advice | None:
        if not (self.table.hints_allowed or self.table.seats[seat].helped):
            self.terminal.refuse(say("terminal-hints-off"))
            return None
        self._apply(seat, partial(moves.announce_hint, self.table.moved))
        return self.table.definition.hint(self.view(seat), self.table.bots, 1, self.live.seeds.draw)

    def move_commands(self, view: Any) -> Commands:
        def change_rules(choices: Json) -> None:
            self._apply(None, partial(self.live.change_rules, choices))

        return self.screen.rule_commands(self.terminal, view, change_rules)

    def _undo(self, _: str) -> None:
        """Undoes a move. At a shared keyboard, the move undone is that of whoever moved last."""
        movers = [each.seat for each in self.table.played if each.chosen]
        seat = movers[-1] if movers else next(iter(self.seats), None)
        try:
            self._apply(seat, self.live.undo)
        except RefusalError as refusal:
            raise ValueError(str(refusal)) from None
        # Make new bots, as a bot may remember the moves that were taken back.
        self._bots = self._make_bots(self.live.record, self.live.seeds)
        raise OutdatedError

    def _apply(self, seat: int | None, request: Callable[[Change], object]) -> None:
        match = self.table.match
        request(self.live.begin_for(seat, time.time()))
        self.live.update_record()
        if self.table.match != match:
            self.path = saves.unused(self._first_path)
        self._save()
        self._changed = True

    def _carry_out_turn(self, seconds: float) -> None:
        """Plays a bot's turn in a fixed time, as a time that varied would reveal its cards."""
        due, game = time.monotonic() + seconds, self.table.game
        assert game is not None
        turn = game.turn_key
        while duty := duties.next_duty(self.table):
            move = self._bots[game.turn].choose(self.view(game.turn)) if duty.level else ""
            self._apply(None, partial(self.live.carry_out, duty, str(move)))
            if game.turn_key != turn or game.winner is not None:
                break
        self.terminal.wait_until(due)

    def _save(self) -> None:
        """A full disk is no reason to stop playing: say so once, and try again at each move."""
        try:
            records.save(self.live.record, self.path)
        except OSError as fault:
            if self.save_fault is None:
                cause = str(fault.strerror)
                self.terminal.refuse(say("terminal-cannot-save", path=str(self.path), cause=cause))
            self.save_fault = fault
        else:
            self.save_fault = None

    def _make_bots(self, record: records.Record, seeds: Seeds) -> dict[int, Bot]:
        definition = GAMES[record.game]

        def make(level: str) -> Bot:
            if level not in (*definition.levels, *rivals_in(definition.name)):
                return self._loader.make(level, record.game, seeds.draw())
            return definition.bot(level, seeds.draw())

        return {seat: make(level) for seat, level in enumerate(record.bots) if level}

    def _begin_series(self, *, rematch: bool) -> None:
        if rematch:
            self.terminal.show()
            self.live.seeds.renew()
            self._bots, self._played = self._make_bots(self.live.record, self.live.seeds), False
        if (seed := self.live.seeds.root) is not None:
            self.screen.random = Random(seed)
        self._save()
        solo = self.table.settings.rules.get("solo")
        if solo and rematch:
            return
        players = [
            say("terminal-bot-name", name=name, level=seat.level) if seat.level else name
            for name, seat in zip(names_at(self), self.table.seats, strict=True)
        ]
        title = say("terminal-players", game=self.screen.title, players=listed(players))
        self.terminal.say(say("terminal-solo", game=self.screen.title) if solo else title, "bold")
        self.screen.introduce(self.terminal, self.view(None), people=bool(self.seats))
        if self.seats:
            self.terminal.say(say("terminal-local-commands"), "dim")
        self.terminal.show()

    def _review(self, _: str) -> None:
        self.screen.review(self.terminal, self.live.record, len(self.table.series), self.seats)

    def _switch(self, _: str) -> None:
        if choice := saves.choose(self.terminal, besides=self.path):
            if not self._played:
                self.path.unlink(missing_ok=True)
            raise SwitchError(SavedGame(choice[1], choice[0], resumed=True))


def _ask_to_run(terminal: Terminal, bot: str) -> None:
    """A saved game can come from anyone, so code that it names runs only if the player agrees."""
    terminal.say(say("terminal-bot-file", bot=bot))
    with suppress(EOFError):
        if tidied(terminal.ask(say("terminal-bot-file-question"))).lower() == "yes":
            return
    raise BotError(say("terminal-bot-file-declined"))


def play(terminal: Terminal, game: SavedGame, pause: float, loader: BotLoader) -> int:
    """Plays until the players leave, and returns the exit status."""
    status = 0
    try:
        if game.resumed:
            for bot in filter(loader.is_file, dict.fromkeys(filter(None, game.record.bots))):
                _ask_to_run(terminal, bot)
        local = LocalConnection(terminal, game, pause, loader)
    except (ValueError, RefusalError) as reason:
        terminal.refuse(reason)
        return 1
    try:
        PlayLoop(local).run()
    except SwitchError as switch:
        if len(local.seats) > 1:
            terminal.wipe()
        terminal.show()
        return play(terminal, switch.game, pause, loader)
    except BotError as fault:
        terminal.refuse(fault)
        terminal.show()
        status = 1
    except (QuitError, EOFError, KeyboardInterrupt) as leaving:
        status = _INTERRUPTED if isinstance(leaving, KeyboardInterrupt) else 0
        if len(local.seats) > 1 and not local.table.champions:
            terminal.wipe()
        terminal.show()
    if local.save_fault:
        terminal.refuse(say("terminal-not-saved", cause=str(local.save_fault.strerror)))
        return 1
    over = local.live.record.play.over
    terminal.say(say("terminal-saved-over" if over else "terminal-saved"))
    terminal.say_command(f"{'replay' if over else 'play resume'} {saves.as_argument(local.path)}")
    return status
