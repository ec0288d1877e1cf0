"""The databases that release fe3979c made give the answers that it gave."""

import json
import re

import pytest

from tests import released_family
from tests.server.sites import running

STORY = released_family.read("server/answers.json")
# The changelog has each of these changes. A deleted player's seat has also gone to a bot.
CHANGED = re.compile(
    r"""\.(serial|day_before_excused)\ was
    | /data\ .*\.answer\.(daily|results|group_games)\ was
    | /groups/.*\]\.offline\ was
    | \.(player|diary)\ was\ '(\w+)',\ and\ is\ '\4-
    | /tables/.*deleted.*\.(version|deadline|notices|stand_in|host|face)\ was
    | \.34c7ycnjlfz6zjzntzts\.seconds_left\ was
    | was\ 'Former\ player',\ and\ is\ (None|'\(deleted\)')
    """,
    re.VERBOSE,
)
DELETED_SEATS = {
    seat["token"]
    for table in STORY["tables"].values()
    for seat in table["seats"]
    if seat.get("player") == "Perpetua"
}


def differences(old, new, path=""):
    """Answers may gain fields, but those that they had stay as they were."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            yield from differences(value, new.get(key, "(missing)"), f"{path}.{key}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from differences(*pair, f"{path}[{index}]")
    elif old != new:
        yield f"{path} was {old!r:.200}, and is {new!r:.200}"


def comparable(path, status, answer):
    """A refusal's words may change, and the order of a player's tables depends on the database."""
    if status != 200:
        return {"status": status}
    if path.endswith("/data"):
        answer = answer | {"tables": sorted(answer["tables"])}
    if path.endswith("/tables"):
        answer = answer | {"tables": {table["id"]: table for table in answer["tables"]}}
        answer["ids"] = sorted(answer["tables"])
    return {"status": status, "answer": answer}


@pytest.mark.parametrize("engine", ["sqlite", "postgresql"])
def test_a_familys_database_gives_the_releases_answers(engine, tmp_path, request):
    if engine == "sqlite":
        database = released_family.sqlite_database(tmp_path)
    else:
        database = released_family.postgres_database(request.getfixturevalue("postgres"))
    found = []
    with running(database, now=STORY["now"]) as api:
        api.client.portal.call(api.services.tables.background.settle)  # it erases names first
        for asked in json.loads(json.dumps(STORY["answers"]).replace("Perpetua", "Former player")):
            path = asked["path"]
            response = api.call(path, asked.get("body"), asked["token"])
            status = 401 if asked["token"] in DELETED_SEATS else asked["status"]
            assert "Perpetua" not in response.text
            old = comparable(path, status, asked["answer"])
            new = comparable(path, response.status_code, response.json())
            found += differences(old, new, f"{path} ({asked['about']}) ")
    found = [line for line in found if not CHANGED.search(line)]
    assert not found, "\n".join(found)
