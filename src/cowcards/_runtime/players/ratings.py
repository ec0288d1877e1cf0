"""Ratings, by OpenSkill's Plackett-Luce model on Elo's scale: 100 points ahead wins 64%."""

from collections.abc import Sequence
from itertools import product
from math import log10
from typing import NamedTuple

from openskill.models import PlackettLuce

from cowcards._runtime.games.ladders import LADDERS, rivals_in


class Rating(NamedTuple):
    mu: float
    sigma: float


NEWCOMER = Rating(1000, 120)
# Elo's logistic curve has the scale 400 / ln 10, which is beta times the root of 2.
_MODEL = PlackettLuce(*NEWCOMER, beta=123, tau=1)

# A bot never learns, so its rating is fixed. docs/groups.md says where these come from.
BOTS: dict[str, dict[str, int]] = {
    "cowbell": {
        "random": 875,
        "greedy": 905,
        "easy": 935,
        "medium": 1000,
        "hard": 1060,
        "expert": 1085,
    },
    "chickens": {"easy": 230, "medium": 1000, "hard": 1265, "expert": 1395},
}
_BOT_SIGMA = 20


def shown(mu: float) -> float:
    return round(mu, 1)


def of_bot(game: str, level: str) -> Rating:
    """A bot that has not been measured is a newcomer in every game, as a guest is."""
    if rival := rivals_in(game).get(level):
        # Half a game each way keeps the rating of a rival that never won finite.
        odds = (rival.wins + 0.5) / (rival.games - rival.wins + 0.5)
        return Rating(BOTS[game][LADDERS[game].baseline] + 400 * log10(odds), _BOT_SIGMA)
    mu = BOTS.get(game, {}).get(level)
    return NEWCOMER if mu is None else Rating(mu, _BOT_SIGMA)


def after_game(before: Sequence[Rating], *winners: int) -> list[Rating]:
    """Each winner beat each loser, and the game says nothing of the losers' order.

    Rating the losers as tied would pull them towards each other, and reward some for losing.
    """
    teams = [[_MODEL.rating(*each)] for each in before]
    losers = [seat for seat in range(len(teams)) if seat not in winners]
    for winner, loser in product(winners, losers):
        teams[winner], teams[loser] = _MODEL.rate([teams[winner], teams[loser]])
    return [Rating(each.mu, each.sigma) for (each,) in teams]
