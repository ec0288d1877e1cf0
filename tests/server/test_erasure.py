"""A deleted player's name is nowhere, and the others keep their games."""

from pathlib import Path

import pytest
import sqlalchemy as sa

from cowcards._storage import replay_rows, schema, upkeep
from tests import released_family
from tests.server.people import Person, Scorepad, group_of, people, short_match, table_of, tally

STORY = released_family.read("server/answers.json")


def places_with(name, api, folder):
    """The tables that have the name; and for SQLite, its files and a backup."""
    api.client.portal.call(api.services.tables.background.settle)
    with api.services.database.engine.connect() as db:
        stored = {t.name: str(db.execute(t.select()).all()) for t in schema.metadata.sorted_tables}
        stored["replays"] = str(
            [*map(replay_rows.text_of, db.scalars(sa.select(schema.replays.c.body)))]
        )
    if not api.services.database.shared:
        upkeep.back_up(api.services.options.database, backup := folder / "later.db")
        files = [backup, *Path(folder).glob("tables.db*")]
        stored |= {file.name: file.read_bytes().decode("latin-1") for file in files}
        backup.unlink()
    return [place for place, text in stored.items() if name in text]


def test_every_name_that_a_player_had_is_erased(start, database, tmp_path):
    api = start(database)
    ann, twin, bo = people(api, "Annabel", "Annabel twin", "Zoë")
    finished, group = short_match(api, bo, twin), group_of(bo, ann)
    replay = f"/replays/{api.api(finished.route('/replays'), {})['id']}"
    lobby, playing = table_of(api, ann, "human"), table_of(api, ann, bo, clock=86_400)
    own, theirs = Scorepad(ann, "Annabel", "Zoë"), Scorepad(bo, "Annabel A", "Zoë")
    bo.api(f"{group}/pads", {"pad": theirs.id, "players": [ann.id, bo.id]})
    theirs.put(0, 1)
    made = f"/challenges/{ann.api('/challenges', {'row': 'SHDC', 'name': 'Annabel'})['id']}"
    answered = f"/challenges/{bo.api('/challenges', {'row': 'SHDC'})['id']}"
    twin.api(f"{answered}/guesses", {"guesses": ["SHDC"], "name": "Annabel twin"})
    ann.own("/merges", {"token": twin.token})
    ann.own("/edits", {"name": "Annabella"})
    pages = [replay, f"{replay}/record", finished.route(), playing.route(), own.path, theirs.path]

    def shown():
        answers = [*map(api.api, pages), *map(bo.api, (made, answered))]
        return ["Annabel" in str(answer) for answer in answers]

    assert all(shown())
    assert "replays" in places_with("Annabel", api, tmp_path)
    assert ann.delete(ann.route()) == 204
    assert (places_with("Annabel", api, tmp_path), shown()) == ([], [False] * 8)
    assert [api.call(t.route(), token=t.tokens[0]).status_code for t in (lobby, playing)] == [
        401
    ] * 2
    assert (playing.state()["seats"][0]["stand_in"], bo.record()) == ("medium", (1, 1, 1))
    assert (theirs.put(1, 1), tally(bo, group, "cowbell")) == (200, [("Zoë", 2, 2)])


@pytest.mark.parametrize("engine", ["sqlite", "postgresql"])
def test_names_that_the_last_release_stored_are_erased(engine, start, tmp_path, request):
    if engine == "sqlite":
        database = released_family.sqlite_database(tmp_path)
    else:
        database = released_family.postgres_database(request.getfixturevalue("postgres"))
    api = start(database, now=STORY["now"])
    assert places_with("Perpetua", api, tmp_path) == []  # she was deleted under that release
    for name in ("Ximena", "Thaddeus", "Marigold"):
        player = STORY["players"][name]
        person = Person(api, player["id"], name, player["devices"]["phone"])
        assert "entries" in places_with(name, api, tmp_path)
        assert person.delete(person.route()) == 204
        assert (name, places_with(name, api, tmp_path)) == (name, [])
