"""The bots, the hints and the review: legal, honest, and better than chance."""

from collections import Counter
from random import Random

import pytest

from cowcards import cowbell
from cowcards._simulation.games import Tournament
from cowcards._simulation.runner import run
from cowcards._simulation.tally import interval
from cowcards.cowbell._bots.inference import holdings
from cowcards.cowbell._bots.recall import Recall
from cowcards.cowbell._bots.search import START, Lookahead
from cowcards.cowbell._core.bot_layout import RANDOM
from cowcards.cowbell._masks import cards_of
from tests.cowbell.tables import EVERY_RULES, fits, play, random_steps, table, twin
from tests.needs import need

SLOW = "Without a C compiler this would take many minutes."
OTHER = "sea-cow-fence sea-cow-field cash-cow-field"


@pytest.mark.parametrize("rules", EVERY_RULES[:: 1 if cowbell.COMPILED else 21])
def test_every_level_finishes_games_under_every_rule_and_never_hoards(rules):
    game = cowbell.Game(4, seed=str(rules), rules=rules)
    bots = [cowbell.bot(level, 1, 20 * (level == "expert")) for level in cowbell.LEVELS]
    by_choice = 0
    while not game.over:
        view = game.view(game.turn)
        move = bots[game.turn].choose(view)
        by_choice += move == cowbell.Draw() and len(view.legal) > 1 and not view.penalty
        game.play(move)
        assert by_choice <= 2
        by_choice *= game.turn == view.seat


def test_after_two_draws_a_third_by_choice_is_not_considered():
    game = table("mad-cow-barn cat-cow-sky", OTHER, rules={"free_draw": True})
    view = play(game, "draw", "draw").view(0)
    assert cowbell.Draw() in view.legal
    choices = {cowbell.bot("expert", seed, 20).choose(view) for seed in range(20)}
    assert cowbell.Draw() not in choices


@pytest.mark.parametrize("seed", range(4))
def test_unseen_cards_change_no_move_and_no_hint(seed):
    for game in random_steps(seed, most=25):
        if not game.over:
            views = [each.view(game.turn) for each in twin(game, game.turn, Random(seed))]
            for name in cowbell.BOTS:
                assert len({cowbell.bot(name, 5, 12).choose(view) for view in views}) == 1
            assert len({cowbell.hint(view, rollouts=12) for view in views}) == 1


@pytest.mark.parametrize("seed", range(40))
def test_inference_never_rules_out_the_truth_and_sampled_deals_look_the_same(seed):
    for game in random_steps(seed, most=220):
        if game.over or len(game.moves) % 3:
            continue
        view = game.view(game.turn)
        hands = holdings(view)
        for seat, inferred in enumerate(hands):
            true, known = Counter(game.view(seat).hand), Counter(inferred.known)
            assert known <= true
            assert fits(list((true - known).elements()), inferred.unknown)
        search = Lookahead(view, seed).core
        search.sample()
        sampled = search.world.state.hands[: game.players]
        assert tuple(hand.bit_count() for hand in sampled) == view.hand_sizes
        assert cards_of(sampled[view.seat]) == view.hand
        assert search.world.state.deck.bit_count() == view.deck_size


def test_a_draw_a_wild_and_a_fruitless_magnet_each_prove_something():
    def possible(game):
        return {card for slot in holdings(game.view(0))[1].unknown for card in cards_of(slot)}

    drew = play(table("mad-cow-sky", OTHER, turn=1, deck="cat-cow-barn"), "draw", "cat-cow-barn")
    assert not {"mad-cow-barn", "holy-cow-sky", "tippin-cw"} & possible(drew)
    wild = play(table("mad-cow-sky", f"dont-have-a-cow {OTHER}", turn=1), "dont-have-a-cow")
    assert {"mad-cow-barn", "magnet-barn", "cowbell"} - possible(wild) == {"mad-cow-barn"}
    assert "cowbell" not in possible(play(table("magnet-barn mad-cow-sky", OTHER), "magnet-barn"))


def test_expert_tells_a_random_rival_from_a_good_one():
    need(cowbell.COMPILED, SLOW)

    def thought_random(rival):
        shares = []
        for seed in range(20):
            game, bot = cowbell.Game(2, seed), cowbell.bot(rival, seed, 0)
            while not game.over:
                game.play(bot.choose(game.view(game.turn)))
            view = game.view(game.turn)
            recall = Recall(view).follow(view.history)
            shares.append(recall.shares(1 - game.turn)[RANDOM])
        return sum(shares) / len(shares)

    assert thought_random("random") > 1.25 * thought_random("hard")


@pytest.mark.parametrize("level", ["expert", "hard"])
def test_search_finds_the_one_order_that_goes_out_with_no_rollouts(level):
    hand = (
        "beef-it-up beef-it-up magnet-sky magnet-field cowbell "
        "mad-cow-fence mad-cow-sky cat-cow-sky cat-cow-field holy-cow-field"
    )
    game = table(hand, OTHER)
    while game.turn == 0 and not game.over:
        game.play(cowbell.bot(level, 2, 0).choose(game.view(0)))
    assert game.winner == 0


def test_two_orders_of_a_combo_reach_one_position():
    view = table("beef-it-up mad-cow-sky cat-cow-sky holy-cow-sky cat-cow-barn", OTHER).view(0)
    search = Lookahead(view, 0)

    def reached(cards):
        return search.path(cowbell.parse_move(f"play {card}") for card in cards.split())[-1]

    position = reached("beef-it-up mad-cow-sky cat-cow-sky holy-cow-sky")
    assert position == reached("beef-it-up cat-cow-sky mad-cow-sky holy-cow-sky") != START
    assert position != reached("beef-it-up cat-cow-sky holy-cow-sky mad-cow-sky")


def test_a_hand_with_too_many_ways_to_list_still_gets_a_legal_combo():
    need(cowbell.COMPILED, SLOW)
    game = table("", "mad-cow-sky cat-cow-sky", rest=0)
    assert set(cowbell.evaluate(game.view(0), rollouts=100)) == set(game.legal_moves())
    while game.turn == 0:
        game.play(cowbell.hint(game.view(0), rollouts=0).move)


def test_greedy_plays_its_dearest_card_and_calls_its_longest_scene():
    game = table("mad-cow-sky cat-cow-sky holy-cow-field magnet-barn dont-have-a-cow", OTHER)
    for _ in range(2):
        game.play(cowbell.bot("greedy", 1).choose(game.view(0)))
    assert list(map(str, game.moves)) == ["play dont-have-a-cow", "call sky"]


def test_a_little_search_beats_random_by_a_wide_margin():
    need(cowbell.COMPILED, SLOW)
    tally = run(Tournament(("expert:12", "random"), 150, "test"))
    assert interval(tally.wins[0], 150)[0] > 0.55
