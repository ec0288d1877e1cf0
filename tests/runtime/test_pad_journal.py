"""Two devices write on one scorepad while they are apart."""

from contextlib import suppress
from itertools import count
from random import Random

from hypothesis import example, given, settings
from hypothesis import strategies as st

from cowcards._runtime.pads import journal
from cowcards._runtime.pads.pad import Pad
from cowcards._runtime.refusals import RefusalError
from cowcards._runtime.wire import pads as wire

SETUP = wire.NewPad(kind="cowbell", names=["Ann", "Bo"], games=5)
steps = count(1)


def put(index, cows):
    """A game is told apart by how many cows Bo was left with."""
    game = cows and wire.GameEntry(type="game", winner=0, hands=[0, 5 * cows])
    return wire.PutEntry(type="put", index=index, entry=game)


def written(facts, *edits):
    for edit in edits:
        step = next(steps)
        facts = [*facts, journal.edit("pad", str(step), journal.fold(facts), edit, step)]
    return facts


def pad_of(*games):
    return written([journal.start("pad", Pad(SETUP), 1, 0)], *map(put, count(), games))


def union(*devices):
    return list({fact.id: fact for facts in devices for fact in facts}.values())


def cows_in(entries):
    return [entry.hands[1] // 5 for entry in entries]


def games(facts):
    return cows_in(journal.fold(facts).pad.entries)


ACTS = st.tuples(
    st.sampled_from(["add", "add", "correct", "remove", "undo", "redo", "clear"]), st.integers(0, 4)
)


@settings(max_examples=60)
@example([("remove", 0), ("undo", 0)], [("add", 0), ("clear", 0), ("undo", 0)], Random(0))
@given(st.lists(ACTS, max_size=6), st.lists(ACTS, max_size=6), st.integers().map(Random))
def test_no_game_is_dropped_in_silence_and_order_does_not_matter(hers, his, chance):
    before, scores, devices = pad_of(1, 2), count(3), []
    for acts in (hers, his):
        facts = before
        for act, index in acts:
            edits = {
                "add": put(len(games(facts)), next(scores)),
                "correct": put(index, next(scores)),
                "remove": put(index, None),
                "undo": wire.Undo(type="undo"),
                "redo": wire.Redo(type="redo"),
                "clear": wire.Clear(type="clear"),
            }
            with suppress(RefusalError):
                facts = written(facts, edits[act])
        devices.append(facts)
    both = union(*devices)
    sheet, (first, second) = journal.fold(both), (set(games(facts)) for facts in devices)
    kept = cows_in(sheet.pad.entries)
    assert (first | second) - {1, 2} | (first & second) <= {*kept, *cows_in(sheet.set_aside)}
    assert len(set(kept)) == len(kept)
    chance.shuffle(both)
    assert journal.fold(both) == sheet


def test_a_correction_made_on_both_devices_is_made_once_and_two_alike_games_both_stand():
    before = pad_of(7, 7)
    assert games(union(*(written(before, put(0, None)) for _ in "12"))) == [7]
    assert games(union(*(written(before, put(2, 9)) for _ in "12"))) == [7, 7, 9, 9]


def test_of_two_different_corrections_the_later_is_shown_until_the_next_edit():
    before = pad_of(7)
    both = union(written(before, put(0, 8)), written(before, put(0, 9)))
    assert (games(both), cows_in(journal.fold(both).set_aside)) == ([8], [9])
    assert not journal.fold(written(both, put(1, 9))).set_aside
