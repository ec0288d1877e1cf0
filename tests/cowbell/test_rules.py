"""An example of each numbered rule in docs/rules-cowbell.md, and of each house rule."""

from collections import Counter

import pytest

from cowcards import IllegalMoveError, cowbell
from tests.cowbell.tables import ALL_CARDS, hand, legal, opening, play, table

OTHER = "sea-cow-fence sea-cow-field"
CALLS = {"call barn", "call fence", "call field", "call sky"}


def test_the_deck_has_57_cards():
    kinds = Counter(card.kind for card in cowbell.DECK)
    assert list(kinds.values()) == [36, 8, 4, 3, 3, 2, 1]


def test_s1_cards_are_dealt_one_at_a_time_from_the_dealers_left():
    game = cowbell.Game.from_deck(ALL_CARDS, players=3, dealer=1)
    assert [hand(game, seat) for seat in (2, 0, 1)] == [set(ALL_CARDS[n:21:3]) for n in range(3)]
    view = game.view(None)
    assert (view.top, view.turn, view.direction) == (ALL_CARDS[21], 2, "cw")


def test_s1_the_first_dealer_is_random_and_the_deal_moves_left():
    assert {cowbell.Game(4, seed).dealer for seed in range(30)} == {0, 1, 2, 3}
    assert cowbell.Series(3, length=2, dealer=2).next_dealer == 0


@pytest.mark.parametrize(
    ("card", "phase", "penalty"),
    [
        ("moon-cow-sky", "turn", 0),
        ("milk-it-sky", "milk", 2),
        ("magnet-sky", "cover", 0),
        ("beef-it-up", "turn", 0),
        ("dont-have-a-cow", "opening-call", 0),
        ("tippin-ccw", "opening-call", 0),
    ],
)
def test_s2_the_opening_card_acts_on_the_first_player(card, phase, penalty):
    view = opening(card).view(None)
    assert (view.turn, view.phase, view.penalty) == (0, phase, penalty)


def test_s2_an_opening_magnet_collects_the_bell():
    assert "cowbell" in hand(opening("magnet-sky", bell_to=1), 0)


def test_s2_after_an_opening_wild_the_first_player_calls_and_then_plays():
    game = opening("tippin-ccw", players=3)
    assert legal(game) == CALLS
    view = play(game, "call sky").view(None)
    assert (view.turn, view.phase, view.scene, view.direction) == (0, "turn", "sky", "ccw")


def test_s2_an_opening_bell_is_taken_and_any_card_starts_the_pile():
    game = opening("cowbell")
    assert game.view(None).pile == ()
    assert legal(game) == hand(game, 0) - {"cowbell"}
    assert game.view(None).bell == 0


def test_t1_match_the_scene_or_the_character_or_play_a_wild():
    fits = "mad-cow-barn holy-cow-sky magnet-barn milk-it-barn beef-it-up tippin-cw"
    game = table(f"{fits} mad-cow-sky magnet-sky milk-it-sky", OTHER)
    assert legal(game) == set(fits.split())
    assert play(game, "holy-cow-sky").view(None).scene == "sky"


def test_t1_a_milk_it_goes_on_a_paid_milk_it():
    assert legal(table("milk-it-sky mad-cow-sky", OTHER, pile="milk-it-barn")) == {"milk-it-sky"}


def test_t2_draw_one_at_a_time_until_there_is_a_play():
    game = table("mad-cow-sky cat-cow-sky", OTHER, deck="moon-cow-sky cat-cow-barn")
    assert legal(game) == legal(play(game, "draw")) == {"draw"}
    assert legal(play(game, "draw")) == {"cat-cow-barn"}


def test_t3_a_drawn_wild_plays_itself_and_a_held_one_waits():
    drawn = play(table("mad-cow-sky cat-cow-sky", OTHER, deck="beef-it-up"), "draw").view(0)
    assert (drawn.top, drawn.phase, len(drawn.hand)) == ("beef-it-up", "beef-drawn", 2)
    assert "tippin-cw" in hand(play(table("tippin-cw mad-cow-barn", OTHER), "mad-cow-barn"), 0)


def test_t4_an_empty_deck_is_made_again_from_the_pile():
    game = table("mad-cow-sky cat-cow-sky", OTHER + " cowbell", rest="pile")
    view = play(game, "draw").view(0)
    assert (view.pile[0], view.deck_size) == ("holy-cow-barn", 50)


def test_t4_with_no_play_and_nothing_to_draw_the_turn_passes():
    game = table("mad-cow-sky cat-cow-sky", OTHER, rest=1)
    assert legal(game) == {"done"}
    assert play(game, "done").turn == 1


def test_k1_milk_its_stack_and_nothing_else_answers_one():
    game = table("milk-it-barn mad-cow-sky", "milk-it-sky beef-it-up cat-cow-barn")
    assert legal(play(game, "milk-it-barn")) == {"milk-it-sky", "draw"}
    assert play(game, "milk-it-sky").view(None).penalty == 4


