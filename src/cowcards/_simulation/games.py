"""Plays a tournament's games. Each depends only on the seed and its number."""

import random
import sys
from array import array
from collections.abc import Iterator
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from functools import partial
from hashlib import sha256

from cowcards import IllegalMoveError, MalformedMoveError, cowbell
from cowcards._errors import BotError
from cowcards._simulation.entrants import blamed, maker_for
from cowcards._text import say
from cowcards.cowbell.internal import BASELINES, new_state, play_games

MOVE_CAP = 10_000
NOBODY = -1
MOVES, WINNER, BELL, CHIPS = range(4)


@dataclass(frozen=True, slots=True)
class Tournament:
    """In game g, bot b has seat (b + g) % players, and seat 0 goes first."""

    bots: tuple[str, ...]
    games: int
    seed: str
    rules: cowbell.Rules = field(default_factory=cowbell.Rules)
    move_cap: int = MOVE_CAP

    @property
    def in_core(self) -> bool:
        """Whether the core can play these bots by itself, with no views to build."""
        return all(bot.lower() in BASELINES for bot in self.bots)

    def seed_for(self, *purpose: int) -> int:
        return int.from_bytes(sha256(ascii((self.seed, *purpose)).encode()).digest()[:8])


@dataclass(frozen=True, slots=True)
class Batch:
    """The results of some consecutive games: a row for each, as `play_games` lays it out."""

    numbers: range
    players: int
    cells: "array[int]"

    def column(self, index: int, start: int = 0, step: int = 1) -> "array[int]":
        width = CHIPS + self.players
        return self.cells[start * width + index :: step * width]

    def rows(self) -> Iterator[tuple[int, ...]]:
        return zip(*map(self.column, range(CHIPS + self.players)), strict=True)


def play_batch(tournament: Tournament, numbers: range) -> Batch:
    players = len(tournament.bots)
    if not tournament.in_core:
        with redirect_stdout(sys.stderr):  # a bot's prints must not spoil the JSON
            cells = [cell for number in numbers for cell in _play_one(tournament, number)]
        return Batch(numbers, players, array("i", cells))
    rows = array("i", [0]) * (len(numbers) * (CHIPS + players))
    greedy = sum(1 << index for index, bot in enumerate(tournament.bots) if bot.lower() == "greedy")
    state = new_state(players, tournament.rules)
    seed = tournament.seed_for()
    play_games(state, greedy, seed, numbers.start, len(numbers), tournament.move_cap, rows)
    return Batch(numbers, players, rows)


def _play_one(tournament: Tournament, number: int) -> list[int]:
    players = len(tournament.bots)
    seed = tournament.seed_for(number)
    game = cowbell.Game(players, seed, tournament.rules, dealer=players - 1)
    hands = game.position()["hands"]
    bell = next((seat for seat, hand in enumerate(hands) if "cowbell" in hand), NOBODY)
    names = [tournament.bots[(seat - number) % players] for seat in range(players)]
    # Seeded apart from the deal, so that a bot can't work the deck out from its seed.
    random.seed(tournament.seed_for(number, players))
    bots: dict[int, cowbell.Bot] = {}
    moves = 0

    def failure(key: str, seat: int, cause: str, **more: str) -> str:
        return say(key, bot=names[seat], game=str(number + 1), cause=cause, **more)

    while not game.over and moves < tournament.move_cap:
        seat = game.turn
        with blamed(partial(failure, "simulation-bot-failed", seat)):
            if seat not in bots:
                bots[seat] = maker_for(names[seat])(tournament.seed_for(number, seat))
            move = bots[seat].choose(game.view(seat))
        try:
            game.play(move)
        except (IllegalMoveError, MalformedMoveError) as error:
            words = failure("simulation-bot-illegal", seat, str(error), move=str(move))
            raise BotError(words) from None
        moves += 1
    return [moves, game.turn if game.over else NOBODY, bell, *game.chips()]
