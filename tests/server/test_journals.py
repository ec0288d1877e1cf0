"""A player's journal: the exchange, downloads and merging."""

import json
from pathlib import Path

import pytest

from cowcards._storage import upkeep
from tests import released_family
from tests.server.people import Scorepad, group_of, people, short_match, table_of, tally
from tests.server.test_daily import solve_daily

OLD_DOWNLOADS = sorted((released_family.FOLDER / "downloads").iterdir())
STORED = Path(__file__).parents[1] / "fixtures/journals-1"
STORY = released_family.read("server/answers.json")


def results(*numbers):
    return [
        {"type": "result", "result": f"t/{n}", "game": "chickens", "won": True} for n in numbers
    ]


def days(history):
    return {(day["size"], day["day"], day["ending"], day["guesses"]) for day in history["days"]}


def test_a_long_journal_comes_in_pages_and_then_costs_no_more_than_a_short_one(start, database):
    api = start(database)
    (ann,) = people(api, "Ann")
    file = {"format": "cowcards-player", "version": 2, "facts": results(*range(2100))}
    assert ann.load(json.dumps(file)).json()["games"] == 2100
    first = ann.exchange()
    rest = ann.exchange(cursor=first["cursor"])
    assert (first["more"], rest["more"], len(first["facts"] + rest["facts"])) == (True, False, 2102)
    with api.statements() as run:
        assert ann.exchange(cursor=rest["cursor"])["facts"] == []
    assert 0 < len(run) <= 3


def test_a_bad_fact_is_refused_alone_and_spoils_nothing(api):
    (ann,) = people(api, "Ann")
    bad = [7, {"type": "moo"}, {"type": "profile", "name": "a", "value": "\ud800"}]
    odd = {"type": "pad", "pad": "a", "step": "a", "how": "dismiss", "change": {"names": 5}}
    sent = {"journals": [{"token": ann.token, "cursor": "", "facts": [*bad, odd, *results(1, 1)]}]}
    (news,) = api.client.post("/api/device/players", content=json.dumps(sent)).json()["journals"]
    assert (news["refused"], ann.record(), ann.delete(ann.route())) == ([0, 1, 2], (1, 1, 0), 204)
    assert ann.exchange()["status"] == "deleted"


def test_devices_mend_a_restored_backup_and_another_database_shuts_nobody_out(api, start, tmp_path):
    (ann,) = people(api, "Ann")
    lost = ann.on_another_device()
    upkeep.back_up(api.services.options.database, tmp_path / "backup.db")
    ann.shut_out(lost)
    pad = Scorepad(ann, "Ann", "Bo")
    pad.put(0, 1)
    kept = ann.exchange(results(1))

    ann.server = start(str(tmp_path / "mistyped.db"))
    assert ann.exchange(cursor=kept["cursor"])["status"] == "unknown"
    ann.server = lost.server = start(str(tmp_path / "backup.db"))
    lost.exchange(results(*range(2, 9)))  # so the cursor's serial is in use again
    assert ann.exchange(cursor=kept["cursor"])["restarted"]
    assert ann.exchange(kept["facts"])["refused"] == []
    assert (ann.record()[0], pad.state()["entries"], lost.exchange()["status"]) == (
        8,
        1,
        "shut_out",
    )


@pytest.mark.parametrize("path", OLD_DOWNLOADS, ids=lambda path: path.stem)
def test_a_download_of_the_last_release_loads_once(api, path):
    device, new = json.loads(path.read_bytes())["device"], people(api, None)[0]
    first, again = (new.load(path.read_bytes()).json() for _ in "12")
    assert (first["games"], again["added"]) == (len(device["record"]), 0)
    assert [new.own()[part] for part in ("name", "face")] == [device["name"], device["face"]]
    assert days(new.api("/daily/history")) == days(
        device["daily"] or device["daily-kept"]["history"]
    )


def test_a_stored_download_with_every_kind_of_fact_loads_whole(api):
    file, (new,) = (STORED / "download.json").read_bytes(), people(api, None)
    assert [new.load(file).json()["games"] for _ in "12"] == [3, 0]
    stored, own = json.loads(file), new.own("/data")
    loaded = {fact["id"]: fact for fact in own["facts"]}
    for fact in stored["facts"]:
        if fact["type"] not in ("name", "face"):
            unrated = {"reported": True, "rating": None} if fact["type"] == "result" else {}
            assert (fact | unrated).items() <= loaded[fact["id"]].items()
    (pad,) = {fact["pad"] for fact in stored["facts"] if "pad" in fact}
    assert (own["name"], own["face"], new.api(f"/pads/{pad}")["entries"]) == ("Zoë 🐄", "hen", 2)
    assert new.api("/daily", {})["streak"] == 3


