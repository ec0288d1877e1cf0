"""The page's player code against the real runtime. `web/model/checks.mjs` says what must hold."""

import asyncio
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from cowcards._runtime.players import journal
from cowcards._runtime.tables import holding
from tests import seeding
from tests.model.runtimes import Runtimes
from tests.needs import need

WEB = Path(__file__).parents[2] / "web"
HISTORIES = int(os.environ.get("COWCARDS_TEST_HISTORIES") or 40)


@pytest.fixture
def run_histories(monkeypatch, tmp_path):
    """Gives the report of the first history that fails, or else nothing."""
    installed = shutil.which("node") and (WEB / "node_modules/fast-check").exists()
    need(installed, "The model test needs Node.js, and `npm --prefix web ci`.")

    def run(count, *, shrink):
        report = tmp_path / "report.txt"
        command = ["node", "model/run.mjs", seeding.SEED, str(count), str(int(shrink)), report]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        with subprocess.Popen(command, cwd=WEB, **pipes) as node:
            asyncio.run(Runtimes(node, monkeypatch).serve())
        assert node.returncode == 0
        return report.read_text("utf-8")

    return run


@pytest.mark.timeout(max(300, HISTORIES))
def test_every_history_keeps_the_players_whole(run_histories):
    if report := run_histories(HISTORIES, shrink=True):
        pytest.fail(report, pytrace=False)


def leave_seats_to_shut_out_devices(monkeypatch):
    monkeypatch.setattr(holding, "follow", lambda owners, change: None)


def save_name_and_face_together(monkeypatch):
    edits = journal.edits

    def both(facts, name, face, now):
        old = journal.person("", facts)
        return edits(facts, name or old.name, face or old.face, now)

    monkeypatch.setattr(journal, "edits", both)


@pytest.mark.parametrize(
    ("put_back", "complaint"),
    [
        (leave_seats_to_shut_out_devices, "was shown a hand that it must not have"),
        (save_name_and_face_together, "came later"),
    ],
)
def test_the_model_finds_a_fault_that_a_release_had(
    run_histories, monkeypatch, put_back, complaint
):
    put_back(monkeypatch)
    assert complaint in run_histories(500, shrink=False).partition("\n")[0]
