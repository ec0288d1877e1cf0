"""Plays games to make training examples for scripts/train.py: moves, and their returns."""

from collections.abc import MutableSequence

import cython

from cowcards.cowbell._core.layout import CERTAIN, EXAMPLE_SIZE, LONGEST_GAME, OVER

if not cython.compiled:
    from cowcards.cowbell._core.baselines import random_options
    from cowcards.cowbell._core.bits import bit
    from cowcards.cowbell._core.tracked_game import TrackedGame
    from cowcards.cowbell._core.value_network import ValueNetwork, chance, worth_rating


def make_examples(
    game: "TrackedGame", network: "ValueNetwork", rows: MutableSequence[int], most: int
) -> int:
    """Fill up to `most` rows from whole games, and return how many.

    Seat 0 learns. Each other seat is as likely to learn too as to play at random.
    """
    filled = 0
    while filled + LONGEST_GAME <= most:
        game.state.deal(game.state.random_bits() % game.state.players)
        game.begin()
        learners = game.state.random_bits() | 1
        first = filled
        for _ in range(LONGEST_GAME):
            if game.state.phase == OVER:
                break
            moves = worth_rating(game.state.legal(), game.state)
            if moves & (moves - 1) and learners & bit(game.state.turn):
                game.play(_try_move(game, network, moves, rows, filled * EXAMPLE_SIZE))
                filled += 1
            else:
                game.play(game.state.any_of(random_options(moves)))
        if game.state.phase != OVER:
            filled = first
        for seat in range(game.state.players):
            _assign_returns(rows, first, filled, seat, CERTAIN * (seat == game.state.turn))
    return filled


def _try_move(
    game: "TrackedGame", network: "ValueNetwork", moves: int, rows: MutableSequence[int], row: int
) -> int:
    seen = game.seen[game.state.turn]
    best = network.choose(game.state, seen, moves)
    move = best if game.state.random_bits() % 6 else game.state.any_of(moves)
    network.features.read(game.state, seen, move)
    rows[row] = chance(network.rating)
    rows[row + 1] = game.state.turn
    rows[row + 2] = move != best
    rows[row + 3] = network.features.length
    for index in range(network.features.length):
        rows[row + 4 + index] = network.features.active[index]
    return move


def _assign_returns(
    rows: MutableSequence[int], first: int, end: int, seat: int, outcome: int
) -> None:
    """Replace `seat`'s ratings with Watkins's Q(λ) returns, with λ at 0.6."""
    for index in range(end - 1, first - 1, -1):
        row = index * EXAMPLE_SIZE
        if rows[row + 1] == seat:
            expected = rows[row]
            rows[row] = outcome
            outcome = expected if rows[row + 2] else (2 * expected + 3 * outcome + 2) // 5
