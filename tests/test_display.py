"""Games, matches and views print in a few lines, and draw themselves in a notebook."""

import random
import re
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from cowcards import chickens, cowbell

NOTEBOOK = Path(__file__).parents[1] / "examples/tournament.ipynb"


def shown(value):
    return str(value), repr(value), value._repr_html_()


@pytest.mark.parametrize("players", [2, 4])
def test_a_cowbell_view_shows_its_hand_and_a_game_prints_no_hidden_card(players):
    series, chance = cowbell.Series(players, 2, seed=players), random.Random(1)
    while not (game := series.game).over:
        view = game.view(game.turn)
        twin = cowbell.Game.from_view(view, seed=1)
        assert shown(twin.view(game.turn)) == shown(view)
        assert str(twin) == str(game)
        assert all(card in str(view) for card in view.hand)
        assert len(str(series).splitlines()) <= players + 4
        series.play(chance.choice(view.legal))
    assert f"seat {game.winner} has won" in str(series)


def test_a_notebook_draws_every_hand_of_a_game_and_only_one_of_a_view():
    game = cowbell.Game(3, seed=1)
    faces = [len(re.findall(r">[^<]+</span>", each._repr_html_())) for each in (game, game.view(1))]
    assert faces == [1 + 21, 1 + 7]


def test_only_the_setter_and_a_notebooks_match_show_the_hidden_row():
    matches = chickens.Match(), chickens.Match()
    for match, row in zip(matches, ("SHDH", "SDHD"), strict=True):
        assert "seat 0 to hide" in str(match)
        match.play(f"set {row}")
        match.play("guess SSCC")
    first, second = matches
    assert [shown(first.view(s)) == shown(second.view(s)) for s in (0, 1, None)] == [0, 1, 1]
    assert [a == b for a, b in zip(shown(first), shown(second), strict=True)] == [1, 1, 0]
    first.play("guess SHDH")
    assert "Points by seat: 0 and 1" in str(first)


def test_the_example_notebook_runs_and_draws(tmp_path):
    notebook = nbformat.read(NOTEBOOK, as_version=4)
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    assert [output.text for output in outputs if output.get("name") == "stderr"] == []
    assert sum("text/html" in output.get("data", ()) for output in outputs) == 7
