"""Other boards, strict play, targets and solo play."""

import copy
import json
import pickle
from itertools import permutations, product
from random import Random

import pytest

from cowcards import IllegalMoveError, MalformedMoveError, chickens
from cowcards.chickens import Board, Guess, Match, View
from cowcards.chickens.internal import NAMED_BOARDS
from tests.chickens.playing import play_round, rounds_taking, staged

GIANT = Board(6, 8, 12)
BOARDS = [Board(3, 4, 4), Board(4, 4, 5, False), Board(4, 6, 10), Board(5, 7, 6, False)]


def score(hidden, guess):
    spare = [h for h, g in zip(hidden, guess, strict=True) if h != g]
    red, blue = len(hidden) - len(spare), 0
    for h, g in zip(hidden, guess, strict=True):
        if h != g and g in spare:
            spare.remove(g)
            blue += 1
    return red, blue


def every_row(board):
    suits = "SHDCALBM"[: board.suits]
    rows = (
        product(suits, repeat=board.places) if board.repeats else permutations(suits, board.places)
    )
    return list(map("".join, rows))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"places": 7}, "places: .* 3 to 6, but found 7"),
        ({"suits": 3}, "suits: .* 4 to 8"),
        ({"guesses": 13}, "guesses: .* 4 to 12"),
        ({"places": "5"}, 'places: .* found "5"'),
        ({"places": 4.5}, "places: .* whole number"),
        ({"suits": True}, "suits: .* found true"),
        ({"repeats": 0}, "repeats: Expected true or false"),
        ({"places": 6, "suits": 5, "repeats": False}, "6 places need at least 6 suits"),
    ],
)
def test_an_impossible_board_names_its_cause(options, cause):
    with pytest.raises(ValueError, match=cause):
        Board(**options)
    with pytest.raises(ValueError, match=rf"rules\..*{cause}"):
        Match.from_record({"rules": options, "moves": []})


@pytest.mark.parametrize(
    "options",
    [
        {"board": (5, 6)},
        {"strict": 1},
        {"target": 0},
        {"target": True},
        {"solo": True, "target": 3},
    ],
)
def test_an_impossible_option_is_named(options):
    with pytest.raises(ValueError, match=f"^{next(iter(options))}: "):
        Match(**options)


@pytest.mark.parametrize(
    "typed",
    ["albmsh", " A, L, B, M, ♠️, ♥ ", "Acorns leaf bell MOONS spade hearts", "🌰🍃🔔🌙♠♥", "wtfipo"],
)
def test_every_suit_can_be_spelt_in_any_way(typed):
    assert chickens.parse_row(typed, board=GIANT) == "ALBMSH"


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("SHDCM", '"m" is not a suit .S, H, D, C, A, L, B.'),
        ("SHDC", "5 cards"),
        ("SHDCS", "S more"),
    ],
)
def test_a_row_must_suit_the_board(row, cause):
    match = Match(board=Board(5, 7, 6, False))
    with pytest.raises(MalformedMoveError, match=cause):
        match.play(f"set {row}")
    with pytest.raises(MalformedMoveError, match=cause):
        match.play(chickens.Set(row, board=Board(len(row), 8)))
    assert match.moves == ()


@pytest.mark.parametrize("board", BOARDS, ids=str)
def test_strict_play_allows_just_the_rows_that_fit(board):
    chance, rows = Random(1), every_row(board)
    match = Match(board=board, strict=True)
    assert [move.row for move in match.legal_moves()] == rows
    match.play(f"set {(hidden := chance.choice(rows))}")
    while match.phase == "guess":
        legal = match.view(1).legal
        assert [move.row for move in legal] == rows
        assert [move.row for move in (legal[0], legal[-1], *legal[1:3])] == [
            *(rows[0], rows[-1], *rows[1:3])
        ]
        match.play(move := chance.choice(legal))
        assert move in legal
        given = score(hidden, move.row)
        assert chickens.answer(hidden, move.row, board=board) == given
        rows = [row for row in rows if score(row, move.row) == given]
        assert match.phase != "guess" or move not in match.view(1).legal


def test_a_strict_refusal_names_the_answer_that_it_breaks():
    match = staged("SHDH", "CCCC", "SSHD", strict=True)
    with pytest.raises(IllegalMoveError, match=r"answer 2\. Guess 2, ♠♠♥♦, got 1 red and 2 blue"):
        match.play("guess HHHH")
    with pytest.raises(IllegalMoveError, match="repeats guess 1"):
        match.play("guess CCCC")
    assert len(match.moves) == 3


def test_a_big_boards_view_builds_no_rows(monkeypatch):
    match = staged("ALBMSH", "SSHHDD", board=GIANT)
    monkeypatch.setattr(Guess, "__init__", None)
    view = match.view(1)
    assert (len(view.legal), view.to_dict()["legal"]) == (8**6, ["guess"])
    assert match.view(0).to_dict()["legal"] == []


