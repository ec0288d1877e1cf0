"""Other boards, fair matches and solo play in the terminal."""

import json
import shutil
from pathlib import Path

import pytest
from rich.console import Console
from typer.testing import CliRunner

from cowcards import _seals, chickens, records
from cowcards._cli.commands import app
from cowcards._hosts.terminal.chickens_screen import ChickensScreen
from cowcards._hosts.terminal.pencil import PencilNotes
from cowcards._runtime.tables import snapshots
from tests.chickens.playing import play_round
from tests.cli.command import terminal

FIXTURES = Path(__file__).parents[1] / "fixtures/boards"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.json"


def run(words, *more, typed="", status=0):
    arguments = [*words.split(), *map(str, more)]
    result = CliRunner().invoke(app, arguments, input=typed, env={"COLUMNS": "80"})
    assert result.exit_code == status, result.output
    return result.output


def test_what_was_stored_on_a_big_board_opens(file):
    record = records.load(FIXTURES / "record.json")
    assert (_seals.check(record), record.play.board, record.play.strict) == (
        *(1, chickens.Board(6, 8, 12), True),
    )
    assert "Bo found A L B M ♠ ♥ in 3 guesses." in run("replay --all", FIXTURES / "record.json")

    shutil.copy(FIXTURES / "terminal-save.json", file)
    assert "5 places, 8 suits, 12 guesses, no repeats" in run(
        "play resume", file, typed="\nmblac\n"
    )
    match = records.load(file).play
    assert (match.scores, match.equal_rounds, match.target) == ([1, 1], True, 3)

    table, _ = snapshots.replay("", json.loads((FIXTURES / "log.json").read_bytes()))
    assert (table.results[0].rules["equal_rounds"], table.game.match.equal_rounds) == (False, True)


@pytest.mark.parametrize("look", ["suits", "colours"])
def test_the_fullest_table_fits_80_by_24(look):
    match = chickens.Match(equal_rounds=True, board=chickens.Board(6, 8, 12), target=1)
    play_round(match, "ALBMSH", "ALBMSH")
    play_round(match, "ALBMSH", *["ALMBHS"] * 11)
    screen, view = ChickensScreen({"look": look}), match.view(0)
    screen.note_commands(view, list)["cross"].run("1 s")
    console = Console(width=80)
    with console.capture() as shown:
        console.print(screen.table(view, ["A" * 30, "B" * 30], 80))
    lines = shown.get().splitlines()
    assert len(lines) == 18, "six lines are left for the news and the prompt"
    assert lines[3].startswith("Guesses, which break a tie: ")
    assert lines[-1].startswith("Notes 1 " + {"suits": "♥♦♣ALBM", "colours": "OYGWTFI"}[look])


def test_pencil_notes_are_crossed_locked_and_erased(file):
    notes = "cross 2 hearts, d\ncross c\nlock ♠ 1\nlock 5 s\nlock 1\nerase 2 d\nerase\n"
    output = run("play chickens --save", file, typed=notes)
    assert [line for line in output.splitlines() if line.startswith(("Notes", "Name"))] == [
        "Notes 1 ♠♥♦♣  2 ♠♣  3 ♠♥♦♣  4 ♠♥♦♣",
        "Notes 1 ♠♥♦  2 ♠  3 ♠♥♦  4 ♠♥♦",
        "Notes 1 ♠  2 ♠  3 ♠♥♦  4 ♠♥♦",
        "Name one place, from 1 to 4.",
        "Name one place and one suit, as in: lock 2 H",
        "Notes 1 ♠  2 ♠♦  3 ♠♥♦  4 ♠♥♦",
    ]


def test_without_repeats_a_suit_is_locked_in_one_place():
    notes = PencilNotes(chickens.Board(3, 4, repeats=False))
    notes.lock("1 s")
    notes.lock("3 s")
    assert notes.places == ["SHDC", "SHDC", "S"]


def test_a_loser_who_was_a_round_short_is_offered_a_fair_rematch(file):
    typed = "\nshdh\n\ncccc\nshdc\nshdh\nfair\n"
    output = run(
        "play chickens --players Ann,Bo --seed 1 --target 1 --strict --save", file, typed=typed
    )
    assert "breaks answer 1" in output
    assert "Ann had one round fewer in which to score.\n\nType fair for a fair rematch" in output
    rematch = records.load(file.with_stem("game-2")).play
    assert (rematch.equal_rounds, rematch.strict, rematch.target) == (True, True, 1)


def test_the_choice_of_match_is_remembered_for_people_but_not_for_scripts(data_folder, file):
    data_folder.mkdir(parents=True, exist_ok=True)
    choice = Path(shutil.copy(FIXTURES / "chickens-choice.json", data_folder))
    assert "first to 5 ─" in run("play chickens --save", file)
    child = terminal("play", "chickens", "--pause", 0)
    child.expect("As printed.*Fair match.*Short match.*to 3, equal rounds.*Guess 1:")
    child.sendline("printed")
    child.expect("As printed: first to 5.")
    child.close()
    assert json.loads(choice.read_bytes()) == {"fair": False, "short": False}


def test_solo_play_goes_from_row_to_row_against_par(file):
    run("play chickens --solo --seed 1 --save", file)
    hidden = records.load(file).play.view(1).hidden
    output = run("play resume", file, typed=f"{hidden}\nreview\n\n")
    assert "Rows found: 1 of 1, 2.5 under par." in output
    assert "Found in 1 guess" in output
    assert "Row 2 · par 3.5" in output


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--places 7", "places: Expected a whole number from 3 to 6"),
        ("--places 5 --no-repeats", "5 places need at least 5 suits"),
        ("--board huge", "Choose from printed, little, classic, big, giant"),
        ("--target 0", "target: Expected a whole number from 1 to 99"),
        ("--short --target 2", "not both"),
        ("--solo --fair", "Solo play is against par"),
        ("--solo --players Ann,Bo", "one name"),
    ],
)
def test_impossible_flags_are_refused(flags, cause):
    assert cause in run(f"play chickens {flags}", status=2)


@pytest.mark.parametrize("look", [[], ["--colours"]])
@pytest.mark.parametrize(
    "board", ["--board little", "--board giant", "--places 5 --suits 5 --no-repeats"]
)
def test_the_helps_example_is_a_guess_that_a_bot_on_that_board_answers(board, look, file):
    command = f"play chickens --seed 1 {board}"
    shown = run(command, *look, "--save", file.with_stem("help"), typed="help\nhint\nquit\n")
    example = next(line.split()[0] for line in shown.splitlines() if "a row, by initial" in line)
    assert "Hint: Guess" in shown
    assert "You guessed" in run(command, *look, "--save", file, typed=f"{example}\nquit\n")