def test_k2_one_draw_pays_the_penalty_and_ends_it():
    game = table(OTHER, "milk-it-sky mad-cow-sky", pile="milk-it-barn", phase="milk", penalty=4)
    assert play(game, "draw").view(None).hand_sizes == (6, 2)
    assert play(game, "milk-it-sky").view(None).penalty == 2


@pytest.mark.parametrize(("rule", "top"), [(True, "beef-it-up"), (False, "milk-it-barn")])
def test_k3_the_first_wild_of_a_penalty_is_played_unless_play_penalty_wilds_is_off(rule, top):
    milked = {"pile": "milk-it-barn", "phase": "milk", "penalty": 2}
    rules = {"play_penalty_wilds": rule}
    game = table(OTHER, "mad-cow-sky", deck="beef-it-up tippin-cw", rules=rules, **milked)
    assert play(game, "draw").view(None).top == top
    assert "tippin-cw" in hand(game, 0)


def test_m1_a_magnet_takes_the_bell_in_everyones_sight():
    game = play(table("magnet-barn mad-cow-sky", OTHER, "cowbell cat-cow-sky"), "magnet-barn")
    assert "cowbell" in hand(game, 0)
    assert game.view(None).bell == 0


def test_m1_nothing_tells_a_bell_in_the_deck_from_one_in_the_players_hand():
    holding = play(table("magnet-barn mad-cow-sky cowbell", OTHER), "magnet-barn")
    lacking = play(table("magnet-barn mad-cow-sky cat-cow-sky", OTHER), "magnet-barn")
    for seat in (1, None):
        assert holding.view(seat).to_dict() == lacking.view(seat).to_dict()


@pytest.mark.parametrize("follows", [False, True])
def test_m2_cover_with_a_cow_a_magnet_or_a_wild_or_under_milk_follows_a_milk_it(follows):
    covers = "mad-cow-barn magnet-sky beef-it-up"
    cards = f"magnet-barn {covers} holy-cow-sky milk-it-barn milk-it-sky"
    game = play(table(cards, OTHER, rules={"milk_follows": follows}), "magnet-barn")
    assert legal(game) == set(covers.split()) | ({"milk-it-barn"} if follows else set())
    assert play(game, "magnet-sky").view(None).phase == "cover"


def test_m3_draw_for_a_cover_and_with_nothing_to_draw_leave_the_magnet():
    assert legal(play(table("magnet-barn mad-cow-sky", OTHER), "magnet-barn")) == {"draw"}
    game = table("mad-cow-sky cat-cow-sky", OTHER, pile="magnet-barn", phase="cover", rest=1)
    view = play(game, "done").view(None)
    assert (view.turn, view.phase, view.scene) == (1, "turn", "barn")


def test_d1_only_a_cow_of_the_scene_bars_dont_have_a_cow():
    assert "dont-have-a-cow" not in legal(table("dont-have-a-cow mad-cow-barn", OTHER))
    assert "dont-have-a-cow" in legal(table("dont-have-a-cow magnet-barn holy-cow-sky", OTHER))


def test_d2_call_another_scene_and_the_turn_ends():
    game = play(table("dont-have-a-cow mad-cow-sky", OTHER), "dont-have-a-cow")
    assert legal(game) == CALLS - {"call barn"}
    assert play(game, "call sky").turn == 1


@pytest.mark.parametrize(("card", "receiver"), [("tippin-cw", 1), ("tippin-ccw", 2)])
def test_p1_hands_pass_whole_and_play_follows_the_card(card, receiver):
    game = play(table(f"{card} cowbell mad-cow-sky", OTHER, "cat-cow-sky"), card, "call sky")
    assert hand(game, receiver) == {"cowbell", "mad-cow-sky"}
    assert game.turn == receiver


def test_p2_any_scene_may_be_called():
    assert legal(play(table("tippin-cw mad-cow-sky", OTHER), "tippin-cw")) == CALLS


def test_b1_a_combo_takes_cows_and_magnets_that_match():
    cards = "beef-it-up mad-cow-sky mad-cow-fence magnet-sky cat-cow-field milk-it-sky tippin-cw"
    game = play(table(cards, OTHER), "beef-it-up")
    assert legal(game) == {"mad-cow-sky", "mad-cow-fence", "magnet-sky", "cat-cow-field"}
    assert legal(play(game, "mad-cow-sky")) == {"mad-cow-fence", "magnet-sky", "done"}


