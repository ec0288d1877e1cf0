"""How a game moves ratings, by OpenSkill's Plackett-Luce model. Only a server rates games."""

from collections.abc import Sequence
from itertools import product

from openskill.models import PlackettLuce

from cowcards._runtime.players.ratings import NEWCOMER, Rating

# Elo's logistic curve has the scale 400 / ln 10, which is beta times the root of 2.
_MODEL = PlackettLuce(*NEWCOMER, beta=123, tau=1)


def after_game(before: Sequence[Rating], *winners: int) -> list[Rating]:
    """Each winner beat each loser, and the game says nothing of the losers' order.

    Rating the losers as tied would pull them towards each other, and reward some for losing.
    """
    teams = [[_MODEL.rating(*each)] for each in before]
    losers = [seat for seat in range(len(teams)) if seat not in winners]
    for winner, loser in product(winners, losers):
        teams[winner], teams[loser] = _MODEL.rate([teams[winner], teams[loser]])
    return [Rating(each.mu, each.sigma) for (each,) in teams]
