"""The solver, the bots and the coach away from the published board, checked by referee.py."""

import json
import random
from collections import Counter
from functools import cache
from itertools import permutations, product

import pytest

from cowcards import chickens, cowbell
from cowcards._runtime.games.chickens import Chickens
from cowcards.chickens import Board
from cowcards.chickens._solver.searched import SearchedPosition
from cowcards.records import Record
from tests.chickens import referee
from tests.chickens.playing import play_round, staged
from tests.needs import need

SLOW = "Without a C compiler this would take minutes."


def rows_on(board):
    rows = product(board.letters, repeat=board.places)
    return list(map("".join, rows if board.repeats else permutations(board.letters, board.places)))


def guesses_needed(rows, choose, clues=()):
    """Walk a whole strategy: the guesses that each row takes."""
    guess = choose(clues, rows)
    needed = [1] if guess in rows else []
    for part in referee.parts(rows, guess):
        clue = (guess, referee.score(part[0], guess))
        needed += [1 + count for count in guesses_needed(part, choose, (*clues, clue))]
    return needed


def par_of(board, strict=False):
    return chickens.Match(board=board, strict=strict, solo=True).view(0).par


@pytest.mark.parametrize(
    ("places", "suits", "total"),
    [(3, 4, 206), (4, 4, 905), (4, 5, 2463), (5, 4, 3954), (4, 6, 5625)],
)
def test_the_search_reaches_and_proves_the_known_optima(places, suits, total):
    need(cowbell.COMPILED, SLOW)
    board = Board(places, suits)
    plan = SearchedPosition(board, False, ()).plan()
    assert (plan.total, plan.exact) == (total, True)
    assert par_of(board) == total / board.size
    needed = guesses_needed(
        rows_on(board), lambda c, _: SearchedPosition(board, False, c).plan().best[0]
    )
    assert (len(needed), sum(needed)) == (board.size, total)


def test_on_a_board_too_big_to_prove_it_beats_the_entropy_strategy():
    need(cowbell.COMPILED, SLOW)
    board = Board(6, 4)
    needed = guesses_needed(
        rows_on(board), lambda clues, _: chickens.best_guess(clues, board=board)
    )
    assert sum(needed) == par_of(board) * board.size < 17_416
    assert not chickens.solve(board=board).exact


@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize(
    "board", [Board(3, 5), Board(3, 6, repeats=False), Board(4, 4, repeats=False)]
)
def test_it_agrees_with_exhaustive_search(board, strict):
    every, chance = rows_on(board), random.Random(board.size)

    @cache
    def totals(rows):
        splits = {guess: referee.parts(rows, guess) for guess in (rows if strict else every)}
        return {g: len(rows) + sum(map(fewest, s)) for g, s in splits.items() if s != [rows]}

    def fewest(rows):
        return 2 * len(rows) - 1 if len(rows) <= 2 else min(totals(rows).values())

    checked = 0
    while checked < 6:
        hidden, *guesses = chance.sample(every, chance.randint(2, 3))
        clues = [(guess, referee.score(hidden, guess)) for guess in guesses]
        rows = tuple(r for r in every if all(referee.score(r, g) == got for g, got in clues))
        if not 3 < len(rows) <= 10:
            continue
        checked += 1
        solution = chickens.solve(clues, board=board, strict=strict)
        assert (solution.possible, solution.total, solution.exact) == (rows, fewest(rows), True)
        position = SearchedPosition(board, strict, clues)
        assert {totals(rows)[position.any_best(chance)] for _ in range(6)} == {fewest(rows)}
        for guess, total in chance.sample(sorted(totals(rows).items()), 3):
            assert position.cost(guess) == (total - fewest(rows), True)


def test_a_strict_strategy_guesses_only_rows_that_fit():
    def choose(clues, rows):
        guess = chickens.best_guess(clues, strict=True)
        assert guess in rows
        return guess

    assert sum(guesses_needed(referee.CODES, choose)) == chickens.solve(strict=True).total == 908


def test_every_board_has_a_par():
    for places, suits, repeats, strict in product(range(3, 7), range(4, 9), *[(True, False)] * 2):
        if repeats or places <= suits:
            assert 3 <= par_of(Board(places, suits, repeats=repeats), strict) < 6.5


