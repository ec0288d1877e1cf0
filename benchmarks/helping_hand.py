"""What the helping hand is worth to a beginner who plays `easy`, against `medium`.

uv run python -m benchmarks.helping_hand [--games N]
"""

import argparse
import time
from random import Random

from cowcards import chickens, cowbell
from cowcards._runtime.games import GAMES
from cowcards._simulation.tally import interval

UNHELPED_GAMES = 5000


def wins_of(game: str, games: int, *, helped: bool) -> int:
    """The beginner goes first in half of the games, and when helped always follows the coach."""
    definition, seeds, wins = GAMES[game], Random("helping hand"), 0
    for number in range(games):
        deal, own, other = (seeds.getrandbits(60) for _ in range(3))
        bots = definition.bot("easy", own), definition.bot("medium", other)
        play: cowbell.Game | chickens.Match = (
            cowbell.Game(2, deal, dealer=number % 2)
            if game == "cowbell"
            else chickens.Match(equal_rounds=True, first_setter=number % 2)
        )
        while not play.over:
            view = play.view(play.turn)
            if helped and play.turn == 0 and len(view.legal) > 1 and view.phase != "set":
                play.play(
                    definition.hint(view, [None, None], 1, lambda: seeds.getrandbits(60)).move
                )
            else:
                play.play(str(bots[play.turn].choose(view)))
        wins += play.winner == 0
    return wins


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300, help="how many to play with help")
    options = parser.parse_args()
    for game in GAMES:
        for helped, games in ((False, UNHELPED_GAMES), (True, options.games)):
            began = time.process_time()
            wins = wins_of(game, games, helped=helped)
            low, high = interval(wins, games)
            print(
                f"{game}, {'helped' if helped else 'alone'}: {wins / games:.1%} ({low:.1%} to"
                f" {high:.1%}) of {games:,}, in {time.process_time() - began:.0f} s",
                flush=True,
            )
