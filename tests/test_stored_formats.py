"""What earlier releases stored still opens. Never remake a fixture: add a folder instead."""

import json
import shutil
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic import command
from alembic.config import Config

from cowcards import _seals, records
from cowcards._storage import upkeep
from tests.runtime.test_browser_host import Tab, run
from tests.server.sites import running

FORMATS = sorted((Path(__file__).parent / "fixtures").glob("format-*"))
DATABASES = sorted(file.parent for file in Path(__file__).parent.glob("fixtures/*/tables.db"))
# A player's serial now counts all their facts, and the other two are in the changelog.
CHANGED = {"serial", "day_before_excused", "granted_at"}


def within(old, new):
    """Answers may gain fields, but those that they had stay as they were."""
    if isinstance(old, dict):
        return all(within(value, new[key]) for key, value in old.items() if key not in CHANGED)
    if isinstance(old, list):
        return len(old) == len(new) and all(map(within, old, new))
    return old == new


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
@pytest.mark.parametrize("game", ["cowbell", "chickens"])
def test_a_record_opens_and_its_seals_hold(folder, game):
    record = records.load(folder / f"{game}.json")
    assert _seals.check(record)
    assert within(json.loads((folder / f"{game}.json").read_bytes()), record.to_dict())


def fill_as_its_release_did(source, target):
    """Gives PostgreSQL a SQLite file's rows, under the schema of the file's own release."""
    old = sa.create_engine(f"sqlite:///{source}", poolclass=sa.NullPool)
    new = sa.create_engine(target.replace("://", "+psycopg://"), poolclass=sa.NullPool)
    config, schema = Config(), sa.MetaData()
    config.set_main_option("script_location", "cowcards._storage:migrations")
    with old.connect() as reading, new.begin() as writing:
        config.attributes["connection"] = writing
        command.upgrade(config, reading.scalar(sa.text("SELECT version_num FROM alembic_version")))
        schema.reflect(reading, only=lambda name, _: name != "alembic_version")
        for table in schema.sorted_tables:
            if rows := reading.execute(table.select()).mappings().all():
                writing.execute(table.insert(), rows)


@pytest.mark.parametrize("folder", DATABASES, ids=lambda folder: folder.name)
@pytest.mark.parametrize("engine", ["sqlite", "postgresql", "copied"])
def test_a_database_opens_whole(folder, engine, tmp_path, request):
    database = str(shutil.copy(folder / "tables.db", tmp_path))
    if engine != "sqlite":
        source, database = database, request.getfixturevalue("postgres").new_database()
        (upkeep.copy if engine == "copied" else fill_as_its_release_did)(source, database)
    with running(database) as api:
        for asked in json.loads((folder / "answers.json").read_bytes()):
            assert within(asked["holds"], api.api(asked["path"], token=asked["token"])), asked[
                "path"
            ]


def test_a_browsers_database_opens_whole():
    folder = Path(__file__).parent / "fixtures/browser-database-1"

    async def test(device):
        items = json.loads((folder / "items.json").read_bytes())
        device.items = {(kind, name): rows for kind, name, rows in items}
        for asked in json.loads((folder / "answers.json").read_bytes()):
            assert within(
                asked["holds"], await Tab(device).api(asked["path"], None, asked["token"])
            )

    run(test)


def test_a_stored_departure_still_counts_its_game_for_the_group(tmp_path):
    folder = Path(__file__).parent / "fixtures/departures-1"
    group, table = json.loads((folder / "answers.json").read_bytes())
    with running(str(shutil.copy(folder / "tables.db", tmp_path))) as api:
        api.api(f"{table['path']}/commands", {"type": "leave"}, table["token"])
        (row,) = api.api(group["path"], token=group["token"])["standings"]["chickens"]
    assert (row["played"], row["won"]) == (1, 1)