@pytest.mark.parametrize(
    ("board", "strict"),
    [(Board(6, 8, 12), False), (Board(5, 7, 12), True), (Board(6, 6, 12, repeats=False), False)],
)
def test_bots_hints_and_reviews_work_on_big_boards(board, strict):
    need(cowbell.COMPILED, SLOW)
    for level in chickens.LEVELS:
        match, bot = chickens.Match(board=board, strict=strict), chickens.bot(level, seed=1)
        match.play(chickens.hint(match.view(0), seed=1).move)
        while not match.rounds:
            view = match.view(1)
            assert level != "expert" or chickens.hint(view).move in view.legal
            match.play(bot.choose(view))
    (review,) = chickens.review(match)
    assert review.found
    assert len(review.guesses) == pytest.approx(review.par + review.lost - review.luck)
    assert review.accuracy > 0.98
    first, *_, last = review.guesses
    assert (first.before, last.grade) == (board.size, "best")
    assert all(guess.exact for guess in review.guesses if guess.grade == "best")
    assert board.size < 1000 or (first.grade, "best play" in review.text) == ("good", False)


def test_with_two_guesses_left_it_plays_for_the_most_answers():
    board = Board(3, 8, guesses=4)
    view = staged("ALM", "SSH", "DDC", board=board).view(1)
    rows = chickens.solve(view.rows, board=board).possible
    most = max(len({referee.score(row, guess) for row in rows}) for guess in rows_on(board))
    hint = chickens.hint(view)
    assert f"{most} in {len(rows)}" in hint.reason
    assert len({referee.score(row, hint.move.row) for row in rows}) == most


def test_a_contradiction_on_a_big_board_names_its_suspects():
    clues = [("SSSSSS", (2, 0)), ("MMMMMM", (0, 0)), ("SSSSSH", (0, 0))]
    with pytest.raises(chickens.ContradictionError, match="guess 1 or 3") as raised:
        chickens.solve(clues, board=Board(6, 8))
    assert raised.value.corrections[0] == ((0, 0),)


@pytest.mark.parametrize(
    ("clues", "options", "cause"),
    [
        ([("SSHD", (1, 1))], {"board": Board(5, 6)}, "5 cards"),
        ([("SSH", (1, 1))], {"board": Board(3, 6, repeats=False)}, "no repeats"),
        ([("SHM", (1, 1))], {"board": Board(3, 6)}, "not a suit"),
        ([], {"board": (5, 6)}, "Expected a Board"),
    ],
)
def test_clues_must_belong_to_the_board(clues, options, cause):
    with pytest.raises(ValueError, match=cause):
        chickens.best_guess(clues, **options)


@pytest.mark.parametrize("board", [Board(), Board(4, 5)])
def test_a_review_shows_the_rows_left_and_how_each_guess_splits_them(board):
    (review,) = chickens.review(staged("SHDH", "CCCC", "CSDC", "CSDC", "SSSS", "SHDH", board=board))
    rows = rows_on(board)
    for guess in review.guesses:
        assert (guess.before, len(set(guess.possible))) == (len(rows), min(24, len(rows)))
        assert set(guess.possible) <= set(rows)
        for row, split in ((guess.guess, guess.split), (guess.best, guess.best_split)):
            counts = Counter(referee.score(each, row) for each in rows)
            assert {(part.red, part.blue): part.count for part in split} == counts
        rows = [row for row in rows if referee.score(row, guess.guess) == (guess.red, guess.blue)]
    costliest = sorted(range(5), key=lambda index: -review.guesses[index].lost)[:3]
    assert review.moments == tuple(sorted(costliest))
    assert review.accuracy == pytest.approx(1 - review.lost / 5)
    assert json.loads(json.dumps(review.to_dict())) == review.to_dict()


def test_a_matchs_review_has_each_seats_accuracy_and_costliest_guesses():
    match = staged("SHDH", "SSHD", "SSHD", "SHDH")
    play_round(match, "SSHD", "SSHD")
    *_, last = Chickens().review(Record(match, ["Ann", "Bo"]), 0, 1)
    reviewed = last.review
    assert reviewed["accuracy"] == [1, reviewed["rounds"][0]["accuracy"]]
    assert reviewed["moments"][0] == {"round": 0, "guess": 1}
