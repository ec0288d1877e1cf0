"""Plays a tournament's games. Each depends only on the seed and its number."""

import random
import zlib
from array import array
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar

from cowcards import cowbell
from cowcards._errors import IllegalMoveError, MalformedMoveError
from cowcards._simulation.chance import borrowed_generators
from cowcards._simulation.definitions import GAMES, Definition
from cowcards._simulation.entrants import (
    BotMaker,
    Entrant,
    is_built_in,
    is_file,
    maker_for,
    names_of,
    what_went_wrong,
)
from cowcards._simulation.faults import BotFaultError, Fault, outline
from cowcards._text import say
from cowcards.cowbell.internal import BASELINES, baseline_game, new_state, play_games

MOVE_CAP = 10_000
NOBODY = -1
MOVES, WINNER, BELL, CHIPS = range(4)

_T = TypeVar("_T")


@dataclass(frozen=True, slots=True)
class Tournament:
    """In game g, bot b has seat (b + g) % players, and seat 0 goes first."""

    bots: tuple[Entrant, ...]
    games: int
    seed: str
    rules: Any = field(default_factory=cowbell.Rules)
    move_cap: int = MOVE_CAP
    game: str = "cowbell"
    names: tuple[str, ...] = ()
    folder: Path = field(default_factory=Path.cwd)
    """Where a bot's file is looked for. A worker may have been started in another folder."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "names", self.names or names_of(self.bots))

    @property
    def definition(self) -> Definition:
        return GAMES[self.game]

    @property
    def has_own_bots(self) -> bool:
        """Whether a user's bot plays.
        If so, replaying a game from its seed may give other moves."""
        return not all(map(is_built_in, self.bots))

    @property
    def in_core(self) -> bool:
        """Whether the core can play these bots by itself, with no views to build."""
        baselines = (isinstance(bot, str) and bot.lower() in BASELINES for bot in self.bots)
        return self.game == "cowbell" and all(baselines)

    @property
    def batch_size(self) -> int:
        if self.in_core:
            return 20_000 if cowbell.COMPILED else 200
        return 4 if self.has_own_bots else self.definition.batch_size(self.names)

    def batches(self) -> Iterator[range]:
        numbers, size = range(self.games), self.batch_size
        return (numbers[start : start + size] for start in numbers[::size])

    def makers(self) -> list[BotMaker]:
        return [maker_for(bot, self.game, self.folder) for bot in self.bots]

    def start(self, number: int) -> Any:
        return self.definition.start(len(self.bots), self.seed_for(number), self.rules)

    def by_seat(self, number: int, by_bot: Sequence[_T]) -> list[_T]:
        return [by_bot[(seat - number) % len(by_bot)] for seat in range(len(by_bot))]

    def seed_for(self, *purpose: int) -> int:
        return int.from_bytes(sha256(ascii((self.seed, *purpose)).encode()).digest()[:8])


@dataclass(frozen=True, slots=True)
class Batch:
    """The results of some consecutive games: a row for each, as `play_games` lays it out."""

    numbers: range
    players: int
    cells: "array[int]"
    moves: bytes = b""
    """The compressed moves, one line for each game. Stored only if a user's bot played."""

    def column(self, index: int, start: int = 0, step: int = 1) -> "array[int]":
        width = CHIPS + self.players
        return self.cells[start * width + index :: step * width]

    def rows(self) -> Iterator[tuple[int, ...]]:
        return zip(*map(self.column, range(CHIPS + self.players)), strict=True)

    def moves_of(self, number: int) -> list[str]:
        lines = zlib.decompress(self.moves).decode().split("\n")
        return lines[self.numbers.index(number)].split(",")


