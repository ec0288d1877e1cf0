"""Records of a table's finished games. A game in progress never leaves its table."""

from collections.abc import Collection, Sequence

from cowcards._runtime import names
from cowcards._runtime.games import RunningGame
from cowcards._runtime.refusals import NotFoundError, NotNowError
from cowcards._runtime.tables.entries import Entry
from cowcards._runtime.tables.table import Table
from cowcards._runtime.unjudged import with_unjudged
from cowcards._text import message
from cowcards.records import Record


class Excerpt:
    """Selects game `number` for a record, or with None the finished games of the latest series.

    The record leaves out the names of the `unnamed` seats.
    """

    def __init__(self, table: Table, number: int | None, unnamed: Collection[int] = ()) -> None:
        if number is not None and number > table.game_number:
            raise NotFoundError(message("refusal-game-not-played", number=number))
        if (number or 1) > len(table.results):
            raise NotNowError(message("refusal-game-not-over"))
        last = table.results[number - 1 if number else -1]
        first = last if number else next(r for r in table.results if r.match == last.match)
        self.number = number
        self.after, self.until = first.dealt - 1, last.ended
        """`record` needs the log's entries between these versions."""
        self._definition, self._rules = table.definition, last.rules
        self._length = 1 if number else table.settings.games
        self._bots = [seat.level for seat in table.seats]
        self.names = tuple(
            names.shown(names.UNNAMED if seat in unnamed else name)
            for seat, name in enumerate(last.names)
        )
        self.players = {
            seat: player
            for player, used in table.names_of.items()
            for seat, name in enumerate(last.names)
            if name in used and seat not in unnamed
        }
        """The id of each player who is named in the record, by seat."""

    def record(self, log: Sequence[Entry]) -> Record:
        deals: list[tuple[Entry, list[Entry]]] = []  # each with its moves not undone
        for entry in log:
            if entry["type"] == "deal":
                deals.append((entry, []))
            elif entry["type"] == "move":
                deals[-1][1].append(entry)
            elif entry["type"] == "undo":
                del deals[-1][1][entry["keep"] :]
        games: list[RunningGame] = []
        for_people: list[list[bool]] = []  # by game, whether a bot made each move for a person
        for deal, played in deals:
            games.append(self._definition.begin(deal["setup"], len(self.names), self._rules))
            for_people.append([])
            for entry in played:
                for_people[-1].append(entry["by"] != "player" and not self._bots[games[-1].turn])
                games[-1].move(entry["move"], entry["chance"])
        record = self._definition.record(games, self._length, self.names, self._bots)
        unjudged = []
        for game, logged in zip(self._definition.outline(record)[1], for_people, strict=True):
            # A game that was resumed from a replay began with moves that the log doesn't have.
            moves = [True] * (len(game.moves) - len(logged)) + logged
            unjudged.append([step for step, others in enumerate(moves) if others])
        return with_unjudged(record, unjudged)
