"""A table that is taken up from a record, and that its host stores as one in place of a log."""

from dataclasses import replace
from typing import Any

from cowcards._runtime import tokens
from cowcards._runtime.games import GAMES, RunningGame
from cowcards._runtime.tables import lobby, moves, practice
from cowcards._runtime.tables.change import Change
from cowcards._runtime.tables.live import LiveTable
from cowcards._runtime.tables.seeds import Seeds
from cowcards._runtime.wire.commands import NewTable
from cowcards.records import Record


class RecordedTable(LiveTable):
    """Its people share one device. Bots may have any level, as the host makes them."""

    def __init__(self, record: Record, seeds: Seeds, now: float, *, hints: bool) -> None:
        length, games = GAMES[record.game].outline(record)
        # A table learns a game's result from its last move, so that one is played again.
        starts = [
            practice.start(record, index, max(0, len(game.moves) - game.over))
            for index, game in enumerate(games)
        ]
        request = NewTable(
            game=record.game,
            seats=["human"] * len(record.players),
            rules=starts[0].rules,
            games=length,
            hints=hints,
            pace="instant",
        )
        change = lobby.create("", request, tokens.new_token(), now)
        super().__init__(change.table)
        self.seeds = seeds
        self.record = record
        self._tokens: dict[int | None, str] = {}
        self._games: list[RunningGame] = []
        self._fill_seats(change)
        for index, (game, start) in enumerate(zip(games, starts, strict=True)):
            seed = {"seed": seeds.for_game(index)}
            change.record("deal", first=game.first, setup=start.setup | seed)
            if game.over:
                moves.play(change, str(game.moves[-1]), "player")
            self.update_record()

    def _fill_seats(self, change: Change) -> None:
        record = self.record
        for seat, name in enumerate(record.players):
            if record.bots and (level := record.bots[seat]):
                change.record("set_seat", seat=seat, player=level)
            else:
                token = self._tokens[seat] = tokens.new_token()
                change.record("join", seat=seat, name=name or self.table.names()[seat], token=token)
        for each, name in zip(self.table.seats, record.players, strict=True):
            each.bot_name = name if each.level else ""

    def begin_for(self, seat: int | None, now: float) -> Change:
        """A change asked for by the person in `seat`, or with None by the table itself."""
        return replace(self.begin(now, self._tokens.get(seat)), seeds=self.seeds)

    def change_rules(self, choices: dict[str, Any], change: Change) -> None:
        """Plays the moves of this game again, under other rules."""
        _, games = self.table.definition.outline(self.record)
        start = practice.start(self.record, len(games) - 1, len(games[-1].moves))
        change.record("configure", settings={"rules": start.rules | choices})
        change.record("deal", first=games[-1].first, setup=start.setup)

    def update_record(self) -> None:
        """Call this after each change. A rematch begins a new record."""
        table, old = self.table, self.record
        assert table.game is not None
        earlier = len(table.series) - table.game_over
        seals = old.seals if table.match == 1 else ()
        self._games[earlier:] = [table.game]
        new = table.definition.record(self._games, table.settings.games, old.players, old.bots)
        self.record = replace(new, seals=seals, notes=old.notes)
