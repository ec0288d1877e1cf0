"""What earlier releases stored still opens. Never remake a fixture: add a folder instead."""

import json
import shutil
from pathlib import Path

import pytest

from cowcards import _seals, records
from cowcards._storage import upkeep
from tests.server.sites import running

FORMATS = sorted((Path(__file__).parent / "fixtures").glob("format-*"))


def within(old, new):
    """Answers may gain fields, but those that they had stay as they were."""
    if isinstance(old, dict):
        return all(within(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(within, old, new))
    return old == new


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
@pytest.mark.parametrize("game", ["cowbell", "chickens"])
def test_a_record_opens_and_its_seals_hold(folder, game):
    record = records.load(folder / f"{game}.json")
    assert _seals.check(record)
    assert within(json.loads((folder / f"{game}.json").read_bytes()), record.to_dict())


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
@pytest.mark.parametrize("engine", ["sqlite", "postgresql"])
def test_a_database_opens_whole(folder, engine, tmp_path, request):
    database = str(shutil.copy(folder / "tables.db", tmp_path))
    if engine == "postgresql":
        source, database = database, request.getfixturevalue("postgres").new_database()
        upkeep.copy(source, database)
    with running(database) as api:
        for asked in json.loads((folder / "answers.json").read_bytes()):
            assert within(asked["holds"], api.api(asked["path"], token=asked["token"])), asked[
                "path"
            ]
