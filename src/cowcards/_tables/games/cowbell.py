"""COWBELL at a table."""

import secrets
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from cowcards import cowbell
from cowcards._fields import Field
from cowcards._seals import commitment_to, new_opening, subject_of
from cowcards._tables.commands import GameName
from cowcards._tables.games.interface import Json, Play, Seal, Step
from cowcards._tables.refusals import InvalidError
from cowcards.cowbell._bots import live_rollouts, live_share
from cowcards.cowbell._replay import read_game
from cowcards.cowbell._rules import read_rules
from cowcards.records import Record


class CowbellPlay:
    def __init__(self, game: cowbell.Game, opening: str | None, length: int) -> None:
        """A game taken up from a replay has no `opening`, as its deal is no secret."""
        self._series = cowbell.Series.from_game(game, length)
        self._seals: list[tuple[str, str]] = []
        self._begin(opening)

    def deal(self, game: cowbell.Game, opening: str | None) -> None:
        self._series.deal(game)
        self._begin(opening)

    def _begin(self, opening: str | None) -> None:
        self._game = self._series.game
        if opening:
            self._seals.append((commitment_to(opening), opening))

    @property
    def turn(self) -> int:
        return self._game.turn

    turn_key = turn

    @property
    def winner(self) -> int | None:
        return self._game.winner

    @property
    def must_draw(self) -> bool:
        return self._game.legal_moves() == [cowbell.Draw()]

    @property
    def history_length(self) -> int:
        return len(self._game.view(None).history)

    def move(self, text: str, chance: Json | None) -> tuple[str, Json]:
        move = cowbell.parse_move(text)
        reshuffles = self._game.reshuffles_on(move)
        order = chance["reshuffle"] if reshuffles and chance is not None else None
        self._game.play(move, reshuffle=order)
        return str(move), {"reshuffle": list(self._game.reshuffles[-1])} if reshuffles else {}

    def view(self, seat: int | None) -> cowbell.View:
        # The game's own view: the series' would grow with every game, and go out with every move.
        return self._game.view(seat)

    def seals(self) -> list[Seal]:
        return [
            (sealed, opening if self._game.over else None) for sealed, opening in self._seals[-1:]
        ]

    def scores(self) -> list[int]:
        return self._game.chips()

    def totals(self) -> list[int]:
        return list(self._series.standing().totals)

    def champions(self) -> list[int]:
        return list(self._series.standing().champions)

    def record(self, names: Sequence[str], bots: Sequence[str | None], *, whole: bool) -> Record:
        series = self._series if whole else cowbell.Series.from_game(self._game)
        seals = self._seals if whole else self._seals[-1:]
        return Record(series, names, bots, [{"commitment": c, "opening": o} for c, o in seals])


class Cowbell:
    name: GameName = "cowbell"
    title = "COWBELL"
    players = range(2, 5)
    levels: tuple[str, ...] = cowbell.BOTS
    plays_series = True

    def rules(self, choices: Mapping[str, Any]) -> dict[str, bool | str]:
        return {**read_rules(Field(choices, "rules")).to_dict()}

    def usual_first(self, players: int, people: Sequence[int], *, in_lobby: bool) -> int:
        return secrets.randbelow(players)

    def deal(self, players: int, rules: Mapping[str, Any], first: int) -> Json:
        secret = secrets.token_hex(32)
        game = cowbell.Game(players, secret, cowbell.Rules(**rules), (first - 1) % players)
        return {"game": game.to_record(), "opening": new_opening(secret)}

    def open(
        self, setup: Json, players: int, rules: Mapping[str, Any], games: int, so_far: Play | None
    ) -> Play:
        opening = setup.get("opening")
        secret = subject_of(opening) if opening else None
        game = read_game(Field(setup["game"]), players, cowbell.Rules(**rules), secret)
        if not isinstance(so_far, CowbellPlay):
            return CowbellPlay(game, opening, games)
        so_far.deal(game, opening)
        return so_far

    def tell(self, events: Sequence[Any], names: Sequence[str], seat: int | None) -> list[str]:
        return cowbell.tell(events, names, seat)

    def choose(self, level: str, view: cowbell.View, effort: float) -> str:
        return str(cowbell.bot(level, rollouts=live_rollouts(level, effort)).choose(view))

    def hint(self, view: cowbell.View, effort: float) -> tuple[str, str]:
        advice = cowbell.hint(view, rollouts=live_rollouts("expert", effort))
        return str(advice.move), advice.reason

    def lengths(self, record: Record) -> list[int]:
        return [len(game.moves) for game in _games_of(record)]

    def steps(self, record: Record, game: int, seat: int | None) -> Iterator[Step]:
        played = _games_of(record)[game]
        mover = None
        for move, now in zip((None, *map(str, played.moves)), cowbell.steps(played), strict=True):
            yield Step(mover, move, now.view(seat), {"hands": now.position()["hands"]})
            mover = now.turn

    def resume(self, record: Record, game: int, step: int) -> tuple[dict[str, Any], Json]:
        then = next(islice(cowbell.steps(_games_of(record)[game]), step, None))
        return then.rules.to_dict(), {"game": then.to_record()}

    def review(
        self, record: Record, game: int, effort: float, report: Callable[[float], None]
    ) -> Any:
        played = _games_of(record)[game]
        if not played.over:
            raise InvalidError("This game isn't over, so there is nothing to review yet.")
        return cowbell.review(played, effort=live_share(effort), on_progress=report).to_dict()


def _games_of(record: Record) -> tuple[cowbell.Game, ...]:
    assert isinstance(record.play, cowbell.Series)
    return record.play.games