def test_b2_a_third_cow_ends_the_turn_but_a_third_magnet_must_be_covered():
    cards = "beef-it-up mad-cow-sky cat-cow-sky sea-cow-sky magnet-sky cash-cow-fence"
    start = ("beef-it-up", "mad-cow-sky", "cat-cow-sky")
    assert play(table(cards, OTHER), *start, "sea-cow-sky").turn == 1
    game = play(table(cards, OTHER), *start, "magnet-sky")
    assert (game.turn, legal(game)) == (0, {"sea-cow-sky"})
    assert play(game, "sea-cow-sky").turn == 1


def test_b3_a_beef_it_up_from_the_hand_needs_a_card_and_a_drawn_one_does_not():
    held = play(table("beef-it-up mad-cow-sky cat-cow-sky", OTHER), "beef-it-up")
    drawn = play(table("mad-cow-sky cat-cow-sky", OTHER, deck="beef-it-up"), "draw")
    assert legal(drawn) - legal(held) == {"done"}


def test_b4_there_is_no_drawing_in_a_combo():
    game = table("beef-it-up milk-it-sky milk-it-field", OTHER, rules={"free_draw": True})
    assert legal(play(game, "beef-it-up")) == {"done"}


@pytest.mark.parametrize(("passes_on", "turn"), [(True, 0), (False, 1)])
def test_b5_an_exposed_beef_it_up_starts_a_combo_unless_beef_passes_on_is_off(passes_on, turn):
    cards = "mad-cow-sky milk-it-field tippin-cw"
    game = table(cards, OTHER, pile="beef-it-up", rules={"beef_passes_on": passes_on})
    assert legal(game) == set(cards.split())
    assert play(game, "mad-cow-sky").turn == turn


def test_w1_the_last_card_needs_the_bell():
    game = table("mad-cow-barn", OTHER)
    assert legal(game) == {"draw"}
    with pytest.raises(IllegalMoveError) as refusal:
        play(game, "mad-cow-barn")
    assert str(refusal.value) == "That's your last card, and you don't have the COWBELL. Draw."


def test_w2_the_bell_follows_the_last_card_which_has_no_effect():
    game = play(table("milk-it-barn cowbell", OTHER), "milk-it-barn")
    view = game.view(None)
    assert (game.winner, view.top, view.penalty, view.hand_sizes) == (0, "cowbell", 0, (0, 2))
    assert game.legal_moves() == []


@pytest.mark.parametrize(("rule", "move"), [(True, "magnet-barn"), (False, "draw")])
def test_w2_a_magnet_may_be_last_unless_magnet_goes_out_is_off(rule, move):
    assert legal(table("magnet-barn cowbell", OTHER, rules={"magnet_goes_out": rule})) == {move}


def test_w3_a_magnet_and_its_cover_fetch_the_bell_and_win():
    assert legal(table("magnet-barn", "cowbell cat-cow-sky")) == {"draw"}
    game = table("magnet-barn mad-cow-barn", "cowbell cat-cow-sky")
    assert play(game, "magnet-barn", "mad-cow-barn").winner == 0


def test_c1_the_losers_count_their_cow_chips():
    game = table("mad-cow-barn cowbell", "cat-cow-sky magnet-sky milk-it-sky", "tippin-cw")
    assert play(game, "mad-cow-barn").chips() == [0, 35, 25]


def test_c2_the_smallest_total_is_the_champion():
    series = cowbell.Series(3, length=3, seed=1)
    bot = cowbell.bot("random", seed=1)
    while not series.over:
        assert series.standing().champions == ()
        series.deal() if series.game.over else series.play(bot.choose(series.view(series.turn)))
    totals = [sum(chips) for chips in zip(*(game.chips() for game in series.games), strict=True)]
    assert series.standing().champions == (totals.index(min(totals)),)


def test_c2_equal_totals_share_the_title():
    def won_by_the_first_player(dealer):
        hands = ["magnet-barn"] * 2 + ["magnet-fence"] * 2 + ["magnet-sky"] * 2 + ["cowbell"]
        rest = [c for c in ALL_CARDS if c not in hands and c != "holy-cow-barn"]
        deck = [card for pair in zip(hands, rest[:7], strict=True) for card in pair]
        game = cowbell.Game.from_deck([*deck, "holy-cow-barn", *rest[7:]], dealer=dealer)
        return play(game, *hands[:-1])

    series = cowbell.Series.from_game(won_by_the_first_player(1), length=2)
    series.deal(won_by_the_first_player(0))
    assert series.standing().champions == (0, 1)


def test_free_draw_allows_drawing_with_a_play():
    game = table("mad-cow-barn cat-cow-sky", OTHER, rules={"free_draw": True})
    assert legal(game) == {"mad-cow-barn", "draw"}


def test_without_stack_milk_a_penalty_cannot_be_passed_on():
    game = table("milk-it-barn mad-cow-sky", "milk-it-sky cat-cow-sky", rules={"stack_milk": False})
    assert legal(play(game, "milk-it-barn")) == {"draw"}
