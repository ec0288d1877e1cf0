"""Whether players' ratings put the bots in their true order.

uv run python -m benchmarks.ratings cowbell
uv run python -m benchmarks.ratings chickens
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from math import log10
from random import Random
from statistics import mean, stdev
from typing import Any, NamedTuple

from cowcards import chickens, cowbell
from cowcards._runtime.players import rating_model, ratings

GAMES = {"cowbell": 1350, "chickens": 1200}
ORDERS = 40


class Result(NamedTuple):
    bots: Sequence[str]
    winner: int


def play(game: str, bots: Sequence[str], seed: int) -> Result:
    """Two to four of `bots` at random, or in Cows & Chickens two, in a fair match."""
    chance = Random(seed)
    seats = chance.randint(2, min(4, len(bots))) if game == "cowbell" else 2
    seated = chance.sample(list(bots), seats)
    state: Any = (
        cowbell.Game(seats, seed) if game == "cowbell" else chickens.Match(equal_rounds=True)
    )
    make: Any = cowbell.bot if game == "cowbell" else chickens.bot
    players = [make(name, chance.getrandbits(32)) for name in seated]
    while state.winner is None:
        state.play(players[state.turn].choose(state.view(state.turn)))
    return Result(seated, state.winner)


def rate(results: Sequence[Result]) -> dict[str, float]:
    """Each bot starts as a newcomer, and is rated game by game as a player is."""
    rated: dict[str, ratings.Rating] = {}
    for bots, winner in results:
        before = [rated.get(bot, ratings.NEWCOMER) for bot in bots]
        rated.update(zip(bots, rating_model.after_game(before, winner), strict=True))
    return {bot: rating.mu for bot, rating in rated.items()}


def fit(results: Sequence[Result]) -> dict[str, float]:
    """The Elo ratings under which all the results are likeliest, with `medium` as a newcomer."""
    wins = Counter(bots[winner] for bots, winner in results)
    tables = Counter(frozenset(bots) for bots, _ in results)
    strength = {bot: 1.0 for bots in tables for bot in bots}
    for _ in range(2000):
        shares = {
            bots: count / sum(map(strength.__getitem__, bots)) for bots, count in tables.items()
        }
        strength = {
            # Half a win keeps the rating of a bot that never wins finite.
            bot: max(wins[bot], 0.5) / sum(share for bots, share in shares.items() if bot in bots)
            for bot in strength
        }
    start = ratings.NEWCOMER.mu
    return {bot: start + 400 * log10(own / strength["medium"]) for bot, own in strength.items()}


def report(levels: Sequence[str], results: Sequence[Result]) -> str:
    """A rating leans on the latest games, so the same games are rated in many orders."""
    runs = [rate(Random(order).sample(results, len(results))) for order in range(ORDERS)]
    fitted = fit(results)
    lines = [f"{len(results):,} games, rated in {ORDERS} orders"]
    for bot in levels:
        rated = [run[bot] for run in runs]
        lines.append(f"{bot}: rated {mean(rated):.0f} ±{stdev(rated):.0f}, fit {fitted[bot]:.0f}")
    for weaker, stronger in pairwise(levels):
        right = sum(run[stronger] > run[weaker] for run in runs)
        lines.append(f"{stronger} above {weaker}: {right} of {ORDERS}")
    return "\n".join(lines)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=list(GAMES))
    parser.add_argument("--games", type=int)
    parser.add_argument("--bots", help="Some of them, weakest first, with medium. All by default.")
    asked = parser.parse_args()
    seeds = range(asked.games or GAMES[asked.game])
    bots = asked.bots.split(",") if asked.bots else list(ratings.BOTS[asked.game])
    print(report(bots, [play(asked.game, bots, seed) for seed in seeds]))
