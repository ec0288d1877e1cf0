"""One suite for both databases."""

import asyncio
import shutil
from contextlib import contextmanager
from functools import partial

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from typer.testing import CliRunner

from benchmarks import servers
from cowcards._cli.commands import app
from cowcards._storage import connect, schema, upkeep
from cowcards._storage.errors import OpenError, RaceError
from cowcards._storage.logs import Append
from tests.needs import need
from tests.server.sites import NOON, finish_game, running


@contextmanager
def transaction(database):
    engine = connect.open_engine(database)
    with engine.begin() as connection:
        yield connection
    engine.dispose()


def cowcards(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


def test_the_migrations_give_the_schema(database):
    with transaction(database) as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_of_two_writers_of_one_version_one_wins_and_the_rest_of_the_commit_stands(start, database):
    api = start(database)
    logs = api.services.tables.logs

    async def race():
        appends = [Append(name, 0, [{"n": n}, {"n": n}]) for n, name in enumerate("abac")]
        outcomes = await asyncio.gather(*map(logs.append, appends), return_exceptions=True)
        return list(map(type, outcomes)), [await logs.read(name) for name in "abc"]

    outcomes, read = api.client.portal.call(race)
    assert outcomes == [type(None), type(None), RaceError, type(None)]
    assert read == [[{"n": n}] * 2 for n in (0, 1, 3)]


def test_seats_bots_and_clocks_carry_on_after_a_restart(database):
    with running(database) as api:
        bots = api.table("cowbell", "easy", "easy", pace="slow")
        timed = api.table("chickens", "Zoë 🐄", "Bo", clock=30, pace="instant")
        versions = [table.state()["version"] for table in (bots, timed)]
    with running(database, now=NOON + 60) as api:
        api.wait(1)
        bots.server = timed.server = api
        assert bots.state()["version"] > versions[0]
        assert not timed.state(0)["view"]["hidden"]
        api.wait(30)
        assert timed.state(0)["view"]["hidden"]
        assert timed.state(0)["seats"][0]["name"] == "Zoë 🐄"


def test_a_locked_database_refuses_the_move_and_play_resumes(start, database, monkeypatch):
    monkeypatch.setattr(connect, "LOCK_WAIT_SECONDS", 0.1)
    api = start(database)
    table = api.table("chickens", "Ann", "Bo")
    before = table.state(0)
    move = (table.route("/moves"), {"version": before["version"], "move": "set SSSS"})
    with transaction(database) as connection:
        lock = "BEGIN IMMEDIATE" if "sqlite" in database else "LOCK entries IN EXCLUSIVE MODE"
        connection.exec_driver_sql(lock)
        status, detail = api.refusal(*move, table.tokens[0])
        assert (status, "locked" in detail) == (503, True)
        assert table.state(0) == before
    assert api.api(*move, table.tokens[0])["view"]["hidden"] == "SSSS"


def test_a_full_database_refuses_moves_and_holds_bots_until_there_is_room(api):
    def limit_pages(pages):
        engine = api.services.database.engine
        sa.event.listen(
            engine, "begin", lambda c: c.exec_driver_sql(f"PRAGMA max_page_count={pages}")
        )

    table, bots = api.table("chickens", "Ann", "Bo"), api.table("chickens", "easy", "easy")
    limit_pages(1)
    for _ in range(100):
        before = table.state(0)
        move = {"version": before["version"], "move": f"{before['view']['phase']} SSSS"}
        move["move"] = move["move"].replace("guess S", "guess C")
        answer = api.call(table.route("/moves"), move, table.tokens[before["view"]["turn"]])
        if not answer.is_success:
            break
    assert (answer.status_code, "disk is full" in answer.json()["detail"]) == (503, True)
    assert table.state(0) == before
    for _ in range(60):
        api.wait(1)
    assert bots.state()["status"] == "playing"
    held = bots.state()["version"]
    limit_pages(100_000)
    table.play(move["move"])
    api.wait(1)
    assert bots.state()["version"] > held


def test_a_lost_connection_refuses_the_move_and_play_resumes(start, postgres):
    api = start(postgres.new_database())
    table = api.table("chickens", "Ann", "Bo")
    before = table.state(0)
    move = (table.route("/moves"), {"version": before["version"], "move": "set SSSS"})
    postgres.stop()
    try:
        assert api.refusal(*move, table.tokens[0])[0] == 503
        assert [api.client.get(path).status_code for path in ("/healthz", "/readyz")] == [200, 503]
    finally:
        postgres.start()
    assert table.state(0) == before
    assert api.api(*move, table.tokens[0])["view"]["hidden"] == "SSSS"


@pytest.mark.parametrize("body", ["{", '{"type": "move", "at": 1, "move": "play moo"}'])
def test_one_damaged_table_does_not_stop_the_others(database, body):
    with running(database) as api:
        bad, good = (api.table("cowbell", "easy", "easy") for _ in "12")
    with transaction(database) as connection:
        connection.execute(schema.entries.insert().values(table_id=bad.id, version=3, body=body))
    with running(database, now=NOON + 60) as api:
        api.wait(1)
        assert "damaged" in api.refusal(bad.route())[1]
        assert api.api(good.route())["version"] > 2


def test_a_database_from_a_newer_release_is_refused_untouched(database):
    with transaction(database) as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    file = connect.sqlite_file(database)
    before = file and file.read_bytes()
    with pytest.raises(OpenError, match="newer release"):
        connect.open_engine(database)
    assert before == (file and file.read_bytes())


def test_expiry_takes_only_what_is_old(start, database):
    with running(database) as api:
        old, pad = api.table("chickens", "Ann", "Bo"), api.api("/pads", {"kind": "helper"})
    with running(database, now=NOON + 20 * 86_400) as api:
        recent = api.table("chickens", "Ann", "Bo")
    api = start(database, now=NOON + 31 * 86_400, expire_days=30)
    while api.call(f"/pads/{pad['id']}").is_success:
        pass
    assert [api.call(table.route()).status_code for table in (old, recent)] == [404, 200]


def test_sharing_a_replay_again_renews_it(database):
    with running(database) as api:
        tables = [api.table("chickens", name, "Bo") for name in ("Ann", "Cy", "Di")]
        for table in tables:
            finish_game(table)
        renewed, left, linked = (api.api(t.route("/replays"), {"number": 1}) for t in tables)
    with running(database, now=NOON + 29 * 86_400) as api:
        assert api.api(tables[0].route("/replays"), {"number": 1}) == renewed
        api.api(f"/replays/{linked['id']}/invite")
        statements = []
        with api.services.database.engine.begin() as connection:
            sa.event.listen(connection, "before_cursor_execute", lambda *a: statements.append(a[2]))
            while upkeep.expire(NOON + 86_400, connection):
                pass
        assert "RETURNING" not in "".join(statements)  # SQLite before 3.35 has none
        found = [api.call(f"/replays/{each['id']}").status_code for each in (renewed, left, linked)]
        assert found == [200, 404, 200]


def test_sqlite_commits_reach_the_disk_itself(tmp_path):
    with transaction(str(tmp_path / "tables.db")) as connection:
        pragmas = ("synchronous", "fullfsync")
        assert [connection.scalar(sa.text(f"PRAGMA {name}")) for name in pragmas] == [2, 1]


def plays_and_keeps_any_name(database):
    with running(database) as api:
        table = api.table("chickens", "Zoë 🐄", "Bo")
        finish_game(table)
        replay = api.api(table.route("/replays"), {"number": 1})
    with running(database) as table.server:
        assert table.state()["seats"][0]["name"] == "Zoë 🐄"
        assert "Zoë 🐄" in str(table.server.api(f"/replays/{replay['id']}/record"))


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_postgresql_in_another_encoding(postgres, encoding):
    plays_and_keeps_any_name(postgres.new_database(encoding))


def test_postgresql_through_pgbouncer(postgres):
    program = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
    need(program, "PgBouncer is not installed, so it is not tried.")
    with servers.pgbouncer(program, postgres.new_database()) as database:
        plays_and_keeps_any_name(database)
        with transaction(database) as connection:
            assert connection.scalar(sa.text("SHOW lock_timeout")) == "3s"


def test_postgresql_urls_in_the_forms_of_libpq_and_of_sqlalchemy(postgres):
    url, dead = sa.make_url(postgres.new_database()), servers.free_port()
    port, name = url.port, url.database
    with transaction(str(url)) as connection:
        folder = connection.scalar(sa.text("SHOW unix_socket_directories"))
    for form in (
        f"postgresql://cows@127.0.0.1:{dead},127.0.0.1:{port}/{name}?target_session_attrs=primary",
        f"postgres://cows:a%40b@[::1]:{dead},localhost:{port}/{name}",
        f"postgresql://cows@{folder.replace('/', '%2F')}:{port}/{name}",
        f"postgresql:///{name}?user=cows&host=127.0.0.1,localhost&port={port}",
        f"postgresql+psycopg://cows:1/2%@/{name}?host=127.0.0.1:{dead}&host=127.0.0.1:{port}",
    ):
        with transaction(form) as connection:
            assert connection.scalar(sa.text("SELECT current_database()")) == name
    for hosts in (f"127.0.0.1:{dead},127.0.0.1:{dead}", "127.0.0.1:x", "[::1,:"):
        with pytest.raises(OpenError) as refusal:
            connect.open_engine(f"postgresql://cows:hush@{hosts}/{name}")
        assert "hush" not in str(refusal.value)


def test_a_backup_of_a_live_database_restores(api, start, tmp_path):
    table = api.table("chickens", "Ann", "Bo")
    table.play("set SHDH")
    backup = partial(cowcards, "backup", tmp_path / "kept.db", "--database")
    assert "no cowcards database" in backup(tmp_path / "missing.db").output
    assert backup(api.services.options.database).exit_code == 0
    table.play("guess CCCC")
    assert "exists already" in backup(api.services.options.database).output

    table.server = start(str(tmp_path / "kept.db"))
    assert table.state(0)["view"]["rows"] == []
    table.play("guess SHDH")
    assert table.state()["view"]["scores"] == [0, 1]


def test_one_command_copies_sqlite_into_postgresql(api, start, postgres):
    table, pad = api.table("cowbell", "Ann", "Bo"), api.api("/pads", {"kind": "helper"})
    view, target = table.state(0)["view"], postgres.new_database()
    command = ("copy", target, "--database", api.services.options.database)
    assert "Copied 1 table" in cowcards(*command).output
    assert "already" in cowcards(*command).output
    table.server = copy = start(target)
    assert table.state(0)["view"] == view
    assert copy.api(f"/pads/{pad['id']}", token=pad["token"])["yours"]
