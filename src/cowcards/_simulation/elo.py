"""Elo ratings that best fit all of a league's results at once, so their order doesn't matter."""

from collections.abc import Sequence
from math import log, sqrt, tanh
from typing import NamedTuple

from cowcards._simulation.tally import Z_95

MEAN = 1500
_POINTS = 400 / log(10)
_MOST_STEPS = 200

Matrix = list[list[float]]


class Rating(NamedTuple):
    """An Elo rating and its 95% interval, relative to the league's mean."""

    elo: float
    low: float
    high: float


def ratings(wins: Sequence[Sequence[int]]) -> list[Rating]:
    """Fits the Bradley-Terry model by Newton's method. `wins[a][b]` is how often a beat b.

    Each pair gets one extra drawn game, so that a clean sweep has a finite rating.
    """
    bots = range(len(wins))
    strengths = [0.0] * len(wins)
    for _ in range(_MOST_STEPS):
        surplus, covariance = _slope_and_covariance(wins, strengths)
        step = [sum(covariance[a][b] * surplus[b] for b in bots) for a in bots]
        if (longest := max(map(abs, step))) < 1e-9:
            break
        strengths = [strengths[a] + step[a] / max(longest, 1) for a in bots]
    centres = [MEAN + _POINTS * strength for strength in strengths]
    margins = [Z_95 * _POINTS * sqrt(covariance[a][a]) for a in bots]
    return [Rating(elo, elo - m, elo + m) for elo, m in zip(centres, margins, strict=True)]


def _slope_and_covariance(
    wins: Sequence[Sequence[int]], strengths: Sequence[float]
) -> tuple[list[float], Matrix]:
    size = len(wins)
    surplus, information = [0.0] * size, [[0.0] * size for _ in wins]
    for a in range(size):
        for b in range(size):
            if a != b:
                games = wins[a][b] + wins[b][a] + 1
                chance = (1 + tanh((strengths[a] - strengths[b]) / 2)) / 2
                surplus[a] += wins[a][b] + 0.5 - games * chance
                information[a][b] = -games * chance * (1 - chance)
                information[a][a] -= information[a][b]
    # The matrix is singular, as only rating differences are known. Adding a constant to every cell
    # fixes the mean, and its effect is subtracted from the inverse.
    hold = information[0][0]
    inverse = _inverse([[cell + hold for cell in row] for row in information])
    return surplus, [[cell - 1 / (hold * size**2) for cell in row] for row in inverse]


def _inverse(matrix: Matrix) -> Matrix:
    """Inverts a small positive definite matrix, without NumPy, which is an optional extra."""
    size = len(matrix)
    rows = [row + [float(a == b) for b in range(size)] for a, row in enumerate(matrix)]
    for a in range(size):
        pivot = [cell / rows[a][a] for cell in rows[a]]
        rows = [[cell - row[a] * p for cell, p in zip(row, pivot, strict=True)] for row in rows]
        rows[a] = pivot
    return [row[size:] for row in rows]
