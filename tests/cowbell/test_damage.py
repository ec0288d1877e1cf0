"""Whatever reaches a bot, a hint or a review either works or raises `DataError`.

The compiled core checks nothing itself, so a gap here ends the process.
"""

from contextlib import suppress
from copy import deepcopy
from dataclasses import fields, is_dataclass, replace
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cowcards import DataError, cowbell, records
from tests.cowbell.tables import ALL_CARDS, PHASES, finished, play, random_steps, table

WORDS = [*PHASES, "over", *cowbell.Scene, "cw", "ccw", "draw", "done", "call sky", "dealt", "won"]
CARDS = st.sampled_from(cowbell.DECK)
JUNK = st.one_of(
    st.sampled_from([None, True, "", 0.5, float("nan"), -1, 57, 64, 5000, 2**31, 2**70, [], {}]),
    st.integers(0, 8),
    st.sampled_from(WORDS),
    CARDS,
    CARDS.map("play {}".format),
    st.lists(CARDS | st.integers(0, 9), max_size=5),
)


@cache
def moments():
    """Views and positions from every phase."""
    games = [table("mad-cow-barn cat-cow-sky", "sea-cow-sky", phase=p, **PHASES[p]) for p in PHASES]
    found = [(game.view(0), game.position()) for game in games]
    for seed in range(6):
        for game in random_steps(seed, most=60):
            if len(game.moves) % 10 == 0:
                found.append((game.view(game.turn), game.position()))
    return found


@cache
def short_records():
    games = sorted((finished(seed) for seed in range(12)), key=lambda game: len(game.moves))[:1]
    games.append(
        play(
            table("magnet-barn mad-cow-barn", "cowbell cat-cow-sky"), "magnet-barn", "mad-cow-barn"
        )
    )
    return [records.Record(cowbell.Series.from_game(game), "AB").to_dict() for game in games]


def damaged(draw, value):
    """`value` with one fault somewhere inside, often a plausible one."""
    if is_dataclass(value) and fields(value) and not isinstance(value, cowbell.Rules):
        name = draw(st.sampled_from([field.name for field in fields(value)]))
        return replace(value, **{name: damaged(draw, getattr(value, name))})
    if not (isinstance(value, dict | list | tuple) and value and draw(st.integers(0, 9))):
        if isinstance(value, int) and draw(st.booleans()):
            return value + draw(st.sampled_from([-1, 1, 2]))
        return draw(CARDS if value in ALL_CARDS and draw(st.booleans()) else JUNK)
    if isinstance(value, dict):
        key = draw(st.sampled_from(list(value)))
        rest = {name: each for name, each in value.items() if name != key}
        return rest | {key: damaged(draw, value[key])} if draw(st.integers(0, 9)) else rest
    items, at = list(value), draw(st.integers(0, len(value) - 1))
    match draw(st.sampled_from(["change", "change", "drop", "repeat", "head", "tail", "turn"])):
        case "change":
            items[at] = damaged(draw, items[at])
        case "drop":
            del items[at]
        case "repeat":
            items.insert(at, items[at])
        case "head":
            del items[at:]
        case "tail":
            del items[:at]
        case "turn":
            items = items[at:] + items[:at]
    return type(value)(items)


def damaged_a_few_times(data, value):
    for _ in range(data.draw(st.integers(1, 2))):
        value = damaged(data.draw, value)
    return value


def ask_everyone(view):
    for name in cowbell.BOTS:
        with suppress(DataError):
            move = cowbell.bot(name, 1, 8).choose(view)
            assert move in map(cowbell.parse_move, view.legal)
    with suppress(DataError):
        world = cowbell.Game.from_view(view, seed=1)
        assert world.playout(seed=1) in range(world.players)
    with suppress(DataError):
        assert cowbell.hint(view, rollouts=8).move in map(cowbell.parse_move, view.legal)


@settings(max_examples=300)
@given(st.data())
def test_a_damaged_view_from_json_is_refused_or_played(data):
    view, _ = data.draw(st.sampled_from(moments()))
    try:
        view = cowbell.View.from_dict(damaged_a_few_times(data, view.to_dict()))
    except DataError:
        return
    ask_everyone(view)
    assert cowbell.View.from_dict(view.to_dict()) == view


@settings(max_examples=200)
@given(st.data())
def test_a_view_that_was_changed_in_python_is_refused_or_played(data):
    view, _ = data.draw(st.sampled_from(moments()))
    if data.draw(st.booleans()):
        ask_everyone(damaged_a_few_times(data, view))
    else:
        ask_everyone(replace(view, history=damaged_a_few_times(data, view.history)))


@settings(max_examples=150)
@given(st.data())
def test_a_damaged_position_is_refused_or_played(data):
    _, position = data.draw(st.sampled_from(moments()))
    try:
        game = cowbell.Game.from_position(damaged_a_few_times(data, position), seed=0)
    except DataError:
        return
    if not game.over:
        view = game.view(game.turn)
        assert cowbell.View.from_dict(view.to_dict()) == view
        ask_everyone(view)


@settings(max_examples=100)
@given(st.data())
def test_a_damaged_record_is_refused_or_played_and_reviewed(data):
    record = deepcopy(data.draw(st.sampled_from(short_records())))
    if data.draw(st.booleans()):
        record = damaged_a_few_times(data, record)
    else:
        record["games"][0] = damaged_a_few_times(data, record["games"][0])
    try:
        game = records.Record.from_dict(record).play.game
    except DataError:
        return
    if game.over:
        assert len(cowbell.review(game, effort=0).chances) == len(game.moves) + 1
    else:
        ask_everyone(game.view(game.turn))


def test_impossible_hand_sizes_are_refused_by_place():
    view = cowbell.Game(seed=1, dealer=1).view(0)
    with pytest.raises(DataError, match=r"^hand_sizes\[0\]: .* 5000"):
        cowbell.View.from_dict(view.to_dict() | {"hand_sizes": [5000, 7]})
    for name in cowbell.BOTS:
        with pytest.raises(DataError, match=r"^hand_sizes\[0\]"):
            cowbell.bot(name).choose(replace(view, hand_sizes=(5000, 7)))
    with pytest.raises(DataError, match="from_dict"):
        cowbell.hint(view.to_dict())


def test_a_history_without_its_start_is_played_on_and_one_without_its_end_is_refused():
    *_, game = random_steps(3, most=20)
    view = game.view(game.turn)
    for since in (1, 5, len(view.history)):
        trimmed = cowbell.View.from_dict(view.to_dict(since))
        assert cowbell.bot("hard", 1).choose(trimmed) in view.legal
        assert cowbell.hint(trimmed, rollouts=8).move in view.legal
    with pytest.raises(DataError, match=r"^history: "):
        cowbell.hint(replace(view, history=view.history[:3]))


@pytest.mark.parametrize("amount", [-1, "9", float("nan"), float("inf")])
def test_a_bad_amount_of_search_is_refused(amount):
    game = table("mad-cow-barn cowbell", "cat-cow-sky")
    with pytest.raises(ValueError, match="rollouts"):
        cowbell.hint(game.view(0), rollouts=amount)
    with pytest.raises(ValueError, match="effort"):
        cowbell.review(play(game, "mad-cow-barn"), effort=amount)


@pytest.mark.parametrize("seed", [-1, 2**200, "text"])
def test_any_seed_is_safe(seed):
    view = cowbell.Game(seed=seed, dealer=1).view(0)
    assert cowbell.bot("hard", seed).choose(view) in view.legal
    assert cowbell.hint(view, seed, 8).move in view.legal
