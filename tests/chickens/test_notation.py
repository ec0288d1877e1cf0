import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cowcards import MalformedMoveError, chickens


@pytest.mark.parametrize(
    "text",
    [
        "shdh",
        " S h\tD h\r\n",
        "s,h, d ,h",
        "♠♥♦♥",
        "♠\ufe0f♥\ufe0f♦\ufe0e❤\ufe0f",
        "♤ ♡ ♢ ♡",
        "Spades, heart, DIAMONDS, hearts",
        "s-♥-diamond-h",
        "ＳＨＤＨ",
        "poyo",
        "Purple orange, yellow orange",
        "🟣🟠🟡🟠",
    ],
)
def test_every_spelling_of_a_row(text):
    assert chickens.parse_row(text) == "SHDH"
    assert chickens.parse_move(f" GUESS {text}") == chickens.Guess("SHDH")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "has none"),
        ("shd", "has 3"),
        ("shdhs", "has 5"),
        ("shdx", '"x" is not a suit'),
        ("shop", "not a mix"),
        ("\x1b[2J", r"\\u001b"),
        ("s" * 1000, "too long"),
        (None, "A row is text"),
    ],
)
def test_anything_else_is_refused_with_the_cause(text, cause):
    with pytest.raises(MalformedMoveError, match=cause):
        chickens.parse_row(text)


@pytest.mark.parametrize("text", ["SHDH", "sets SHDH", "play SHDH", "", 7])
def test_a_move_needs_its_verb(text):
    with pytest.raises(MalformedMoveError, match="is not a move"):
        chickens.Match().play(text)


@settings(database=None, deadline=None)
@given(st.sampled_from(["", "set ", "guess "]), st.text() | st.text("sHdc♠, \ufe0f", max_size=8))
def test_notation_round_trips_or_is_refused_cleanly(verb, rest):
    try:
        move = chickens.parse_move(verb + rest)
    except MalformedMoveError as error:
        shown = str(error)
    else:
        shown = str(move)
        assert chickens.parse_move(shown) == move
    assert shown.isprintable()