def play_batch(tournament: Tournament, numbers: range) -> Batch:
    players = len(tournament.bots)
    if tournament.in_core:
        return Batch(numbers, players, _play_in_core(tournament, numbers))
    definition, own_bots = tournament.definition, tournament.has_own_bots
    makers, cells, lines = tournament.makers(), array("i"), []
    with borrowed_generators() if own_bots else nullcontext() as seed_generators:
        for number in numbers:
            game = tournament.start(number)
            bell = definition.bell_seat(game)
            if seed_generators:
                # Seeded apart from the deal, so that a bot can't work the deck out from its seed.
                seed_generators(tournament.seed_for(number, players))
                _ask_bots(tournament, number, game, makers)
                lines.append(",".join(map(str, game.moves)))
            else:
                _play_built_in(tournament, number, game)
            seats = [NOBODY if seat is None else seat for seat in (game.winner, bell)]
            cells.extend([len(game.moves), *seats, *definition.scores(game)])
    return Batch(numbers, players, cells, zlib.compress("\n".join(lines).encode()))


def replay(tournament: Tournament, number: int, moves: Sequence[str] | None) -> Any:
    """Rebuilds one finished game. Built-in bots play it again, and so need no `moves`."""
    if tournament.in_core:
        greedy = [name.lower() == "greedy" for name in tournament.by_seat(number, tournament.names)]
        seed = tournament.seed_for() + number
        return baseline_game(greedy, tournament.rules, seed, tournament.move_cap)
    game = tournament.start(number)
    if moves is None:
        _play_built_in(tournament, number, game)
    for move in moves or ():
        game.play(move)
    return game


def _play_in_core(tournament: Tournament, numbers: range) -> "array[int]":
    names = tournament.names
    rows = array("i", [0]) * (len(numbers) * (CHIPS + len(names)))
    greedy = sum(1 << index for index, name in enumerate(names) if name.lower() == "greedy")
    state = new_state(len(names), tournament.rules)
    seed = tournament.seed_for()
    play_games(state, greedy, seed, numbers.start, len(numbers), tournament.move_cap, rows)
    return rows


def _play_built_in(tournament: Tournament, number: int, game: Any) -> None:
    names = tournament.by_seat(number, tournament.names)
    seeds = [tournament.seed_for(number, seat) for seat in range(len(names))]
    tournament.definition.play_built_in(game, names, seeds, tournament.move_cap)


def _ask_bots(tournament: Tournament, number: int, game: Any, makers: Sequence[BotMaker]) -> None:
    """Plays the game. Whatever a bot raises, `SystemExit` included, becomes a `BotFaultError`."""
    makers = tournament.by_seat(number, makers)
    from_file = list(map(is_file, tournament.by_seat(number, tournament.bots)))
    bots: dict[int, Any] = {}

    def fault(key: str, cause: str, **more: str) -> BotFaultError:
        name = tournament.by_seat(number, tournament.names)[seat]
        words = say(key, bot=name, game=str(number + 1), cause=cause, **more)
        return BotFaultError(words, _fault(tournament, number, game, random_state))

    for _ in range(tournament.move_cap):
        if game.over:
            return
        seat = game.turn
        random_state = random.getstate() if from_file[seat] else None  # for `cowcards repeat`
        try:
            if seat not in bots:
                bots[seat] = makers[seat](tournament.seed_for(number, seat))
            move = bots[seat].choose(game.view(seat))
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            raise fault("simulation-bot-failed", what_went_wrong(error)) from error
        try:
            game.play(move)
        except (IllegalMoveError, MalformedMoveError) as error:
            raise fault("simulation-bot-illegal", str(error), move=str(move)) from None


def _fault(tournament: Tournament, number: int, game: Any, random_state: object) -> Fault:
    """Builds the fault. The game is replayed to get the bot's earlier views, which are not kept."""
    seat, again, views = game.turn, tournament.start(number), []
    for move in game.moves:
        if again.turn == seat:
            views.append(outline(again.view(seat)))
        again.play(move)
    view = game.view(seat)
    return Fault(
        tournament.game,
        tournament.by_seat(number, tournament.names)[seat],
        tournament.seed_for(number, seat),
        [*views, outline(view)],
        view.to_dict()["history"],
        random_state,
        tournament.definition.position(game),
    )
