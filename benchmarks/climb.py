"""How many games a bot can expect to play to clear the COWBELL ladder.

uv run python -m benchmarks.climb [--seconds 8] [LEVEL ...]
"""

import argparse
import time
from random import Random

from cowcards import cowbell
from cowcards._runtime.games import GAMES
from cowcards._runtime.games.ladders import LADDERS

LADDER, GAME = LADDERS["cowbell"], GAMES["cowbell"]
MOST_GAMES, SERIES_DRAWN, RESAMPLES = 1000, 2000, 100

Outcome = tuple[bool, int]
"""Whether the climber won, and their cow chips less the rival's."""


def play(level: str, rival: str, seconds: float) -> list[Outcome]:
    seeds, until = Random(rival), time.process_time() + seconds
    outcomes: list[Outcome] = []
    while len(outcomes) < MOST_GAMES and time.process_time() < until:
        deal, own, other = (seeds.getrandbits(60) for _ in range(3))
        bots = GAME.bot(level, own), GAME.bot(rival, other)
        game = cowbell.Game(2, deal, cowbell.Rules(**LADDER.rules), len(outcomes) % 2)
        while not game.over:
            game.play(str(bots[game.turn].choose(game.view(game.turn))))
        outcomes.append((game.winner == 0, game.chips()[0] - game.chips()[1]))
    return outcomes


def games_to_win(outcomes: list[Outcome], series: int, random: Random) -> float:
    """Series are drawn from the games that were played."""
    if series == 1:
        return len(outcomes) / max(1, sum(won for won, _ in outcomes))
    chips = [lead for _, lead in outcomes]
    wins = sum(sum(random.choices(chips, k=series)) <= 0 for _ in range(SERIES_DRAWN))
    return series * SERIES_DRAWN / max(1, wins)


def report(level: str, seconds: float) -> None:
    random, rivals = Random(0), LADDER.rivals
    # The weaker rivals take few games to beat, so their figures need less time.
    played = {name: play(level, name, seconds * each.series / 5) for name, each in rivals.items()}
    by_rung = {name: games_to_win(played[name], rivals[name].series, random) for name in rivals}
    for name, games in by_rung.items():
        print(f"{level} against {name}: {games:.1f} games, from {len(played[name])} played")
    totals = sorted(
        sum(
            games_to_win(random.choices(own, k=len(own)), rivals[name].series, random)
            for name, own in played.items()
        )
        for _ in range(RESAMPLES)
    )
    single = sum(games_to_win(own, 1, random) for own in played.values())
    print(
        f"{level}: {sum(by_rung.values()):.0f} games (90% interval {totals[5]:.0f} to"
        f" {totals[-6]:.0f}), or {single:.0f} if every rung were one game"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", default=["random", "hard"])
    parser.add_argument("--seconds", type=float, default=8, help="of CPU, for a five-game rung")
    options = parser.parse_args()
    for each in options.levels:
        report(each, options.seconds)
