"""Terminal play, through the real command."""

import os
import re
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
import typer
from rich.console import Console

from cowcards import chickens, cowbell, records
from cowcards._cli.players import read_players
from cowcards._hosts.terminal.chickens_screen import ChickensScreen
from cowcards._hosts.terminal.cowbell_typing import read_move
from cowcards._hosts.terminal.solving import read_clues
from cowcards._hosts.terminal.terminal import Terminal
from cowcards.chickens import Board
from tests.chickens.playing import rounds_taking, staged
from tests.cli.command import cowcards, play_cowbell, terminal
from tests.cowbell.tables import ALL_CARDS, play, table


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.json"


def test_a_review_at_a_keyboard_explains_a_moment_and_judges_another_try(file):
    hands = "magnet-barn mad-cow-barn cowbell", "magnet-barn cat-cow-barn sea-cow-barn"
    game = play(
        table(*hands, turn=1), "magnet-barn", "sea-cow-barn", "mad-cow-barn", "cat-cow-barn"
    )
    records.save(records.Record(cowbell.Series.from_game(game), ["Ada", "Bo"]), file)
    child = terminal("review", file, "--as", "Ada")
    for shown, typed in (
        ("Too few choices.*Move 3, a mistake.*to go on:", "7"),
        ("Type 1, why or all", "1"),
        ("Find the best move", "mad"),
        ("Not quite. That is the move that was made", "magnet"),
        ("Well found!.*to go on:", "why 1"),
        ("← played.*medium", "all"),
        ("The COWBELL: ", "quit"),
    ):
        child.expect(shown)
        child.sendline(typed)
    assert "Traceback" not in child.read()


def test_a_whole_series_at_a_terminal_then_its_replay_and_review(file):
    child = terminal("play", "cowbell", "--games", 2, "--seed", 3, "--pause", 0, "--save", file)
    play_cowbell(child)
    assert "Champion" in child.before
    child.sendline("quit")
    child.expect("cowcards replay")
    assert records.load(file).play.over
    assert cowcards("replay", file, "--all").count("rang the COWBELL to win!") == 2
    assert "Move 1 of" in cowcards("replay", file, typed="\nas daisy\nback\nnonsense\nquit\n")
    assert "The COWBELL: " in cowcards("review", file, "--game", 1)


def test_a_whole_match_through_a_pipe_with_no_colour(file):
    output = cowcards(
        *("play", "chickens", "--seed", 1, "--save", file),
        typed="help\nrules\nhint\nxyz\n" + "♠️, ♥️ D c\n" * 60,
        env=os.environ | {"NO_COLOR": "1", "COLUMNS": "80"},
    )
    match = records.load(file).play
    assert (match.over, match.rounds[0].guesser, match.rounds[0].rows[0].guess) == (True, 0, "SHDC")
    assert "\x1b" not in output
    assert max(len(line) for line in output.splitlines() if str(file) not in line) <= 80
    reviewed = cowcards("review", file)
    assert all(part in reviewed for part in ("repeats guess 1.", "% accuracy", "were possible"))


def test_a_rematch_swaps_who_guesses_first(file):
    cowcards("play", "chickens", "--seed", 1, "--save", file, typed="ssss\n" * 60 + "rematch\n")
    assert [records.load(f).play.first_setter for f in (file, file.with_stem("game-2"))] == [1, 0]


def test_ctrl_c_and_end_of_input_leave_a_game_that_resumes(data_folder):
    child = terminal("play", "chickens", "--pause", 0, "--seed", 1)
    child.expect("Guess 1:")
    child.sendline("sshd")
    child.expect("Guess 2:")
    child.sendintr()
    assert "Traceback" not in child.read()
    assert child.wait() == 130
    assert "Guess 3:" in cowcards("play", "resume", typed="hhhh\n")
    (saved,) = (data_folder / "games").iterdir()
    assert len(records.load(saved).play.moves) == 3


def test_people_at_one_keyboard_hand_over_and_type_the_row_unseen(file):
    child = terminal("play", "chickens", "--players", "Ann,Bo", "--save", file)
    child.expect("nobody else is looking:")
    child.sendline()
    child.expect("or random:")
    child.sendline("cdcd")
    child.expect("nobody else is looking:")
    shown = child.before
    child.sendline()
    child.expect("Guess 1:")
    child.close()
    assert "cdcd" not in (shown + child.before).lower()
    assert "\x1b[2J" in shown
    assert str(records.load(file).play.moves[0]) == "set CDCD"


