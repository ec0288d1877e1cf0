"""A turn that shows nothing new is one decision, whatever the order of its moves."""

from collections import defaultdict
from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cowcards import cowbell
from cowcards.cowbell import Kind
from cowcards.cowbell._coach.choices import judge_again
from tests.cowbell.tables import EVERY_RULES, finished, opening, play, random_steps, table
from tests.needs import need

SLOW = "Without a C compiler this would take many minutes."
OTHER = "sea-cow-fence sea-cow-field cash-cow-field"


def after(game, move):
    return play(game.copy(), str(move))


def shows_nothing_new(game, move):
    if not isinstance(move, cowbell.Play):
        return isinstance(move, cowbell.Call | cowbell.Done)
    hidden_bell = move.card.kind is Kind.MAGNET and game.view(game.turn).bell_seen is None
    return not (hidden_bell or move.card.kind is Kind.TIPPIN)


def goes_on(game, move):
    later = after(game, move)
    return shows_nothing_new(game, move) and later.turn == game.turn and not later.over


def assert_chances_agree(game, by_position, depth=3):
    """Also notes, for each position that a move leads to, the chances that it was given."""
    chances = cowbell.evaluate(game.view(game.turn), rollouts=40)
    assert set(chances) == set(game.legal_moves())
    for move in islice((move for move in chances if shows_nothing_new(game, move)), 3):
        position = (later := after(game, move)).position()
        position["pile"] = sorted(position["pile"]), position["pile"][-1:]
        by_position[str(position)].add(chances[move])
        if depth and goes_on(game, move):
            assert chances[move] == assert_chances_agree(later, by_position, depth - 1)
    return max(chances.values())


@settings(max_examples=25 if cowbell.COMPILED else 2, deadline=None)
@given(st.integers(0, 10**6), st.sampled_from(EVERY_RULES))
def test_a_moves_chance_is_the_best_way_on_and_a_position_has_one_chance(seed, rules):
    combos = (
        game
        for game in random_steps(seed, rules=rules, most=120)
        if len(game.view(game.turn).hand) <= 10
        and any(goes_on(game, move) for move in game.legal_moves())
    )
    for game in islice(combos, 0, 9, 3):
        by_position = defaultdict(set)
        assert_chances_agree(game, by_position)
        assert all(len(chances) == 1 for chances in by_position.values())


@pytest.mark.parametrize("card", ["dont-have-a-cow", "beef-it-up", "magnet-barn", "cowbell"])
def test_chances_agree_through_a_first_turn(card):
    assert_chances_agree(opening(card, bell_to=0), defaultdict(set))


COMBO = "beef-it-up mad-cow-sky cat-cow-sky holy-cow-sky magnet-sky cowbell"
ORDERS = [
    ["beef-it-up", "mad-cow-sky", "cat-cow-sky", "holy-cow-sky"],
    ["beef-it-up", "cat-cow-sky", "mad-cow-sky", "holy-cow-sky"],
]
RIVAL = "magnet-sky sea-cow-sky"


def test_two_orders_that_reach_one_position_get_one_verdict_for_the_whole_combo():
    found = []
    for order in ORDERS:
        game = play(table(COMBO, RIVAL), *order, "magnet-sky", "sea-cow-sky")
        review = cowbell.review(game, effort=0.3)
        ((decision,), (moment,)) = review.decisions, [m for m in review.moments if m.seat == 0]
        played = next(each for each in moment.options if each.move == moment.move)
        assert [played.move, *played.then] == list(game.moves[moment.step : 4])
        assert moment.facts[0] == "You go out this turn in 10 deals of 10, against 0."
        found.append((moment.verdict, decision.lost, decision.margin, review.accuracy))

        best = moment.options[0]
        advised = play(table(COMBO, RIVAL), *order[: moment.step])
        assert play(advised, str(best.move), *map(str, best.then)).winner == 0
    assert found[0] == found[1]
    assert found[0][0] == "mistake"


@pytest.mark.parametrize("seed", range(8))
def test_every_mistake_has_a_reason_and_trying_it_again_agrees(seed):
    need(cowbell.COMPILED, SLOW)
    game = finished(seed, players=2 + seed % 3)
    moments = {each.step: each for each in cowbell.review(game).moments}
    assert moments
    for step, now in enumerate(cowbell.steps(game)):
        if (moment := moments.get(step)) and moment.verdict != "best":
            assert moment.facts or moment.verdict == "doubt"
            view, levels = now.view(now.turn), [None] * game.players
            assert judge_again(view, levels, step, game.moves[step:], 1) == moment
            advised = judge_again(view, levels, step, [moment.options[0].move], 1)
            assert advised is None or advised.verdict == "best"


@pytest.mark.parametrize(("seed", "size"), [(14, 30), (43, 18)])
def test_a_combo_with_too_many_ways_to_list_is_never_blamed_for_moves_not_made(seed, size):
    need(cowbell.COMPILED, SLOW)
    deck = list(map(str, cowbell.DECK))
    deck.remove("beef-it-up")
    Random(seed).shuffle(deck)
    deck.remove(top := next(card for card in deck if card.startswith("holy-cow")))
    position = cowbell.Game(2, seed=1).position() | {
        "hands": [["beef-it-up", *deck[: size - 1]], deck[size : size + 4]],
        "deck": [deck[size - 1], *deck[size + 4 :]],
        "pile": [top],
        "scene": top.rpartition("-")[2],
        "turn": 0,
        "phase": "turn",
        "penalty": 0,
        "combo": None,
    }
    game = play(cowbell.Game.from_position(position, 1), "beef-it-up")
    bot = cowbell.bot("random", seed)
    while not game.over:
        game.play(bot.choose(game.view(game.turn)))
    moments = cowbell.review(game, effort=0.5).moments
    assert moments
    for moment in moments:
        played = next(each for each in moment.options if each.move == moment.move)
        assert played.then == game.moves[moment.step + 1 :][: len(played.then)]
