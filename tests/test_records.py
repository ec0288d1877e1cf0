import copy
import json
import os
import pickle
from collections import Counter
from dataclasses import replace

import httpx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cowcards import DataError, _seals, chickens, cowbell, records
from cowcards.cowbell._shuffle import shuffled
from tests.cli.command import cowcards
from tests.cowbell.tables import random_steps

*_, GAME = (g for g in random_steps(5, 2, cowbell.Rules(free_draw=True), most=300))
OPENING = "salt:5"
SEALS = [{"commitment": _seals.commitment_to(OPENING), "opening": OPENING}]
RECORD = records.Record(cowbell.Series.from_game(GAME), ["Zoë", "Bo"], seals=SEALS)
TEXT = records.dumps(RECORD)


def edited(change):
    data = json.loads(TEXT)
    change(data, data["games"][0])
    return json.dumps(data)


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.replace("\n", "\r\n").encode(),
        json.dumps(json.loads(TEXT), indent="\t", sort_keys=True).encode(),
    ],
    ids=["bom", "utf-16", "crlf", "reordered"],
)
def test_a_record_that_went_through_an_editor_loads(data):
    assert records.dumps(records.loads(data)) == TEXT


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        (TEXT[:500], r"line \d+, column \d+: The record is cut short"),
        ("[" * 100_000, "nests at most 16"),
        (" " * 2_000_001, "at most 2,000,000 bytes"),
        ('{"format": "other"}', "not a cowcards record"),
        (edited(lambda data, _: data.update(version=2)), "Upgrade cowcards"),
        (
            edited(lambda _, game: game["moves"].insert(3, "moo")),
            r"games\[0\]\.moves\[3\]: .*not a",
        ),
        (edited(lambda _, game: game["deck"].pop()), r"games\[0\]\.deck: .*Missing"),
        (edited(lambda _, game: game["reshuffles"][0].pop()), r"reshuffles\[0\]: .*Missing"),
    ],
    ids=range(9),
)
def test_a_damaged_record_is_refused_with_the_place_and_the_cause(text, message):
    with pytest.raises(DataError, match=message):
        records.loads(text)


@given(st.integers(0, 2000), st.integers(0, 12), st.binary(max_size=4) | st.just(b"null"))
def test_no_damage_gets_past_the_reader_as_anything_but_a_refusal(start, length, junk):
    data = TEXT.encode()
    try:
        record = records.loads(data[:start] + junk + data[start + length :])
    except DataError:
        return
    assert records.loads(records.dumps(record)).to_dict() == record.to_dict()


def test_a_failed_save_leaves_the_old_record_whole(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    records.save(RECORD, tmp_path / "game.json")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        records.save(records.Record(cowbell.Series(), "AB"), tmp_path / "game.json")
    assert [file.read_text(encoding="utf-8") for file in tmp_path.iterdir()] == [TEXT]


@pytest.mark.parametrize(
    ("change", "verdict"),
    [
        (lambda data, game: None, "match the record's seals"),
        (lambda data, game: data["seals"][0].update(opening="salt:6"), "does not match"),
        (
            lambda data, game: game.update(moves=[], reshuffles=[], deck=game["deck"][::-1]),
            "The deal",
        ),
    ],
)
def test_replay_checks_the_seals(tmp_path, change, verdict):
    (tmp_path / "game.json").write_text(edited(change))
    status = int("record's seals" not in verdict)
    assert verdict in cowcards("replay", tmp_path / "game.json", typed="quit\n", status=status)


def test_a_seal_covers_the_reshuffles():
    game = cowbell.Game(2, 5, GAME.rules)
    for move in GAME.moves:
        stacked = game.reshuffles_on(move)
        game.play(move, reshuffle=sorted(game.view(None).pile[:-1]))
        if stacked:
            break
    with pytest.raises(DataError, match="Reshuffle 1"):
        _seals.check(records.Record(cowbell.Series.from_game(game), "AB", seals=SEALS))


def chi_squared(counts, cells):
    expected = counts.total() / cells
    return sum(count**2 for count in counts.values()) / expected - counts.total()


def test_the_shuffle_has_no_bias():
    """Each bound is about four standard deviations either side of its mean."""
    places = Counter(
        pair for n in range(6000) for pair in enumerate(shuffled(range(57), str(n), 0))
    )
    assert 2870 < chi_squared(places, 57 * 57) < 3515
    orders = Counter(tuple(shuffled("abcde", "secret", n)) for n in range(24_000))
    assert 62 < chi_squared(orders, 120) < 185


def test_a_record_too_large_to_indent_is_written_packed(tmp_path, server):
    data = RECORD.to_dict() | {"notes": {f"{number:x}": "" for number in range(170_000)}}
    packed = json.dumps(data, separators=(",", ":")).encode()
    records.save(records.loads(packed), tmp_path / "big.json")
    assert records.load(tmp_path / "big.json").to_dict() == data
    kept = httpx.post(
        f"{server.local_url}/api/replays", content=packed, trust_env=False, timeout=60
    )
    assert server.api(f"/replays/{kept.json()['id']}")["players"] == ["Zoë", "Bo"]


def test_a_record_that_is_too_large_as_utf8_is_not_accepted_as_utf16():
    text = json.dumps(RECORD.to_dict() | {"notes": {"a": "牛" * 700_000}}, ensure_ascii=False)
    with pytest.raises(DataError, match="at most 2,000,000"):
        records.loads(text.encode("utf-16"))


@pytest.mark.parametrize(
    "change",
    [
        {"players": ["A" * 201, "Bo"]},
        {"players": [None, "Bo"]},
        {"notes": {"round": 3}},
        {"notes": {"long": "x" * records.MOST_BYTES}},
        {"seals": [{"opening": "a"}]},
    ],
    ids=range(5),
)
def test_save_refuses_what_load_would(tmp_path, change):
    with pytest.raises(DataError):
        records.save(replace(RECORD, **change), tmp_path / "game.json")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("play", [cowbell.Series(seed=1), chickens.Match()])
@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))]
)
def test_a_copy_of_a_record_shares_nothing(play, clone):
    record = records.Record(play, ["Ann", "Bo"])
    before, twin = record.to_dict(), clone(record)
    assert twin.to_dict() == before
    twin.play.play(play.view(play.turn).legal[0])
    twin.players[0] = "Cy"
    assert record.to_dict() == before


def test_a_single_game_is_saved_as_a_series_of_one(tmp_path):
    game = cowbell.Game(3, seed=1)
    game.play(game.legal_moves()[0])
    records.save(records.Record(game, ["Ann", "Bo", "Cy"]), tmp_path / "game.json")
    series = records.load(tmp_path / "game.json").play
    assert (series.length, series.game.position()) == (1, game.position())
    with pytest.raises(DataError, match="not View"):
        records.Record(game.view(0), ["Ann", "Bo", "Cy"])
    with pytest.raises(DataError, match=r"records\.Record\(game, names\)"):
        records.save(game, tmp_path / "game.json")
