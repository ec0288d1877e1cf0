"""A table that is resumed from a record, and that its host stores as a record in place of a log."""

from dataclasses import replace
from typing import Any

from cowcards._runtime import tokens
from cowcards._runtime.games import GAMES, RunningGame
from cowcards._runtime.tables import lobby, undoing
from cowcards._runtime.tables.change import Change
from cowcards._runtime.tables.live import LiveTable
from cowcards._runtime.tables.seeds import Seeds
from cowcards._runtime.unjudged import with_unjudged
from cowcards._runtime.wire.commands import NewTable
from cowcards.records import Record

HELPED_NOTE = "helped"
"""The name of the record's note that holds the number of the seat with the helping hand."""


class RecordedTable(LiveTable):
    """A table whose people share one device. Its host makes the bots, so any level is allowed."""

    def __init__(self, record: Record, seeds: Seeds, now: float, *, hints: bool) -> None:
        definition = GAMES[record.game]
        length, games = definition.outline(record)
        starts = [definition.resume(record, n, len(game.moves)) for n, game in enumerate(games)]
        rules, _ = starts[0]
        request = NewTable(
            game=record.game,
            seats=["human"] * len(record.players),
            rules=rules,
            games=length,
            hints=hints,
            undo=True,
            pace="instant",
        )
        change = lobby.create("", request, tokens.new_token(), now)
        super().__init__(change.table)
        self.seeds = seeds
        self.record = record
        self._tokens: dict[int | None, str] = {}
        self._games: list[RunningGame] = []
        self._fill_seats(change)
        for index, (game, (_, setup)) in enumerate(zip(games, starts, strict=True)):
            change.record("deal", first=game.first, setup=setup | {"seed": seeds.for_game(index)})
            self.update_record()

    def _fill_seats(self, change: Change) -> None:
        record = self.record
        for seat, name in enumerate(record.players):
            if record.bots and (level := record.bots[seat]):
                change.record("set_seat", seat=seat, player=level, name=name)
            else:
                token = self._tokens[seat] = tokens.new_token()
                change.record("join", seat=seat, name=name or self.table.names()[seat], token=token)
                if (record.notes or {}).get(HELPED_NOTE) == str(seat):
                    change.record("helping_hand", seat=seat, on=True)

    def begin_for(self, seat: int | None, now: float) -> Change:
        """Begins a change for the person in `seat`, or with None for the table itself."""
        return replace(self.begin(now, self._tokens.get(seat)), seeds=self.seeds)

    def change_rules(self, choices: dict[str, Any], change: Change) -> None:
        """Plays the moves of this game again, under other rules."""
        definition = self.table.definition
        _, games = definition.outline(self.record)
        rules, setup = definition.resume(self.record, len(games) - 1, len(games[-1].moves))
        change.record("configure", settings={"rules": definition.rules(rules | choices)})
        change.record("deal", first=games[-1].first, setup=setup)

    def undo(self, change: Change) -> None:
        """Undoes a move. Alone against bots, this reaches moves from before the resume too."""
        table, seat = self.table, change.own_seat()
        if (
            table.turn is not None
            and not table.several_people
            and undoing.undoing_seat(table) is None
        ):
            *earlier, game = table.definition.outline(self.record)[1]
            _, *moments = table.definition.steps(self.record, len(earlier), None)
            if own := [step for step, moment in enumerate(moments) if moment.seat == seat]:
                _, setup = table.definition.resume(self.record, len(earlier), own[-1])
                seed = self.seeds.for_game(len(earlier))
                change.record("deal", first=game.first, setup=setup | {"seed": seed})
                # The move is made again, so that the table has it to take back.
                change.record("move", move=str(game.moves[own[-1]]), by="player")
        undoing.undo(change)

    def update_record(self) -> None:
        """Updates `record`. Call this after each change. A rematch begins a new record."""
        table, old = self.table, self.record
        assert table.game is not None
        earlier = len(table.series) - table.game_over
        seals = old.seals if table.match == 1 else ()
        self._games[earlier:] = [table.game]
        new = table.definition.record(self._games, table.settings.games, old.players, old.bots)
        self.record = replace(new, seals=seals, notes=old.notes)
        if table.match > 1:
            self.record = with_unjudged(self.record, [])