def test_a_servers_older_download_loads_elsewhere_and_adds_no_game_at_home(api, start, tmp_path):
    marigold, answers = STORY["players"]["Marigold"], STORY["answers"]
    file, history = (
        next(a["answer"] for a in answers if t in a["path"]) for t in ("/data", "/hist")
    )
    (new,) = people(api, "Ann")
    assert new.load(json.dumps(file)).json()["games"] == len(file["results"])
    assert days(new.api("/daily/history")) >= days(history)

    (tmp_path / "home").mkdir()
    new.server = start(released_family.sqlite_database(tmp_path / "home"), now=STORY["now"])
    new.id, new.token = marigold["id"], marigold["devices"]["phone"]
    assert new.load(json.dumps(file)).json()["games"] == 0
    assert (new.own()["games"], days(new.api("/daily/history"))) == (file["games"], days(history))


def test_a_download_goes_to_another_server_unrated_and_a_damaged_one_changes_nothing(
    api, start, postgres
):
    ann, bo = people(api, "Zoë 🐄", "Bo")
    short_match(api, ann, bo)
    pad, daily = Scorepad(ann, "Zoë", "Bo"), solve_daily(api, ann.token, ann.api("/daily", {}))
    pad.put(0, 1)
    file, (new,) = ann.own("/data"), people(start(postgres.new_database("LATIN1")), None)
    for damaged, words in [
        (json.dumps(file)[:-9], "cut short"),
        ("[]", "not a player's"),
        (json.dumps(file | {"version": 3}), "newer"),
        (json.dumps(file | {"facts": None}), "damaged"),
        (json.dumps(file | {"facts": [*results(1), {"type": "result"}]}), "Entry 2 "),
    ]:
        refusal = new.load(damaged)
        assert (refusal.status_code, words in refusal.json()["detail"]) == (422, True)
    assert [new.load(json.dumps(file).encode(e)).json()["games"] for e in ("utf-16", "utf-8")] == [
        1,
        0,
    ]
    assert (new.own()["name"], ann.record(), new.record()) == ("Zoë 🐄", (1, 1, 1), (1, 1, 0))
    there = new.api("/daily", {})
    assert (there["rows"], there["streak"]) == (daily["rows"], 1)
    pad.owner = new
    assert (pad.put(1, 0), pad.state()["entries"]) == (200, 2)


def test_merging_brings_games_tables_pads_groups_and_devices_along(start, database):
    api = start(database)
    ann, twin, bo = people(api, "Ann", "Amn", "Bo")
    group, pad = group_of(twin, ann, bo), Scorepad(twin, "Amn", "Bo")
    twin.api(f"{group}/pads", {"pad": pad.id})
    short_match(api, twin, bo)
    together, open_table = table_of(api, ann, twin), table_of(api, twin, bo)
    assert ann.status(ann.route("/merges"), {"token": twin.token}) == 409
    together.command(0, "end")
    short_match(api, ann, twin)
    assert bo.status(ann.route("/merges"), {"token": twin.token}) == 403
    cursor = twin.exchange(results(1))["cursor"]
    ann.exchange(results(1))

    for _ in "12":
        assert ann.own("/merges", {"token": twin.token})["name"] == "Ann"
    news = twin.exchange(cursor=cursor)
    assert (news["player"]["id"], news["restarted"], ann.record()[:2]) == (ann.id, True, (3, 3))
    for which in ("standings", "month_standings"):
        assert sorted(tally(bo, group, which=which)) == [("Ann", 2, 2), ("Bo", 1, 0)]
    assert (pad.put(0, 0, ann.token), bo.api(group)["owner"]) == (200, ann.id)
    assert sorted(tally(bo, group, "cowbell")) == [("Ann", 1, 1), ("Bo", 1, 0)]
    assert ann.own("/seats", {"table": open_table.id})["seat"] == 0
    assert open_table.state(0)["seats"][0]["name"] == "Ann"


def test_an_old_pages_syncing_is_refused_in_a_way_that_it_retries(api):
    (ann,) = people(api, "Ann")
    paths = ann.route("/profile"), ann.route("/diary"), "/daily/offline"
    assert [ann.status(path, {}) for path in paths] == [410] * 3


@pytest.mark.parametrize("is_deleted", [False, True])
def test_a_pad_that_another_player_loads_is_a_pad_of_its_own(api, is_deleted):
    ann, new, bo = people(api, "Ann", None, "Bo")
    first, group = Scorepad(ann, "Ann", "Bo"), group_of(new, bo)
    first.put(0, 0)
    file = json.dumps(ann.own("/data"))
    assert ann.load(file).json()["added"] == 0
    if is_deleted:
        ann.delete(ann.route())
    before = first.state()
    assert [new.load(file).json()["added"] > 0 for _ in "12"] == [True, False]

    (pad_id,) = {fact["pad"] for fact in new.own("/data")["facts"] if "pad" in fact}
    path, entry = f"/pads/{pad_id}", {"type": "game", "winner": 1, "hands": [5, 0]}
    edit = {"type": "put", "index": 1, "entry": entry}
    new.api(f"{path}/edits", {"version": new.api(path)["version"], "edit": edit})
    assert api.api(path)["entries"] == 2  # as a follower sees it
    assert new.api(f"{group}/pads", {"pad": pad_id})["games"] == 2
    new.delete(new.route())
    assert first.state() == before
