"""An example for each numbered rule."""

import pytest

from cowcards import IllegalMoveError, chickens
from cowcards.chickens import Match
from tests.chickens import referee
from tests.chickens.playing import play_round, rounds_taking, staged


def test_r1_any_of_256_rows_may_be_hidden_repeats_included():
    moves = {str(move) for move in Match().legal_moves()}
    assert len(moves) == 256
    assert {"set SSSS", "set SHDH"} <= moves


def test_r1_the_row_cannot_change_during_the_round():
    match = staged("SHDH", "CCCC")
    before = match.view(0)
    with pytest.raises(IllegalMoveError, match="can't change during the round"):
        match.play("set CCCC")
    assert match.view(0) == before


def test_r1_nothing_can_be_guessed_before_a_row_is_hidden():
    with pytest.raises(IllegalMoveError, match="Hide one first"):
        Match().play("guess SHDH")


@pytest.mark.parametrize(
    ("hidden", "guess", "red", "blue"),
    [
        ("SHDH", "CSDC", 1, 1),
        ("SHDH", "HHHS", 1, 2),
        ("SHHH", "SSSS", 1, 0),
        ("SHDC", "CDHS", 0, 4),
    ],
)
def test_r2_no_card_counts_twice(hidden, guess, red, blue):
    given = chickens.answer(hidden, guess)
    assert (given.red, given.blue) == (red, blue)
    assert staged(hidden, guess).view(1).rows == ((guess, (red, blue)),)


def test_r2_every_pair_agrees_with_a_separate_scorer():
    assert sorted(chickens.ROWS) == sorted(referee.CODES)
    for hidden in referee.CODES:
        for guess in referee.CODES:
            assert chickens.answer(hidden, guess) == referee.score(hidden, guess)


def test_r3_four_reds_end_the_round_and_the_roles_swap():
    match = staged("SHDH", "CCCC", "SHDH")
    view = match.view(None)
    assert (view.phase, view.setter, view.turn, view.rows) == ("set", 1, 1, ())
    assert (view.last_round.hidden, view.last_round.found) == ("SHDH", True)


def test_r3_a_right_seventh_guess_counts():
    assert rounds_taking(Match(), 7).scores == [0, 1]


def test_r3_after_seven_misses_the_row_is_shown():
    last = rounds_taking(Match(), None).view(1).last_round
    assert (last.hidden, last.found, len(last.rows)) == ("SHDH", False, 7)


def test_r4_a_found_row_scores_one_and_five_win():
    match = rounds_taking(Match(), None, *[4] * 8)
    assert (match.scores, match.winner) == ([4, 4], None)
    rounds_taking(match, 7)
    assert (match.scores, match.winner, match.turn, match.over) == ([5, 4], 0, 0, True)
    assert match.legal_moves() == []
    with pytest.raises(IllegalMoveError, match="The match is over"):
        match.play("set SSSS")


def test_r5_the_setter_scores_each_wrong_guess_as_it_is_made():
    match = staged("SHDH", "CCCC", "CCCC", scoring="alternative")
    assert match.scores == [2, 0]
    match.play("guess SHDH")
    assert match.scores == [2, 0]


def test_r5_an_unfound_row_is_worth_twelve():
    assert rounds_taking(Match("alternative"), None).scores == [12, 0]


def test_r5_thirty_wins_only_when_the_round_ends():
    match = rounds_taking(Match("alternative"), None, 1, None, 1)
    play_round(match, "SHDH", *["CCCC"] * 6)
    assert (match.scores, match.winner) == ([30, 0], None)
    match.play("guess SHDH")
    assert match.winner == 0


def test_r6_colours_change_only_the_look():
    match = staged("purple orange yellow orange", "gpyg")
    assert match.to_record() == staged("SHDH", "CSDC").to_record()
    assert chickens.tell(match.view(0).history, ["Ann", "Bo"], 0, look="colours") == [
        "You hid POYO.",
        "Bo guessed GPYG: 1 red and 1 blue.",
    ]


@pytest.mark.parametrize("first_setter", [0, 1])
def test_between_careful_players_the_first_guesser_wins_five_four(first_setter):
    match = rounds_taking(Match(first_setter=first_setter), *[4] * 9)
    assert (match.winner, sorted(match.scores)) == (1 - first_setter, [4, 5])


def test_equal_rounds_gives_the_second_guesser_a_last_turn():
    match = rounds_taking(Match(equal_rounds=True), *[4] * 9)
    assert (match.scores, match.winner) == ([4, 5], None)
    assert rounds_taking(match, None).winner == 1


def test_equal_rounds_lets_a_higher_score_past_the_target_win():
    match = rounds_taking(Match("alternative", True), None, None, None, None, 7, None)
    assert (match.scores, match.winner) == ([30, 36], 1)


def test_equal_rounds_breaks_a_tie_by_fewer_guesses():
    match = rounds_taking(Match(equal_rounds=True), *[4] * 9, 3)
    assert (match.scores, match.winner) == ([5, 5], 0)
    assert chickens.tell(match.view(0).history, seat=0)[-1] == (
        "You won the match, 5–5, on fewer guesses: 19 to 20."
    )


def test_equal_rounds_plays_another_pair_when_all_is_level():
    match = rounds_taking(Match(equal_rounds=True), *[4] * 10)
    assert match.view(0).history[-1] == chickens.Tied()
    assert rounds_taking(match, 2).winner is None
    assert rounds_taking(match, 3).winner == 1


@pytest.mark.parametrize(
    "options", [{"scoring": "golf"}, {"equal_rounds": "no"}, {"first_setter": 2}]
)
def test_an_unknown_option_value_is_refused_by_name(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        Match(**options)
