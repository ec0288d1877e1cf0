"""A program written against a release keeps working, but for what `CHANGELOG.md` announces.

The listings were recorded from each release by `release.py`: never remake or edit one. What the
releases stored is opened in `test_stored_formats.py` and `browser/test_stored.py`.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests import release

ROOT = Path(__file__).parents[1]
RELEASES = sorted(ROOT.glob("tests/fixtures/release-*"))
each_release = pytest.mark.parametrize("folder", RELEASES, ids=lambda folder: folder.name)

# What a release had and today's code lacks. Each is a key of a listing, such as "POST /api/pads" or
# "cowcards.records.Record", or a key and one of its items, such as ("cowcards simulate", "--jobs").
# A class takes its members with it, and a field the fields inside it.
REMOVED = [
    ("cowcards play chickens", "--equal-rounds"),
    "POST /api/players/{id}/profile",
    "POST /api/players/{id}/diary",
    "POST /api/daily/offline",
    "POST /api/daily/history",
    ("GET /api/groups/{id}/daily", "200.results.offline"),
    ("GET /api/tables/{id}", "200.claims.granted_at"),
    ("POST /api/tables/{id}/commands", "200.claims.granted_at"),
    ("POST /api/tables/{id}/moves", "200.claims.granted_at"),
    ("POST /api/daily", "200.day_before_excused"),
    ("POST /api/daily/guesses", "200.day_before_excused"),
    ("POST /api/daily/puzzles", "200.day_before_excused"),
]


def parts(removal):
    return (removal,) if isinstance(removal, str) else removal


def is_within(name, outer):
    return re.match(rf"{re.escape(outer)}($|[.:\[])", name) is not None


def covers(removal, *names):
    """Whether a removal accounts for a key, or for a key's item."""
    outers = parts(removal)
    return len(outers) <= len(names) and all(map(is_within, names, outers))


def listing(folder, name):
    return json.loads((folder / f"{name}.json").read_bytes())


def promised(folder, name):
    """A release's listing, without the removals."""

    def kept(*names):
        return not any(covers(removal, *names) for removal in REMOVED)

    return {
        key: [item for item in items or [] if kept(key, item.strip("*="))]
        for key, items in listing(folder, name).items()
        if kept(key)
    }


def lost(old, now):
    """What the release's listing has, and today's lacks."""
    gone = {key: set(items) - set(now.get(key, ())) for key, items in old.items()}
    return {key: sorted(items) for key, items in gone.items() if items or key not in now}


def is_announced(removal, changelog):
    """One paragraph or bullet names all its parts. A library name may leave out `cowcards.`."""
    key, *items = parts(removal)
    names = [key.removeprefix("cowcards."), *(item.rpartition(".")[2] for item in items)]
    patterns = [rf"(?<![\w-]){re.escape(name)}(?![\w/-])" for name in names]
    entries = [" ".join(entry.split()) for entry in re.split(r"\n(?=\n|\s*[-|] )", changelog)]
    return any(all(re.search(pattern, entry) for pattern in patterns) for entry in entries)


def takes_every_call(old, new):
    """Whether every call that fits the old parameters fits the new."""
    positional = [[p.strip("=") for p in each if p[0] != "*"] for each in (old, new)]
    names = [{p.strip("*=") for p in each} for each in (old, new)]
    required = [{p.strip("*") for p in each if p[-1] != "="} for each in (old, new)]
    same_order = positional[1][: len(positional[0])] == positional[0]
    return same_order and names[0] <= names[1] and required[1] <= required[0]


def test_the_changelog_names_each_removal():
    changelog = (ROOT / "CHANGELOG.md").read_text("utf-8")
    assert [removal for removal in REMOVED if not is_announced(removal, changelog)] == []


def test_a_removal_is_announced_only_by_its_whole_name_in_one_entry():
    changelog = "- `POST /api/pads/{id}` is gone.\n- `cowcards play` has no\n  `--seed-file`."
    assert is_announced("POST /api/pads/{id}", changelog)
    assert is_announced(("cowcards play", "--seed-file"), changelog)
    assert not is_announced("POST /api/pads", changelog)
    assert not is_announced(("cowcards play", "--seed"), changelog)
    assert not is_announced(("POST /api/pads/{id}", "--seed-file"), changelog)


@each_release
def test_its_functions_classes_and_arguments_are_there(folder):
    old, new = promised(folder, "library"), release.library()
    assert sorted(old.keys() - new.keys()) == []
    changed = [name for name in old if not takes_every_call(old[name], new[name] or [])]
    assert {name: (old[name], new[name]) for name in changed} == {}


@each_release
def test_its_commands_and_flags_are_there(folder):
    assert lost(promised(folder, "commands"), release.commands()) == {}


@each_release
def test_its_routes_and_their_fields_are_there(folder, server):
    assert lost(promised(folder, "routes"), release.routes(server)) == {}


@pytest.fixture(scope="module")
def socket_messages(server):
    return release.socket_messages(server)


@each_release
def test_its_socket_messages_are_answered_with_every_field(folder, socket_messages):
    assert lost(promised(folder, "socket"), socket_messages) == {}


@each_release
def test_its_example_bot_plays_a_game_to_the_end(folder, server):
    table = server.table("cowbell", "human", "easy", pace="instant")
    command = [sys.executable, folder / "bot.py", server.local_url + table.path]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    state = table.state()
    assert (state["status"], state["seats"][0]["name"]) == ("finished", "Thrifty")
    assert printed.strip() == f"Cow chips by seat: {state['standings']['totals']}"
