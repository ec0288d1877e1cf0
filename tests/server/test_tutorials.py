"""Lessons."""

import re

import pytest

from cowcards import chickens


@pytest.mark.parametrize("game", ["cowbell", "chickens"])
def test_every_lesson_plays_to_its_end_on_the_real_engine(api, game):
    def lesson(number, moves):
        return api.api(f"/tutorials/{game}", {"number": number, "moves": moves})

    for number in range(1, lesson(1, [])["lessons"] + 1):
        moves = []
        while not (now := lesson(number, moves))["done"]:
            clues = [
                (row["guess"], (row["red"], row["blue"])) for row in now["view"].get("rows", ())
            ]
            moves.append(now["move"] or f"{now['view']['phase']} {chickens.best_guess(clues)}")
            assert moves[-1] in now["view"]["legal"]
            if game == "chickens":  # the page may be showing colours
                assert not re.search("suit|spade|heart|diamond|club", now["title"] + now["say"])
    assert now["view"]["winner"] == 0


def test_the_hiding_and_scoring_lessons_say_what_happened(api):
    def after(number, *moves):
        return api.api("/tutorials/chickens", {"number": number, "moves": moves})

    for row in chickens.ROWS[::51]:
        hidden = after(3, f"set {row}")
        assert (hidden["done"], hidden["view"]["scores"]) == (True, [0, 1])
    missed = after(4, *["guess HHHH"] * 4)
    assert (missed["view"]["scores"], "still 4–4" in missed["say"]) == ([4, 4], True)


def test_a_lesson_explains_an_illegal_move_and_steers_a_legal_one(api):
    def refusal(move):
        return api.refusal("/tutorials/cowbell", {"number": 9, "moves": [move]})[1]

    assert "can't draw" in refusal("draw")
    assert "That's allowed" in refusal("play mad-cow-barn")
