"""A long table loads from a snapshot, which is only a cache of its log."""

import sqlite3
from contextlib import closing

import pytest

from cowcards._runtime.tables import entries, snapshots
from tests.server.sites import finish_game, running


@pytest.fixture
def long_table(tmp_path, monkeypatch):
    """Its third match has just begun."""
    monkeypatch.setattr(snapshots, "ENTRIES_APART", 10)
    with running(str(tmp_path / "t.db")) as api:
        table = api.table("chickens", "Ann", "Bo")
        for _ in range(2):
            finish_game(table)
            for seat in (0, 1):
                table.command(seat, "rematch")
        table.play("set SHDC")
        api.wait(0)
        table.before = table.state(0), api.api(table.route("/results"))
    return table


def entries_applied_to_load(table, path, monkeypatch):
    applied, apply = [], entries.apply
    with monkeypatch.context() as patch, running(str(path)) as api:
        patch.setattr(entries, "apply", lambda *given: applied.append(apply(*given)))
        table.server = api
        assert (table.state(0), api.api(table.route("/results"))) == table.before
    return len(applied)


def test_only_the_entries_since_the_last_deal_are_replayed(long_table, tmp_path, monkeypatch):
    assert entries_applied_to_load(long_table, tmp_path / "t.db", monkeypatch) == 1


@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM documents",
        "UPDATE documents SET body = 'not JSON'",
        "UPDATE documents SET body = json_set(body, '$.format', 'another')",
        "UPDATE documents SET body = json_remove(body, '$.table.seats')",
        "UPDATE documents SET body = json_set(body, '$.table.updated', 5)",
        "UPDATE documents SET body = json_set(body, '$.table.version', 5000)",
    ],
)
def test_a_snapshot_that_does_not_fit_is_made_again(long_table, tmp_path, monkeypatch, damage):
    with closing(sqlite3.connect(tmp_path / "t.db")) as database, database:
        database.execute(f"{damage} WHERE kind = 'snapshot'")
    assert entries_applied_to_load(long_table, tmp_path / "t.db", monkeypatch) > 40
    assert entries_applied_to_load(long_table, tmp_path / "t.db", monkeypatch) == 1
