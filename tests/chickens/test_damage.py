"""Damaged views and records either work everywhere, or are refused with a `DataError`."""

import copy
import json
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cowcards import DataError, _seals, chickens, cowbell, records
from cowcards._hosts.terminal.chickens_screen import ChickensScreen
from cowcards._hosts.terminal.replay import replay
from cowcards._hosts.terminal.terminal import Terminal
from cowcards._runtime.replays import Replays
from tests.chickens.playing import rounds_taking, staged
from tests.cowbell.tables import random_steps, table

OPEN = staged("SHDH", "SSHD", "SHDH")
for move in ("set CCDH", "guess SSHD", "guess HHCC"):
    OPEN.play(move)
OVER = rounds_taking(chickens.Match(equal_rounds=True), *[1] * 10, 2, 1)
*_, DEALT = random_steps(5, 2, cowbell.Rules(), most=12)
SET_UP = table("cat-cow-barn cowbell", "sea-cow-sky mad-cow-sky")
SET_UP.play("play cat-cow-barn")
WON = table("cat-cow-barn cowbell", "sea-cow-sky mad-cow-sky")
while not WON.over:
    WON.play(WON.view(WON.turn).legal[0])
SEALS = [{"commitment": "a", "opening": "b:c"}]

VIEWS = [m.view(m.turn).to_dict() for m in (OPEN, OVER, staged("SHDH", "SHDH"))]
RECORDS = [
    records.Record(play, ["Ann", "Bo"], [None, "easy"], SEALS, {"look": "colours"}).to_dict()
    for play in (OPEN, OVER, *map(cowbell.Series.from_game, (DEALT, SET_UP, WON)))
]
JUNK = [None, True, -1, 0, 1, 2, 4, 7, 5000, 2**70, 0.5, float("nan"), "", "\ud800", [], [[]], {}]
JUNK += ["SHDH", "CCCC", "set", "guess", "over", "guess SSSS", "draw", "cowbell", "tied"]


def places(data):
    keys = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    for key in keys:
        yield data, key
        if key not in ("legal", "deck"):  # so long that they would take most of the damage
            yield from places(data[key])


@st.composite
def damaged(draw, samples):
    data = copy.deepcopy(draw(st.sampled_from(samples)))
    for _ in range(draw(st.integers(1, 2))):
        found = list(places(data))
        holder, key = found[draw(st.integers(0, len(found) - 1))]
        match draw(st.sampled_from(["junk", "junk", "drop", "repeat", "reverse"])), holder[key]:
            case "drop", _:
                del holder[key]
            case "repeat", list(items):
                holder[key] = items * 4
            case "reverse", list(items):
                holder[key] = items[::-1]
            case _:
                holder[key] = copy.deepcopy(draw(st.sampled_from(JUNK)))
    return data


def advise(view):
    if view.legal:
        for level in chickens.LEVELS:
            assert chickens.bot(level, 0).choose(view) in view.legal
        assert chickens.hint(view, 0).move in view.legal


@settings(max_examples=300)
@given(damaged(VIEWS))
def test_a_damaged_view_is_refused_or_serves_every_bot_hint_and_review(data):
    try:
        view = chickens.View.from_dict(data)
    except DataError:
        return
    advise(view)
    chickens.review([view.last_round] if view.last_round else [])
    assert len(chickens.tell(view.history)) == len(view.history)
    ChickensScreen().table(view, ["Ann", "Bo"], 80)
    assert chickens.View.from_dict(view.to_dict()) == view


@settings(max_examples=200)
@given(damaged(RECORDS))
def test_a_damaged_record_is_refused_or_serves_every_bot_hint_review_and_replay(data):
    try:
        record = records.loads(json.dumps(data))
    except DataError:
        return
    assert records.loads(records.dumps(record)).to_dict() == record.to_dict()
    with suppress(DataError):
        _seals.check(record)
    assert Replays("id", record).lay_out(1, None)["steps"]
    replay(Terminal(), record, game=1, move=0, seat=None, at_once=True)
    view = record.play.view(record.play.turn)
    if record.game == "chickens":
        advise(view)
        assert len(chickens.review(record.play)) == len(record.play.rounds)
        return
    if record.play.game.over:
        assert cowbell.review(record.play.game, effort=0.001)
    if view.legal:
        for name in cowbell.BOTS:
            assert cowbell.bot(name, 0, rollouts=2).choose(view) in view.legal
        assert cowbell.hint(view, rollouts=2).move in view.legal


def test_views_and_rounds_built_by_hand_are_checked_too():
    view = OPEN.view(OPEN.turn)
    clash = chickens.Clue("SSHD", chickens.Answer(0, 0))
    for rows in (view.rows * 4, (*view.rows, clash)):
        with pytest.raises(DataError):
            chickens.hint(replace(view, rows=rows))
        with pytest.raises(DataError):
            chickens.review([replace(OPEN.rounds[0], rows=rows)])