def test_thirty_cards_fit_the_screen_and_names_stay_text(file):
    game = table(" ".join(ALL_CARDS[5:35]), "cowbell sea-cow-sky", "cat-cow-sky", "mad-cow-sky")
    names = ["Me", "[bold]x[/]", "\x1b[2Jy", ":cow:"]
    records.save(records.Record(cowbell.Series.from_game(game), names, [None, *["easy"] * 3]), file)
    output = cowcards("play", "resume", file, env=os.environ | {"COLUMNS": "80"})
    screen = output[output.index("COWBELL · ") : output.index("Play a card:")]
    assert len(screen.splitlines()) < 24
    assert set(re.findall(r"\d+", screen)) >= set(map(str, range(1, 31)))
    assert all(name in screen for name in ("[bold]x[/]", "\\x1b[2Jy", ":cow:"))


@pytest.mark.parametrize(
    "typed", ["2", " MAD ", "mad, barn", "play mad-cow-barn", "Mad Cow (barn)", "barn mad", "２"]
)
def test_a_card_goes_by_its_number_or_any_clear_part_of_its_name(typed):
    view = table("cat-cow-barn mad-cow-barn mad-cow-sky", "sea-cow-sky").view(0)
    assert str(read_move(typed, view)) == "play mad-cow-barn"


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("cow", "Which one"), ("9", "3 cards"), ("3", "doesn't match"), ("draw", "can't draw")],
)
def test_anything_else_is_asked_again_with_a_reason(typed, reason):
    view = table("cat-cow-barn mad-cow-barn mad-cow-sky", "sea-cow-sky").view(0)
    with pytest.raises(ValueError, match=reason):
        read_move(typed, view)


def test_an_unfinished_game_replays_without_its_hidden_cards(file):
    game = table("cat-cow-barn mad-cow-barn", "sea-cow-sky")
    records.save(records.Record(cowbell.Series.from_game(game), ["A", "B"]), file)
    assert "Sea Cow" not in cowcards("replay", file, "--as", "B") + cowcards("review", file)


def test_a_terminal_joins_a_table_and_plays_a_bot_to_the_end(server):
    table = server.table("cowbell", "human", "easy", pace="instant")
    child = terminal("join", server.local_url + table.path, "--name", "Tess")
    play_cowbell(child)
    child.close()
    state = table.state()
    assert (state["status"], state["seats"][0]["name"]) == ("finished", "Tess")


def test_solve_takes_any_spelling_and_names_the_mistaken_row():
    assert "46 rows" in cowcards("solve", "♠️", "s,", "H", "diamonds=1,1")
    assert "guess 1 or 2" in cowcards("solve", "SSHD=1,1", "SSHD=2,0", status=1)
    assert "Three reds" in cowcards("solve", "SSHD=3,1", status=2)
    assert "(206 over 64 rows)" in cowcards("solve", "--places", 3)
    unproved = cowcards("solve", "--board", "big", "SSHHD=1,1")
    assert "The solver's guess" in unproved
    assert "Best" not in unproved


@pytest.mark.parametrize(
    "clue",
    [
        "SSHD=1,1\xa0",
        "\u200eSSHD\u202f=\u200b1,\u20091\u2060",
        "ＳＳＨＤ＝１，１。",
        "“♠️♠️♥️♦️”: (1️⃣, 1️⃣)",
    ],
)
def test_a_pasted_clue_is_read_as_it_looks(clue):
    assert read_clues([clue], Board()) == [("SSHD", (1, 1))]
    assert str(chickens.parse_move("\xa0ｇｕｅｓｓ\u3000SS\xadHD\u200e")) == "guess SSHD"


def test_players_are_told_from_bots(capsys):
    assert read_players("Hardy，Expert,expert:500\xa0,Bo:)", "cowbell")[1] == [
        *(None, "expert", "expert:500", None)
    ]
    for game, entry, cause in [
        ("cowbell", "Expret", "the bot expert"),
        ("cowbell", "hrad", "the bot hard"),
        ("cowbell", "expert:lots", "rollouts"),
        ("cowbell", "expert 500", "no bot called"),
        ("cowbell", "gone.py:Mine", "no file"),
        ("chickens", "expert:500", "make no rollouts"),
        ("chickens", "greedy", "no bot called"),
    ]:
        with pytest.raises(typer.Exit):
            read_players(f"Ann,{entry}", game)
        assert cause in capsys.readouterr().err


