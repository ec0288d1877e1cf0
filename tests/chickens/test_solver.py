"""The solver's claims, each checked by the separate code in referee.py."""

import pickle
import random

import pytest

from cowcards import chickens
from cowcards.chickens._solver.published.codes import EVERY_CODE
from cowcards.chickens._solver.published.position import total_after
from tests.chickens import referee


def guesses_needed(clues, choose):
    """Walk the solver's whole strategy from here: the guesses that each code takes."""
    codes = referee.fits(clues)
    guess = choose(clues)
    needed = [1] if guess in codes else []
    for part in referee.parts(codes, guess):
        later = guesses_needed([*clues, (guess, referee.score(part[0], guess))], choose)
        needed += [1 + count for count in later]
    return needed


def careless_position(seed, most):
    chance = random.Random(seed)
    while True:
        hidden, *guesses = chance.sample(referee.CODES, chance.randint(2, 4))
        clues = [(guess, referee.score(hidden, guess)) for guess in guesses]
        if 2 < len(referee.fits(clues)) <= most:
            return clues


def test_the_strategy_takes_905_guesses_and_never_more_than_four():
    needed = guesses_needed([], chickens.best_guess)
    assert (len(needed), sum(needed), max(needed)) == (256, 905, 4)
    assert (chickens.solve().total, chickens.solve().worst) == (905, 4)


@pytest.mark.parametrize("seed", range(2))
def test_any_choice_among_the_best_guesses_does_as_well(seed):
    chance = random.Random(seed)
    needed = guesses_needed([], lambda clues: chance.choice(chickens.solve(clues).best))
    assert (sum(needed), max(needed)) == (905, 4)


@pytest.mark.parametrize(
    ("opening", "total"),
    [("SSHD", 905), ("SSHH", 912), ("SSSH", 932), ("SHDC", 954), ("SSSS", 1035)],
)
def test_the_known_totals_after_each_opening(opening, total):
    assert total_after(EVERY_CODE, opening) == total


@pytest.mark.parametrize("seed", range(25))
def test_it_agrees_with_exhaustive_search_after_careless_guesses(seed):
    clues = careless_position(seed, most=9)
    solution, codes = chickens.solve(clues), referee.fits(clues)
    assert set(solution.possible) == set(codes)
    assert {referee.totals(codes)[guess] for guess in solution.best} == {referee.fewest(codes)}
    needed = guesses_needed(clues, chickens.best_guess)
    assert (sum(needed), max(needed)) == (solution.total, solution.worst)


def test_a_contradiction_names_the_rows_that_could_be_mistaken():
    clues = [("SSSS", (2, 0)), ("HHHH", (0, 0)), ("SSHH", (0, 0))]
    with pytest.raises(chickens.ContradictionError, match="could be in guess 1 or 3") as raised:
        chickens.best_guess(clues)
    assert pickle.loads(pickle.dumps(raised.value)).suspects == (0, 2)


@pytest.mark.parametrize("seed", range(10))
def test_the_corrections_are_exactly_those_that_mend_one_slip(seed):
    chance = random.Random(seed)
    hidden, *guesses = chance.sample(referee.CODES, 6)
    clues = [(guess, referee.score(hidden, guess)) for guess in guesses]
    while referee.fits(clues):
        clues[2] = (guesses[2], referee.score(chance.choice(referee.CODES), guesses[2]))
    with pytest.raises(chickens.ContradictionError) as raised:
        chickens.solve(clues)
    mends = {
        index: {referee.score(code, guess) for code in others}
        for index, guess in enumerate(guesses)
        if (others := referee.fits(clues[:index] + clues[index + 1 :]))
    }
    assert {index: set(fixes) for index, fixes in raised.value.corrections.items()} == mends
    assert 2 in raised.value.suspects


def test_the_one_right_answer_is_not_blamed_for_two_wrong_ones():
    with pytest.raises(ValueError, match=r"could be in guess 3\. Or guesses 1 and 2 could be wr"):
        chickens.solve([("SSHD", (1, 3)), ("HSSC", (0, 3)), ("SHDH", (4, 0))])


@pytest.mark.parametrize("seed", range(10))
def test_the_suspect_sets_are_all_those_with_no_clue_to_spare(seed):
    chance = random.Random(seed)
    guesses = chance.sample(referee.CODES, 6)
    clues = [(guess, referee.score(chance.choice(referee.CODES), guess)) for guess in guesses]
    with pytest.raises(chickens.ContradictionError) as raised:
        chickens.solve(clues)
    broken = {
        frozenset(n for n, (guess, given) in enumerate(clues) if referee.score(row, guess) != given)
        for row in referee.CODES
    }
    smallest = {each for each in broken if not any(other < each for other in broken)}
    assert set(map(frozenset, raised.value.suspect_sets)) == smallest


def test_two_slips_are_reported_as_two():
    with pytest.raises(ValueError, match=r"check guesses 1 and 2\. Or guesses 1 and 3 .* 2 and 3"):
        chickens.solve([("SSSS", (3, 0)), ("HHHH", (3, 0)), ("DDDD", (3, 0))])
    with pytest.raises(
        ValueError, match=r"At least 600 are wrong: check guesses 1, 3, .* 59\. Other"
    ):
        chickens.solve([("SSSS", (3, 0)), ("HHHH", (3, 0))] * 600)


@pytest.mark.parametrize(
    ("given", "cause"), [((3, 1), "can't happen"), ((2, 3), "at most four"), ((-1, 0), "0 to 4")]
)
def test_an_impossible_answer_is_refused(given, cause):
    with pytest.raises(ValueError, match=cause):
        chickens.best_guess([("SSHD", given)])
