"""The `terminal-*` fixtures were saved by release 14f6f8d, from the commands and typing here."""

import json
import shutil
from pathlib import Path

import pytest

from cowcards import cowbell, records
from cowcards._runtime.tables.recorded import RecordedTable
from cowcards._runtime.tables.seeds import Seeds
from tests.cli.command import cowcards

FIXTURES = Path(__file__).parents[1] / "fixtures/format-1"
ANY_CARD = "1\n2\n3\n4\n5\n6\n7\n8\ndraw\ndone\n\n"
ANY_ROW = "random\nsshd\nhhdc\n"

# The name of the save to compare, the arguments, and what was typed.
MADE_BY = {
    "series": ("game", "cowbell --players Ann,easy,medium --games 3 --seed 0", ANY_CARD * 14),
    "cowbell-rematch": (
        "game-2",
        "cowbell --players Ann,easy --games 1 --seed 0",
        (ANY_CARD + "rematch\n") * 20,
    ),
    "chickens-rematch": (
        "game-2",
        "chickens --seed 4 --colours",
        "hint\nequal\n" + (ANY_ROW + "rematch\n") * 16,
    ),
}


def fixture(name):
    return FIXTURES / f"terminal-{name}.json"


@pytest.mark.parametrize("name", MADE_BY)
def test_a_seed_gives_the_deals_that_it_always_has(name, tmp_path):
    saved, arguments, typed = MADE_BY[name]
    cowcards("play", *arguments.split(), "--save", tmp_path / "game.json", typed=typed)
    made, kept = (
        json.loads(path.read_bytes()) for path in (tmp_path / f"{saved}.json", fixture(name))
    )
    if "games" in kept:  # COWBELL's bots have changed, and so have the moves and the reshuffles.
        made, kept = ([game["deck"] for game in each["games"]][:2] for each in (made, kept))
    assert made == kept


def test_a_save_from_the_middle_of_a_series_plays_on(tmp_path):
    before = records.load(file := shutil.copy(fixture("series"), tmp_path))
    first, second = before.play.games
    output = cowcards("play", "resume", file, typed=ANY_CARD * 3)
    after = records.load(file)
    assert "Game 2 of 3" in output
    assert (after.players, after.bots) == (before.players, before.bots)
    assert after.play.games[0].to_record() == first.to_record()
    assert after.play.games[1].moves[: len(second.moves)] == second.moves
    assert len(after.play.games[1].moves) > len(second.moves)


def test_a_saved_match_resumes_with_its_rules_and_its_look(tmp_path):
    before = records.load(file := shutil.copy(fixture("chickens-rematch"), tmp_path))
    output = cowcards("play", "resume", file, typed=ANY_ROW * 200)
    after = records.load(file)
    assert "four colours" in output
    assert (after.play.over, after.play.equal_rounds, after.notes) == (True, True, before.notes)
    assert after.play.moves[: len(before.play.moves)] == before.play.moves


def test_a_save_between_games_keeps_the_chips_and_deals_the_next(tmp_path):
    record = records.load(fixture("series"))
    series = cowbell.Series.from_game(record.play.games[0], 99)
    records.save(records.Record(series, ["", "Bo", "Daisy"]), file := tmp_path / "game.json")
    assert "Press Enter for game 2" in cowcards("play", "resume", file, typed="\n")
    after = records.load(file).play
    assert (len(after.games), after.length) == (2, 99)
    assert after.standing().chips == series.standing().chips


def test_a_series_that_begins_from_a_won_position_plays_on(tmp_path):
    won = cowbell.Game.from_position(records.load(fixture("series")).play.games[0].position())
    series = cowbell.Series.from_game(won, 3)
    records.save(records.Record(series, ["Ann", "Bo", "Cy"]), file := tmp_path / "game.json")
    assert "Press Enter for game 2" in cowcards("play", "resume", file, typed="\n")
    after = records.load(file).play
    assert (len(after.games), after.standing().chips) == (2, series.standing().chips)


@pytest.mark.parametrize("name", MADE_BY)
def test_a_table_taken_up_from_a_record_gives_the_same_record(name):
    record = records.load(fixture(name))
    live = RecordedTable(record, Seeds(), 0, hints=False)
    assert live.record.to_dict() == record.to_dict()
    assert live.table.names() == record.players
    assert live.table.turn == record.play.turn
