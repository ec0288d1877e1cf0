"""Whether the chances that the coach states come true, in games that it was never fitted to.

uv run python -m benchmarks.chances [--games N] [PLAYERS:RIVAL ...]
"""

import argparse
from collections import defaultdict
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from benchmarks.luck import WatchedGame
from cowcards import cowbell
from cowcards.cowbell._coach.rivals import kinds_facing

SEED = "never tuned on"
TABLES = [f"{players}:{rival}" for players in (2, 3, 4) for rival in cowbell.LEVELS]
_BANDS = 4


class Statement(NamedTuple):
    game: int
    said: float
    won: float
    """1 or 0, less the luck of the draws that came later."""


def play(players: int, rival: str, number: int, rollouts: int | None) -> list[Statement]:
    """What the coach said at each choice of a seat that follows it."""
    seat, seed = number % players, f"{SEED} {players} {rival} {number}"
    game, bot = cowbell.Game(players, seed, dealer=0), cowbell.bot(rival, seed)
    watched = WatchedGame(game, seat, kinds_facing(seat, [rival] * players), seed)
    said = []
    while not game.over:
        move, *others = game.legal_moves()
        if others and game.turn == seat:
            chances = cowbell.evaluate(game.view(seat), rival, number, rollouts)
            move, chance = next(iter(chances.items()))
            said.append((chance, watched.luck))
        elif others:
            move = cowbell.parse_move(bot.choose(game.view(game.turn)))
        watched.play(move)
    won = game.winner == seat
    return [Statement(number, chance, won - watched.luck + luck) for chance, luck in said]


def gap(statements: list[Statement]) -> str:
    """What happened less what was said, and its 95% margin. A game's statements share a result."""
    mean = fmean(each.won - each.said for each in statements)
    by_game: dict[int, float] = defaultdict(float)
    for each in statements:
        by_game[each.game] += each.won - each.said - mean
    margin = 1.96 * sqrt(sum(error**2 for error in by_game.values())) / len(statements)
    return f"{100 * mean:+.1f} ±{100 * margin:.1f}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", default=TABLES)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--rollouts", type=int, help="the coach's usual count by default")
    arguments = parser.parse_args()
    for table in arguments.tables:
        size, _, level = table.partition(":")
        games = (play(int(size), level, n, arguments.rollouts) for n in range(arguments.games))
        rows = [each for game in games for each in game]
        bands = defaultdict(list)
        for row in sorted(rows, key=lambda each: each.said):
            bands[min(int(row.said * _BANDS), _BANDS - 1)].append(row)
        print(
            f"{table}: said {fmean(row.said for row in rows):.1%}, won less said {gap(rows)};",
            "by quarter of the scale:",
            ", ".join(f"{band + 1}: {gap(own)}" for band, own in bands.items()),
            flush=True,
        )
