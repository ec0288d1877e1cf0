"""Practice games for scripts/train.py: moves, and what they turned out to be worth."""

from collections.abc import MutableSequence

import cython

from cowcards.cowbell._core.layout import CERTAIN, LESSON, LONGEST_GAME, OVER

if not cython.compiled:
    from cowcards.cowbell._core.bits import bit
    from cowcards.cowbell._core.instinct import Instinct, chance, sensible
    from cowcards.cowbell._core.watched import Watched
    from cowcards.cowbell._core.yardsticks import random_options


def practise(game: "Watched", instinct: "Instinct", rows: MutableSequence[int], most: int) -> int:
    """Fill up to `most` rows from whole games, and say how many.

    Seat 0 learns. Each other seat, by a coin, learns too or plays at random.
    """
    filled = 0
    while filled + LONGEST_GAME <= most:
        game.state.deal(game.state.roll() % game.state.players)
        game.begin()
        learners = game.state.roll() | 1
        first = filled
        for _ in range(LONGEST_GAME):
            if game.state.phase == OVER:
                break
            moves = sensible(game.state.legal(), game.state)
            if moves & (moves - 1) and learners & bit(game.state.turn):
                game.play(_try_move(game, instinct, moves, rows, filled * LESSON))
                filled += 1
            else:
                game.play(game.state.any_of(random_options(moves)))
        if game.state.phase != OVER:
            filled = first
        for seat in range(game.state.players):
            _look_back(rows, first, filled, seat, CERTAIN * (seat == game.state.turn))
    return filled


def _try_move(
    game: "Watched", instinct: "Instinct", moves: int, rows: MutableSequence[int], row: int
) -> int:
    seen = game.seen[game.state.turn]
    best = instinct.choose(game.state, seen, moves)
    move = best if game.state.roll() % 6 else game.state.any_of(moves)
    instinct.features.read(game.state, seen, move)
    rows[row] = chance(instinct.rating)
    rows[row + 1] = game.state.turn
    rows[row + 2] = move != best
    rows[row + 3] = instinct.features.length
    for index in range(instinct.features.length):
        rows[row + 4 + index] = instinct.features.facts[index]
    return move


def _look_back(rows: MutableSequence[int], first: int, end: int, seat: int, worth: int) -> None:
    """Watkins's Q(λ) returns, with λ at 0.6."""
    for index in range(end - 1, first - 1, -1):
        row = index * LESSON
        if rows[row + 1] == seat:
            expected = rows[row]
            rows[row] = worth
            worth = expected if rows[row + 2] else (2 * expected + 3 * worth + 2) // 5
