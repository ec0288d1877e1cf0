import json
import random
from itertools import product

import pytest

from cowcards import DataError, chickens
from cowcards.chickens import Match
from tests.chickens import referee
from tests.chickens.playing import staged

RULES = list(product(["standard", "alternative"], [False, True], [0, 1]))


@pytest.mark.parametrize(("scoring", "equal_rounds", "first_setter"), RULES)
def test_a_whole_match_keeps_its_invariants(scoring, equal_rounds, first_setter):
    match = Match(scoring, equal_rounds, first_setter=first_setter)
    player = chickens.bot("easy", seed=RULES.index((scoring, equal_rounds, first_setter)))
    followed = []
    while not match.over:
        assert len(match.view(match.turn).to_dict()["legal"]) == 256
        assert match.view(1 - match.turn).to_dict()["legal"] == []
        match.play(player.choose(match.view(match.turn)))
        followed += match.view(0).to_dict(since=len(followed))["history"]

    shown = match.view(0).to_dict()
    assert json.loads(json.dumps(shown)) == shown
    assert chickens.View.from_dict(shown) == match.view(0)
    assert followed == shown["history"]
    assert len(chickens.tell(match.view(0).history)) == shown["history_length"]
    points = [event["points"] for event in followed if event["type"] == "round-over"]
    assert [sum(column) for column in zip(*points, strict=True)] == match.scores
    assert match.scores[match.winner] == max(match.scores) >= shown["target"]
    assert not (equal_rounds and len(match.rounds) % 2)

    copy = Match.from_record(json.loads(json.dumps(match.to_record())))
    assert [copy.view(seat) for seat in (0, 1, None)] == [match.view(seat) for seat in (0, 1, None)]


@pytest.mark.parametrize("seed", range(20))
def test_rows_that_answer_alike_look_alike_to_all_but_the_setter(seed):
    chance = random.Random(seed)
    hidden, *guesses = chance.sample(referee.CODES, 1 + seed % 3)
    twins = referee.fits([(guess, referee.score(hidden, guess)) for guess in guesses])
    one, other = staged(twins[0], *guesses), staged(twins[-1], *guesses)
    for seat in (1, None):
        assert one.view(seat) == other.view(seat)
        assert one.view(seat).to_dict() == other.view(seat).to_dict()
    assert (one.view(0).hidden, other.view(0).hidden) == (twins[0], twins[-1])
    assert chickens.review(one) == []


def test_a_view_gives_the_reasons_that_play_gives():
    match = staged("SHDH")
    with pytest.raises(ValueError, match="hidden already") as refused:
        match.play("set SSSS")
    assert match.view(1).to_dict()["reasons"] == {"set": str(refused.value)}
    assert match.view(0).reasons["guess"] == "It's not your turn."


def test_a_view_does_not_change_afterwards():
    match = staged("SHDH")
    view = match.view(1)
    match.play("guess SSSS")
    assert (view.rows, len(view.history)) == ((), 1)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        ({"moves": ["set SHDH", "set SHDH"]}, r"moves\[1\]: The row is hidden already"),
        ({"moves": ["set SHD"]}, r"moves\[0\]: A row has four cards"),
        ({"moves": [3]}, r"moves\[0\]: Expected text"),
        ({"rules": {"scoring": "golf"}}, r"rules\.scoring: Expected one of"),
        ({"rules": {"equal": True}}, 'rules: "equal" is not known'),
        ({"first_setter": True}, "first_setter: Expected a whole number"),
    ],
)
def test_a_damaged_record_names_the_place_and_the_cause(damage, message):
    with pytest.raises(DataError, match=message):
        Match.from_record(Match().to_record() | damage)


def test_every_event_is_told_of_you_and_of_another():
    events = [
        chickens.RowSet(0, "SHDC"),
        chickens.RowSet(0, None),
        chickens.Guessed(0, 1, "SSSS", 2, 1),
        chickens.RoundOver(0, "SHDC", True, 1, (1, 0), (1, 0)),
        chickens.RoundOver(0, "SHDC", False, 7, (0, 12), (0, 12)),
        chickens.MatchOver(0, (5, 3), (20, 20)),
        chickens.MatchOver(0, (5, 5), (18, 20)),
    ]
    lines = [
        "{} hid ♠♥♦♣.",
        "{} hid a row.",
        "{} guessed ♠♠♠♠: 2 red and 1 blue.",
        "{0} found ♠♥♦♣ in 1 guess. {0} scored 1 point.",
        "{} ran out of guesses. The row was ♠♥♦♣. {} scored 12 points.",
        "{} won the match, 5–3.",
        "{} won the match, 5–5, on fewer guesses: 18 to 20.",
    ]
    for seat, who in ((0, ["You", "Player 2"]), (1, ["Player 1", "You"])):
        assert chickens.tell(events, seat=seat) == [line.format(*who) for line in lines]


def test_a_copy_of_a_match_plays_on_by_itself():
    match = chickens.Match(target=1)
    match.play("set SHDH")
    before, twin = (match.view(0), match.to_record(), match.rounds), match.copy()
    twin.play("guess SHDH")
    assert (twin.winner, len(twin.view(0).history)) == (1, 4)
    assert (match.view(0), match.to_record(), match.rounds) == before