def test_the_published_board_is_written_as_it_always_was():
    spelt_out = staged("SHDH", "CSDC", board=Board(), strict=False, target=5)
    assert spelt_out.view(1) == staged("SHDH", "CSDC").view(1)
    for data in spelt_out.view(1).to_dict(), spelt_out.to_record():
        assert data["rules"] == {"scoring": "standard", "equal_rounds": False}


@pytest.mark.parametrize("board", [*BOARDS, GIANT], ids=str)
def test_views_and_records_of_any_board_read_back(board):
    chance, match = Random(2), Match("alternative", board=board, strict=True, target=4)
    while not match.over:
        match.play(chance.choice(match.legal_moves()))
        view = match.view(match.turn)
        assert View.from_dict(json.loads(json.dumps(view.to_dict()))) == view
    for other in Match.from_record(match.to_record()), pickle.loads(pickle.dumps(match)):
        assert other.view(0) == match.view(0)


def test_an_unfound_row_scores_each_guess_and_five_more_on_any_board():
    match = staged("SHD", *["CCC"] * 4, board=Board(3, 4, 4), scoring="alternative")
    assert (match.scores, match.phase, match.target) == ([9, 0], "set", 30)
    match = Match(board=GIANT, target=1)
    play_round(match, "ALBMSH", *["SSSSSS"] * 11, "ALBMSH")
    assert (match.scores, match.winner) == ([0, 1], 1)


def test_a_match_in_which_nobody_finds_a_row_still_ends():
    match = Match(board=Board(3, 4, 4), first_setter=1)
    for _ in range(200):
        play_round(match, "SHD", *["CCC"] * 4)
    assert (match.winner, match.scores) == (1, [0, 0])
    assert "Player 2 won for guessing second" in chickens.tell(match.view(0).history[-1:])[0]
    assert not rounds_taking(Match(), *[None] * 200).over


def test_only_an_uneven_finish_leaves_the_loser_a_round_short():
    printed = rounds_taking(Match(target=3), 4, 1, 4, 1, 4).view(None)
    fair = rounds_taking(Match(target=3, equal_rounds=True), 4, 1, 4, 1, 4, 1).view(None)
    even = rounds_taking(Match(target=1), None, 1).view(None)
    assert (printed.winner, printed.round_short, printed.guesses_decide) == (1, True, False)
    assert (fair.winner, fair.round_short, fair.guesses_decide) == (0, False, True)
    assert (even.winner, even.round_short) == (0, False)


@pytest.mark.parametrize(("scoring", "target"), [("standard", 2), ("alternative", 3)])
def test_guesses_decide_exactly_while_the_scores_can_end_level(scoring, target):
    known = {}

    def can_end_level(match):
        view = match.view(None)
        position = view.scores, view.round % 2, len(view.rows), view.phase
        if position not in known:
            ahead = max(view.scores) >= target
            if match.over or (ahead and view.phase == "set" and view.round % 2):
                return view.scores[0] == view.scores[1]
            known[position] = True  # until shown otherwise, as a position can come round again
            moves = ["set SSS"] if view.phase == "set" else ["guess SSS", "guess HHH"]
            branches = [copy.copy(match) for _ in moves]
            for branch, move in zip(branches, moves, strict=True):
                branch.play(move)
            known[position] = True in [can_end_level(branch) for branch in branches]
            assert view.guesses_decide == known[position], position
        return known[position]

    can_end_level(Match(scoring, True, board=Board(3, 4, 4), target=target))
    assert set(known.values()) == {True, False}


@pytest.mark.parametrize(("guesses", "winner"), [(["CCCC", "SHDH"], 1), (["CCCC"] * 7, 0)])
def test_solo_play_is_one_row_with_no_points(guesses, winner):
    view = staged("SHDH", *guesses, solo=True).view(1)
    assert (view.winner, view.scores, view.round_short) == (winner, (0, 0), False)
    assert view.to_dict()["par"] == pytest.approx(905 / 256)
    assert View.from_dict(view.to_dict()) == view


@pytest.mark.parametrize("name", ["little", "classic", "big", "giant"])
@pytest.mark.parametrize(("level", "least", "most"), [("easy", 0.25, 0.6), ("medium", 0.8, 1)])
def test_a_level_finds_about_as_many_rows_as_on_the_published_board(name, level, least, most):
    board, found = NAMED_BOARDS[name], 0
    for seed in range(60):
        match, bot = chickens.Match(board=board, solo=True), chickens.bot(level, seed)
        while not match.over:
            match.play(bot.choose(match.view(match.turn)))
        found += match.winner
    assert least <= found / 60 <= most
