"""How strong the COWBELL bots are, and how long `expert` thinks.

uv run python -m benchmarks.bots
"""

import argparse
import time
from statistics import median

from cowcards import cowbell
from cowcards._simulation.games import Tournament
from cowcards._simulation.runner import run
from cowcards._simulation.tally import interval

SEED = "never tuned on"
MATCHES = {
    "expert,random": 2000,
    "expert,random,random,random": 2000,
    "expert,hard": 2000,
    "hard,medium": 2000,
    "medium,easy": 2000,
    "easy,random": 2000,
    "expert,medium": 1000,
    "expert,easy": 1000,
    "expert,greedy": 1000,
    "greedy,random": 1_000_000,
}


def thinking_time(players: int, games: int = 30) -> str:
    seconds, moves, choices = 0.0, 0, 0
    for seed in range(games):
        game = cowbell.Game(players, seed)
        expert, rival = cowbell.bot("expert", seed), cowbell.bot("random", seed)
        while not game.over:
            view, began = game.view(game.turn), time.process_time()
            game.play((rival if game.turn else expert).choose(view))
            if view.seat == 0:
                seconds += time.process_time() - began
                moves, choices = moves + 1, choices + (len(view.legal) > 1)
    return (
        f"expert, {players} players: {1000 * seconds / moves:.1f} ms a move, "
        f"{1000 * seconds / choices:.1f} ms a move that had a choice"
    )


def review_time(games: int = 15) -> str:
    seconds = []
    for seed in range(games):
        game, player = cowbell.Game(2, seed), cowbell.bot("medium", seed)
        while not game.over:
            game.play(player.choose(game.view(game.turn)))
        began = time.process_time()
        cowbell.review(game)
        seconds.append(time.process_time() - began)
    return f"A review: median {median(seconds):.1f} s, slowest of {games} {max(seconds):.1f} s"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=1)
    jobs = parser.parse_args().jobs
    print(thinking_time(2), thinking_time(4), review_time(), sep="\n", flush=True)
    for bots, games in MATCHES.items():
        wins = run(Tournament(tuple(bots.split(",")), games, SEED), jobs).wins[0]
        low, high = interval(wins, games)
        print(f"{bots}: {wins / games:.1%} ({low:.1%} to {high:.1%}) of {games:,}", flush=True)