def test_a_bot_from_a_file_plays_and_runs_again_only_when_the_player_agrees(tmp_path, file):
    source = "print('LOADED')\nclass Mine:\n    def choose(self, view): return view.legal[0]"
    (tmp_path / "bot.py").write_text(source)
    options = "--players", "Ann,bot.py:Mine,expert:5", "--seed", 1, "--save", file
    cowcards("play", "cowbell", *options, cwd=tmp_path)
    assert records.load(file).bots == [None, f"{tmp_path.resolve() / 'bot.py'}:Mine", "expert:5"]
    assert "LOADED" not in cowcards("play", "resume", file, typed="\n", status=1)
    every_answer = "\n".join("1234567") + "\n\n"
    assert "LOADED" in cowcards("play", "resume", file, typed="yes\n" + every_answer * 3)
    assert sum(len(game.moves) for game in records.load(file).play.games) > 3


def test_a_repeated_guess_is_played_only_when_typed_again(file):
    records.save(records.Record(staged("SHDH", "CCCC"), "AB", ["easy", None]), file)
    child = terminal("play", "resume", file)
    child.expect("Guess 2:")
    child.sendline("cccc")
    child.expect("That was guess 1, and it got nothing.*Guess 2:")
    child.sendline("cccc")
    child.expect("Guess 3:")
    child.close()


@pytest.mark.parametrize(("rounds", "why"), [(8, ""), (9, "still owed"), (10, "was level")])
def test_with_equal_rounds_the_table_says_why_play_goes_on(rounds, why):
    view = rounds_taking(chickens.Match(equal_rounds=True), *[2] * rounds).view(0)
    console = Console(width=200)
    with console.capture() as shown:
        console.print(ChickensScreen().table(view, "AB", 200))
    assert re.findall("still owed|was level", shown.get()) == ([why] if why else [])
    assert "first to" not in shown.get()


def test_stray_keys_and_the_up_key_show_nobody_anothers_cards(file):
    game = table("cat-cow-barn mad-cow-barn mad-cow-sky", "sea-cow-sky sea-cow-barn")
    records.save(records.Record(cowbell.Series.from_game(game), ["Ann", "Bo"]), file)
    child = terminal("play", "resume", file)
    child.expect("nobody else is looking:")
    child.sendline()
    child.expect("Play a card:")
    child.sendline("mad sky")
    child.expect("Play a card:")
    child.send("cat\n\n")
    child.expect("nobody else is looking:")
    child.send("\x1b[A\x1b[Ax\n")
    child.expect("Press Enter alone")
    child.close()
    assert not re.search("mad sky|Sea Cow", child.before)


def test_on_windows_a_half_typed_line_is_not_waited_for(monkeypatch):
    keys = list("mx\bo\xe0H")
    keyboard = SimpleNamespace(kbhit=lambda: bool(keys), getwch=lambda: keys.pop(0))
    monkeypatch.setitem(sys.modules, "msvcrt", keyboard)
    monkeypatch.setattr("cowcards._hosts.terminal.terminal._WINDOWS", True)
    screen = Terminal()
    screen.live = True
    assert screen.typed_ahead() == ""
    keys += "o\r"
    assert screen.typed_ahead() == "moo"


def test_a_stored_save_keeps_its_helping_hand(file):
    stored = Path(__file__).parents[1] / "fixtures/undo/terminal-save.json"
    Path(file).write_bytes(stored.read_bytes())
    assert "Helping hand: Draw." in cowcards("play", "resume", file, typed="quit\n")


def test_undo_reaches_moves_from_before_a_resume_and_the_helping_hand_stays(file):
    start = "play", "chickens", "--solo", "--seed", "1", "--pause", "0", "--save", file
    first = cowcards(*start, "--helping-hand", "1", typed="ssss\nhhhh\ndddd\nundo\nquit\n")
    assert "took a move back" in first
    guesses = lambda: [move.row for move in records.load(file).play.moves[1:]]  # noqa: E731
    assert guesses() == ["SSSS", "HHHH"]
    again = cowcards("play", "resume", file, typed="undo\nundo\nundo\ncccc\nquit\n")
    assert "no move to take back" in again
    assert "Helping hand: " in again
    assert guesses() == ["CCCC"]
