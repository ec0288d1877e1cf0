"""The daily row and challenges in a browser's runtime, and how they meet a server's."""

import asyncio
import json
from datetime import date
from pathlib import Path

import pytest

from cowcards._hosts.browser.caller import LocalCaller
from cowcards._runtime.daily.diary import diary_id
from cowcards._runtime.daily.rows import PUBLIC_SEED, deal
from cowcards._runtime.documents import Document
from cowcards._runtime.sender import Sender
from tests.runtime.test_browser_host import Device, Tab
from tests.server.people import people
from tests.server.sites import NOON, running
from tests.server.test_daily import DAY, solve_daily
from tests.test_stored_formats import within

TOKEN = "a-long-random-token"
DIARY = diary_id(Sender(TOKEN, None, ""))
STORED = Path(__file__).parents[1] / "fixtures/daily-2"


class Phone:
    def __init__(self, **stored):
        self.device = Device()
        self.device.items = {
            (kind, name): [(1, json.dumps(body))] for kind, (name, body) in stored.items()
        }

    def api(self, path, body=None, token=TOKEN):
        return asyncio.run(Tab(self.device).api(path, body, token))

    def sync(self, person):
        """Swaps facts with the server as the page does, and gives the player's token here."""
        kept = self.device.values.setdefault(("fact", person.id), {})
        outbox = self.device.values.pop(("outbox", person.id), {})
        news = person.exchange(kept[name] for name in outbox)
        assert (news["refused"], news["postponed"]) == ([], False)
        kept |= {fact["id"]: fact for fact in news["facts"]}
        return f"player.{person.id}"


@pytest.fixture(autouse=True)
def set_day(monkeypatch):
    def set_day(days):
        monkeypatch.setattr(LocalCaller, "now", lambda _: NOON + days * DAY)

    set_day(0)
    return set_day


@pytest.fixture
def api(tmp_path):
    with running(str(tmp_path / "tables.db")) as api:
        yield api


def test_every_device_has_the_same_row_and_keeps_the_days_of_its_own_old_secret():
    own = deal("old", "usual", date(2027, 1, 14))
    assert own != deal(PUBLIC_SEED, "usual", date(2027, 1, 14))
    phones = Phone(), Phone(secret=("daily", "old"), daily=(DIARY, {"2027-01-14": [own]}))
    new, old = (solve_daily(phone, TOKEN, phone.api("/daily", {})) for phone in phones)
    assert new["review"]["hidden"] == old["review"]["hidden"]
    assert (new["streak"], old["streak"]) == (1, 2)


def test_a_streak_goes_from_the_server_to_a_flight_over_the_date_line_and_back(api, set_day):
    (ann,), phone = people(api, "Ann"), Phone()
    solve_daily(api, ann.token, ann.api("/daily/puzzles", {"zone": -480}))
    key = phone.sync(ann)
    set_day(1)
    done = solve_daily(phone, key, phone.api("/daily/puzzles", {"zone": 780}, key))
    assert (done["day"], done["streak"], sum(done["tally"]["found_in"])) == ("2027-01-17", 2, 2)

    api.wait(2 * DAY)
    phone.sync(ann)
    assert solve_daily(api, ann.token, ann.api("/daily/puzzles", {"zone": 780}))["streak"] == 3


def test_a_challenge_made_on_a_device_plays_on_another_and_at_a_server(api):
    path = f"/challenges/{Phone().api('/challenges', {'row': 'SHDC', 'name': 'Ann'})['id']}"
    friend, token = Phone(), "another-long-token"
    assert friend.api(path, None, token)["hidden"] is None
    assert friend.api(f"{path}/guesses", {"guesses": ["SHCD"]}, token)["rows"][0]["blue"] == 2
    assert api.api(f"{path}/guesses", {"guesses": ["SHCD", "SHDC"]}, token)["review"]["found"]
    assert [len(each["rows"]) for each in api.api(path, token=TOKEN)["results"]] == [2]


@pytest.mark.parametrize("where", ["server", "device"])
def test_stored_diaries_and_challenges_open(where, api, set_day):
    sample = json.loads((STORED / f"{where}.json").read_text("utf-8"))
    set_day(sample["days_on"])
    api.wait(sample["days_on"] * DAY)
    host = api if where == "server" else Phone(**sample["documents"])
    if host is api:
        for kind, (name, body) in sample["documents"].items():
            api.client.portal.call(api.services.documents.write, kind, name, Document(), body)
    for asked in sample["answers"]:
        assert within(asked["holds"], host.api(asked["path"], asked["body"], TOKEN)), asked["path"]
