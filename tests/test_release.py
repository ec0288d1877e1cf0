"""A program written against release 14f6f8d keeps working.

Its listings were recorded from the release by `release.py`: never remake or edit one. What it
stored is opened in `test_stored_formats.py` and `browser/test_stored.py`.
"""

import json
import subprocess
import sys
from pathlib import Path

from tests import release

RELEASE = Path(__file__).parent / "fixtures/release-14f6f8d"


def recorded(name):
    return json.loads((RELEASE / f"{name}.json").read_bytes())


def lost(name, now):
    """What the release's listing has, and today's lacks."""
    gone = {key: set(items) - set(now.get(key, ())) for key, items in recorded(name).items()}
    return {key: sorted(items) for key, items in gone.items() if items or key not in now}


def takes_every_call(old, new):
    """Whether every call that fits the old parameters fits the new."""
    positional = [[p.strip("=") for p in each if p[0] != "*"] for each in (old, new)]
    names = [{p.strip("*=") for p in each} for each in (old, new)]
    required = [{p.strip("*") for p in each if p[-1] != "="} for each in (old, new)]
    same_order = positional[1][: len(positional[0])] == positional[0]
    return same_order and names[0] <= names[1] and required[1] <= required[0]


def test_its_functions_classes_and_arguments_are_there():
    old, new = recorded("library"), release.library()
    assert sorted(old.keys() - new.keys()) == []
    changed = [name for name in old if not takes_every_call(old[name] or [], new[name] or [])]
    assert {name: (old[name], new[name]) for name in changed} == {}


def test_its_commands_and_flags_are_there():
    assert lost("commands", release.commands()) == {}


def test_its_routes_and_their_fields_are_there(server):
    assert lost("routes", release.routes(server)) == {}


def test_its_socket_messages_are_answered_with_every_field(server):
    assert lost("socket", release.socket_messages(server)) == {}


def test_its_example_bot_plays_a_game_to_the_end(server):
    table = server.table("cowbell", "human", "easy", pace="instant")
    command = [sys.executable, RELEASE / "bot.py", server.local_url + table.path]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    state = table.state()
    assert (state["status"], state["seats"][0]["name"]) == ("finished", "Thrifty")
    assert printed.strip() == f"Cow chips by seat: {state['standings']['totals']}"
