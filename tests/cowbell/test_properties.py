"""What holds at every step of random games, under every set of house rules."""

import json
from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cowcards import DataError, IllegalMoveError, MalformedMoveError, cowbell, records
from tests.cowbell.tables import ALL_CARDS, EVERY_RULES, position, random_steps, twin

EVERY_MOVE = [f"play {card}" for card in dict.fromkeys(ALL_CARDS)] + ["draw", "done"]
EVERY_MOVE += [f"call {scene}" for scene in cowbell.Scene]


@pytest.mark.parametrize("number", range(len(EVERY_RULES)))
def test_cards_are_kept_there_is_always_a_move_and_the_record_replays(number):
    for players in (2, 3, 4):
        for game in random_steps(f"{number}/{players}", players, EVERY_RULES[number]):
            now = game.position()
            cards = [*now["deck"], *now["pile"], *(card for hand in now["hands"] for card in hand)]
            assert Counter(cards) == Counter(ALL_CARDS)
            moves = game.legal_moves()
            assert bool(moves) != game.over
            assert len(set(moves)) == len(moves)
        text = records.dumps(records.Record(cowbell.Series.from_game(game), "ABCD"[:players]))
        again = records.loads(text)
        assert again.play.game.position() == game.position()
        assert records.dumps(again) == text


@pytest.mark.parametrize("seed", range(12))
def test_positions_and_views_survive_json(seed):
    for game in random_steps(seed, most=120):
        copy = cowbell.Game.from_position(json.loads(json.dumps(game.position())))
        assert copy.position() == game.position()
        assert set(copy.legal_moves()) == set(game.legal_moves())
    for seat in (None, *range(game.players)):
        view = game.view(seat)
        assert cowbell.View.from_dict(json.loads(json.dumps(view.to_dict()))) == view


@pytest.mark.parametrize("seed", range(12))
def test_an_illegal_move_changes_nothing_and_gives_the_views_reason(seed):
    for game in random_steps(seed, most=60):
        before, view = game.position(), game.view(game.turn)
        for move in set(EVERY_MOVE) - set(map(str, view.legal)):
            with pytest.raises(IllegalMoveError, match=r"^[A-Z].*\.$") as refusal:
                game.play(move)
            assert "None" not in str(refusal.value)
            assert view.reasons.get(cowbell.parse_move(move)) in (None, str(refusal.value))
        assert {cowbell.Play(card) for card in view.hand} <= {*view.legal, *view.reasons}
        assert (game.position(), game.view(game.turn)) == (before, view)


@pytest.mark.parametrize("seed", range(30))
def test_two_deals_with_the_same_public_moves_look_the_same(seed):
    """Swap two cards in the deck order that a seat never saw: nothing that it sees may change."""
    *_, game = random_steps(seed, most=12)
    record, chance, compared = game.to_record(), Random(seed), 0
    for seat in (None, *range(game.players)):
        seen = json.dumps(game.view(seat).to_dict())
        unseen = [i for i, card in enumerate(record["deck"]) if card not in seen]
        for _ in range(10):
            deck, (a, b) = list(record["deck"]), chance.sample(unseen, 2)
            deck[a], deck[b] = deck[b], deck[a]
            other = cowbell.Game.from_deck(deck, game.players, game.dealer, game.rules)
            try:
                for move in game.moves:
                    other.play(move)
            except IllegalMoveError:
                continue
            if _told(other) == _told(game) and not game.over:
                compared += 1
                assert json.dumps(other.view(seat).to_dict()) == seen
    assert compared or game.over


def _told(game):
    """What happens in the open, down to which wild played itself and who gave up the bell."""
    return [(e.type, getattr(e, "card", 0), getattr(e, "giver", 0)) for e in game.view(0).history]


@pytest.mark.parametrize("seed", range(10))
def test_a_view_is_the_same_whatever_the_other_cards_are(seed):
    chance = Random(seed)
    for game in random_steps(seed, most=80):
        if not game.over:
            seat = chance.choice([None, *range(game.players)])
            first, second = twin(game, seat, chance)
            assert first.view(seat).to_dict() == second.view(seat).to_dict()


def test_a_view_remembers_the_hand_that_it_passed_on_and_follows_the_bell():
    game = cowbell.Game.from_position(
        position("tippin-cw cowbell mad-cow-sky", "cat-cow-sky", "sea-cow-sky")
    )
    game.play("play tippin-cw")
    assert game.view(0).history[-1].gave == ("mad-cow-sky", "cowbell")
    assert [game.view(seat).bell_seen for seat in (0, 1, 2, None)] == [1, 1, None, None]
    assert "mad-cow-sky" not in json.dumps(game.view(2).to_dict())


@given(st.text(max_size=30) | st.from_regex(r"(?i) ?(play|call|draw|done) +[a-z-]{0,20}"))
def test_notation_round_trips_or_is_refused_cleanly(text):
    try:
        move = cowbell.parse_move(text)
    except MalformedMoveError as error:
        assert str(error).isprintable()  # noqa: PT017 - either outcome is right
    else:
        assert str(move) == " ".join(text.lower().split())


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from([*ALL_CARDS, "milk"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=5), inner),
    max_leaves=6,
)


@given(st.sampled_from(list(position("a", "b"))), JSON)
def test_a_damaged_position_is_refused_or_playable(key, value):
    try:
        game = cowbell.Game.from_position(position("mad-cow-sky", "cat-cow-sky") | {key: value})
    except DataError:
        return
    game.play(game.legal_moves()[0])
    assert len(game.moves) == 1
