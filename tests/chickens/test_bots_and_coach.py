import copy
import json
import pickle
import random
import re
from itertools import pairwise

import pytest

from cowcards import chickens
from tests.chickens import referee, released
from tests.chickens.playing import staged


def guessed_by(choose, hidden, *opening):
    match = staged(hidden, *opening)
    while not match.rounds:
        match.play(choose(match.view(1)))
    return match


def test_the_published_board_gets_the_answers_that_it_was_released_with():
    assert released.digest() == "39bf70aef1abd385"


def test_each_level_needs_fewer_guesses_than_the_one_below():
    totals = []
    for level in chickens.LEVELS:
        choose = chickens.bot(level, seed=1).choose
        totals.append(sum(len(guessed_by(choose, row).rounds[0].rows) for row in referee.CODES * 2))
    assert all(weaker > stronger + 50 for weaker, stronger in pairwise(totals))


def test_no_fixed_row_always_takes_the_expert_four_guesses():
    choose = chickens.bot("expert", seed=2).choose
    for row in ("SSSS", "SSSH", "SSHH", "SSHD", "SHDC"):
        counts = [len(guessed_by(choose, row).rounds[0].rows) for _ in range(30)]
        assert min(counts) < max(counts) == 4


@pytest.mark.parametrize("level", chickens.LEVELS)
def test_a_seed_fixes_a_bot_and_its_rows_vary(level):
    def rows(seed):
        player = chickens.bot(level, seed=seed)
        return [player.choose(chickens.Match().view(0)) for _ in range(10)]

    assert rows(1) == rows(1) != rows(2)
    assert len(set(rows(None))) > 3


def test_bots_and_hints_refuse_to_act_off_turn():
    for ask in (chickens.bot("easy").choose, chickens.hint):
        with pytest.raises(ValueError, match="not your turn"):
            ask(chickens.Match().view(1))


def test_an_unknown_level_lists_the_known_ones():
    with pytest.raises(ValueError, match="easy, medium, hard, expert"):
        chickens.bot("wizard")


@pytest.mark.parametrize("seed", range(30))
def test_a_hint_is_a_best_guess_and_its_reason_is_true(seed):
    hidden, *guesses = random.Random(seed).sample(referee.CODES, 1 + seed % 4)
    view = staged(hidden, *guesses).view(1)
    hint, codes = chickens.hint(view), referee.fits(view.rows)
    assert hint.move.row in chickens.solve(view.rows).best
    largest = max(map(len, referee.parts(codes, hint.move.row)), default=0)
    if len(codes) <= 2:
        assert hint.move.row in codes
        assert ("the only row" if len(codes) == 1 else "Only this and") in hint.reason
    else:
        numbers = {int(number) for number in re.findall(r"\d+", hint.reason)}
        assert numbers == {len(codes), largest} - {1}
        assert ("isn't one of them" in hint.reason) == (hint.move.row not in codes)


@pytest.mark.parametrize("left", [1, 2])
def test_short_of_guesses_hints_and_the_expert_find_as_many_rows_as_can_be(left):
    wasted = ["SSHD"] * (7 - left)
    codes = referee.fits([("SSHD", (0, 3))])
    most = referee.findable(codes, left)
    assert f"{most} in {len(codes)}" in chickens.hint(staged(codes[0], *wasted).view(1)).reason
    for choose in (lambda view: chickens.hint(view).move, chickens.bot("expert", 1).choose):
        played = [guessed_by(choose, row, *wasted) for row in codes]
        assert sum(match.rounds[0].found for match in played) == most
        assert {chickens.review(match)[0].guesses[7 - left].grade for match in played} == {"best"}


def test_the_review_points_out_an_ignored_answer_and_a_repeat():
    (review,) = chickens.review(staged("SHDH", "CCCC", "CSDC", "CSDC", "SHDH"))
    first, second, third, last = review.guesses
    assert (first.before, first.after, first.best) == (256, 81, "SSHD")
    assert first.lost == pytest.approx((1035 - 905) / 256)
    assert [guess.ignored for guess in review.guesses] == [None, 0, 0, None]
    assert second.text == (
        "♠♠♥♦ would have saved 0.32 guesses on average. The guess made, ♣♠♦♣, could not be the "
        "hidden row: guess 1, ♣♣♣♣, would then have got 2 red, but it got nothing."
    )
    assert (third.lost, third.grade, third.before) == (1, "wasteful", third.after)
    assert last.luck > 0
    assert json.loads(json.dumps(review.to_dict())) == review.to_dict()


@pytest.mark.parametrize("level", ["medium", "expert"])
def test_guesses_are_par_plus_skill_less_luck(level):
    choose = chickens.bot(level, seed=3).choose
    for row in referee.CODES[::16]:
        (review,) = chickens.review(guessed_by(choose, row))
        if review.found:
            assert len(review.guesses) == pytest.approx(review.par + review.lost - review.luck)
        assert level != "expert" or review.lost == 0


def test_luck_averages_out_over_all_rows():
    rounds = [staged(row, *["SSHH"] * (row != "SSHH"), row).rounds[0] for row in referee.CODES]
    assert sum(each.guesses[0].luck for each in chickens.review(rounds)) == pytest.approx(0)


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))]
)
def test_a_copy_of_a_match_or_a_bot_shares_nothing(clone):
    match, bot = chickens.Match(), chickens.bot("easy", 1)
    view, twin = match.view(0), clone(bot)
    assert [twin.choose(view) for _ in range(5)] == [bot.choose(view) for _ in range(5)]
    clone(match).play(clone(chickens.bot("easy")).choose(view))
    assert (match.view(0), match.moves) == (view, ())
