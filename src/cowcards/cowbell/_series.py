"""Several games at one table, scored in cow chips (C2)."""

from collections.abc import Mapping, Sequence
from copy import copy
from typing import Any, Self

from cowcards._fields import Field, plain_int
from cowcards._text import say
from cowcards.cowbell._game import Game
from cowcards.cowbell._moves import Move
from cowcards.cowbell._replay import read_game
from cowcards.cowbell._rules import Rules, read_rules
from cowcards.cowbell._shuffle import Seed
from cowcards.cowbell._view import View
from cowcards.cowbell._view_fields import Standing

LONGEST_SERIES = 99


class Series:
    """`length` games. The first is dealt at once, and `deal` starts each of the others."""

    def __init__(
        self,
        players: int = 2,
        length: int = 1,
        rules: Rules | None = None,
        seed: Seed = None,
        dealer: int | None = None,
    ) -> None:
        self._begin(Game(players, seed, rules, dealer), length, seed)

    @classmethod
    def from_game(cls, game: Game, length: int = 1, seed: Seed = None) -> Self:
        """A series whose first game is `game`."""
        series = cls.__new__(cls)
        series._begin(game, length, seed)
        return series

    def _begin(self, game: Game, length: int, seed: Seed) -> None:
        length = plain_int(length)
        if type(length) is not int or not 1 <= length <= LONGEST_SERIES:
            raise ValueError(say("reason-series-length", most=LONGEST_SERIES))
        self._length = length
        self._seed = seed
        self._games = [game]
        self._earlier_chips: tuple[tuple[int, ...], ...] = ()

    def __copy__(self) -> Self:
        """Returns an independent copy, which shares only the earlier, finished games."""
        series = type(self).__new__(type(self))
        vars(series).update(vars(self), _games=[*self._games[:-1], copy(self.game)])
        return series

    def __repr__(self) -> str:
        return f"<{type(self).__name__} game {len(self._games)} of {self._length}: {self.game!r}>"

    def __str__(self) -> str:
        return str(self.view(None))

    def _repr_html_(self) -> str:
        return self.game._html(self.standing())

    @property
    def game(self) -> Game:
        """The game being played, or the one that has just ended."""
        return self._games[-1]

    @property
    def games(self) -> tuple[Game, ...]:
        return tuple(self._games)

    @property
    def length(self) -> int:
        return self._length

    @property
    def turn(self) -> int:
        return self.game.turn

    @property
    def over(self) -> bool:
        return self.game.over and len(self._games) == self._length

    @property
    def next_dealer(self) -> int:
        """The deal moves left (S1)."""
        dealer = self.game.dealer
        return 0 if dealer is None else (dealer + 1) % self.game.players

    def standing(self) -> Standing:
        chips = self._earlier_chips + ((tuple(self.game.chips()),) if self.game.over else ())
        totals, champions = standing(self.game.players, chips, self._length)
        return Standing(len(self._games), self._length, chips, tuple(totals), tuple(champions))

    def deal(self, game: Game | None = None) -> None:
        """Start the next game once this one is over. Pass `game` to supply its deck yourself."""
        last = self.game
        if self.over:
            raise ValueError(say("reason-series-over"))
        if not last.over:
            raise ValueError(say("reason-series-unfinished"))
        if game is None:
            seed = _game_seed(self._seed, len(self._games))
            game = Game(last.players, seed, last.rules, self.next_dealer)
        elif (game.players, game.rules) != (last.players, last.rules):
            raise ValueError(say("reason-series-differs"))
        elif game.dealer != self.next_dealer:
            raise ValueError(say("reason-series-dealer", seat=self.next_dealer))
        self._earlier_chips = self.standing().chips
        self._games.append(game)

    def play(self, move: Move | str, *, reshuffle: Sequence[str] | None = None) -> None:
        self.game.play(move, reshuffle=reshuffle)

    def view(self, seat: int | None) -> View:
        """The current game's view, with the `series` standing filled in."""
        return self.game._view(seat, self.standing())

    def to_record(self) -> dict[str, Any]:
        return {
            "seats": self.game.players,
            "rules": self.game.rules.to_dict(),
            "length": self._length,
            "games": [game.to_record() for game in self._games],
        }

    @classmethod
    def from_record(cls, record: Mapping[str, Any] | Field, seed: Seed = None) -> Self:
        """Replay a `to_record()`. `seed` fixes only the shuffles that are still to come."""
        field = record if isinstance(record, Field) else Field(record)
        players = field["seats"].number(2, 4)
        rules = read_rules(field["rules"])
        length = field["length"].number(1, LONGEST_SERIES)
        games = field["games"].items()
        if not 1 <= len(games) <= length:
            field["games"].refuse(say("damage-games", most=length, found=len(games)))
        series = cls.from_game(read_game(games[0], players, rules, seed), length, seed)
        for index, game in enumerate(games[1:], 1):
            with game.blamed():
                series.deal(read_game(game, players, rules, _game_seed(seed, index)))
        return series


def standing(
    players: int, chips: Sequence[Sequence[int]], length: int | None
) -> tuple[list[int], list[int]]:
    """The totals after the games in `chips`, and the champions if that is all `length` of them."""
    totals = [sum(game[seat] for game in chips) for seat in range(players)]
    best = [seat for seat, total in enumerate(totals) if total == min(totals)]
    return totals, best if len(chips) == length else []


def _game_seed(seed: Seed, index: int) -> Seed:
    return None if seed is None else f"{seed}/{index}"
