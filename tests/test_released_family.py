"""The databases that release fe3979c made give the answers that it gave."""

import pytest

from tests import released_family
from tests.server.sites import running

STORY = released_family.read("server/answers.json")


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
        for asked in STORY["answers"]:
            path = asked["path"]
            response = api.call(path, asked.get("body"), asked["token"])
            old = comparable(path, asked["status"], asked["answer"])
            new = comparable(path, response.status_code, response.json())
            found += differences(old, new, f"{path} ({asked['about']}) ")
    assert not found, "\n".join(found)
