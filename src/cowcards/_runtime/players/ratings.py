"""Ratings are on Elo's scale: 100 points ahead wins 64%."""

from math import log10
from typing import NamedTuple

from cowcards._runtime.games.ladders import LADDERS, rivals_in


class Rating(NamedTuple):
    mu: float
    sigma: float


NEWCOMER = Rating(1000, 120)

# A bot never learns, so its rating is fixed. docs/measurements.md says where these come from.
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


def rounded(mu: float) -> float:
    return round(mu, 1)


def of_bot(game: str, level: str) -> Rating:
    """Returns a bot's fixed rating. An unmeasured bot gets a newcomer's rating, as a guest does."""
    if rival := rivals_in(game).get(level):
        # Adding half a win and half a loss keeps the rating finite for a rival that never won.
        odds = (rival.wins + 0.5) / (rival.games - rival.wins + 0.5)
        return Rating(BOTS[game][LADDERS[game].baseline] + 400 * log10(odds), _BOT_SIGMA)
    mu = BOTS.get(game, {}).get(level)
    return NEWCOMER if mu is None else Rating(mu, _BOT_SIGMA)
