"""`cowcards players` and `cowcards restore`, beside a real server."""

import json
import sqlite3
from contextlib import closing
from urllib.error import HTTPError

import pytest
from typer.testing import CliRunner

from benchmarks.servers import ServerProcess
from cowcards._cli.commands import app
from cowcards._storage.sole_server import sole_server
from tests.server.people import group_of, people, short_match, table_of
from tests.server.sites import running
from tests.serving import Server


class ServerOnRealTime(Server):
    """A link's ten minutes need the server and the command to have the same clock."""

    program = ServerProcess.program


def cowcards(*arguments, database, status=0, typed=None):
    done = CliRunner().invoke(app, [*map(str, arguments), "--database", str(database)], typed)
    assert done.exit_code == status, (done.output, done.exception)
    return done.stderr if status else done.stdout


def listed(database):
    return {
        each["name"]: each
        for each in json.loads(cowcards("players", "list", "--json", database=database))
    }


def test_the_players_commands_take_effect_in_a_running_server(database, tmp_path):
    def players(*arguments, **options):
        return cowcards("players", *arguments, database=database, **options)

    with ServerOnRealTime(tmp_path, database=database) as server:
        ann, bo = (server.api("/players", {"name": name}) for name in ("Ann", "Rude"))
        server.api("/groups", {"name": "Class 4"}, ann["token"])
        table = server.table("cowbell", "human", "human")
        for who in (ann, bo):
            server.api(table.route("/seats"), {"player": who["token"]})

        def names():
            return [seat["name"] for seat in table.state()["seats"]]

        assert listed(database)["Ann"]["groups"][0]["name"] == "Class 4"
        assert f"{ann['id']}  20" in players("list")
        assert "No player has the id" in players("rename", "Rude", "Bo", status=2)
        players("rename", bo["id"], " ", status=2)
        players("rename", bo["id"], "Bo")
        assert names() == ["Ann", "Bo"]

        start, _, secret = players("link", bo["id"]).strip().partition("/me#link=")
        assert start == server.local_url
        arrived = server.api("/device/link", {"secret": secret})
        own = server.api(f"/players/{bo['id']}/data", token=arrived["token"])
        assert json.loads(players("export", bo["id"]))["facts"] == own["facts"]

        players("erase", bo["id"], typed="no\n", status=2)
        players("erase", bo["id"], typed="yes\n")
        assert names() == ["Ann", "Former player"]
        with pytest.raises(HTTPError, match="401"):
            server.api(f"/players/{bo['id']}", token=bo["token"])
        assert "Created a new, empty database" in server.log.read_text()


def test_with_no_server_erasing_still_takes_the_name_out_of_the_file(tmp_path):
    file = tmp_path / "tables.db"
    assert "no cowcards database" in cowcards("players", "list", database=file, status=2)
    with running(str(file)) as api:
        ann, gone = people(api, "Ann", "Zebedee")
        table_of(api, ann, gone)
        ann.api(f"{group_of(ann, gone)}/members/{gone.id}/edits", {"name": "Zebedee B"})
    cowcards("players", "erase", gone.id, "--yes", database=file)
    assert not any(b"Zebedee" in each.read_bytes() for each in tmp_path.iterdir() if each.is_file())


def test_another_programs_database_is_refused_and_left_alone(tmp_path):
    other = tmp_path / "other.db"
    with closing(sqlite3.connect(other)) as db:
        db.execute("CREATE TABLE recipes (name)")
    before = other.read_bytes()
    assert "no cowcards" in cowcards("players", "list", database=other, status=2)
    assert "no cowcards" in cowcards("restore", other, database=tmp_path / "t.db", status=2)
    assert other.read_bytes() == before


def test_a_restore_replaces_the_database_and_keeps_the_old_one_with_its_log(tmp_path):
    live, file, backup = (tmp_path / name for name in ("live.db", "tables.db", "backup.db"))
    with running(str(live)) as api:
        people(api, "Ann")
        assert str(live) in cowcards("backup", backup, database=live)
        people(api, "Bo")
        for suffix in ("", "-wal"):  # these are the files that a crash leaves
            (tmp_path / f"tables.db{suffix}").write_bytes(
                (tmp_path / f"live.db{suffix}").read_bytes()
            )

    junk, newer = tmp_path / "junk.db", tmp_path / "newer.db"
    junk.write_text("Not a database. " * 100)
    newer.write_bytes(backup.read_bytes())
    with closing(sqlite3.connect(newer)) as db, db:
        db.execute("UPDATE alembic_version SET version_num = '9999'")
    for bad in (junk, newer, file, tmp_path / "missing.db"):
        cowcards("restore", bad, "--yes", database=file, status=2)
    cowcards("restore", backup, database=file, status=2, typed="")
    with sole_server(file, "http://127.0.0.1:2697"):
        assert "Stop its server" in cowcards("restore", backup, "--yes", database=file, status=2)

    cowcards("restore", backup, "--yes", database=file)
    (kept,) = tmp_path.glob("tables-replaced-*.db")
    assert [set(listed(each)) for each in (file, kept)] == [{"Ann"}, {"Ann", "Bo"}]


def test_a_restore_brings_back_no_deleted_player_and_no_lost_phone(tmp_path):
    file, backup = tmp_path / "tables.db", tmp_path / "backup.db"
    with running(str(file)) as api:
        gone, lost = people(api, "Marigold", "Bo")
        table, laptop = short_match(api, gone, lost), lost.on_another_device()
        cowcards("backup", backup, database=file)
        assert gone.delete(gone.route()) == 204
        laptop.shut_out(lost)

    cowcards("restore", backup, "--yes", database=file)
    with running(str(file)) as api:
        gone.server = lost.server = laptop.server = table.server = api
        assert [each.exchange()["status"] for each in (gone, lost)] == ["deleted", "shut_out"]
        assert laptop.record()[0] == 1
        assert "Marigold" not in str(table.state())
