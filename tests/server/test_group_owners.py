"""A group owner's tools: names in the group, approval, shared ownership and the export."""

import csv
import json
from pathlib import Path

from tests.server.people import group_of, match, people


def names_in(who, group):
    return [member["name"] for member in who.api(group)["members"]]


def ask_to_join(owner, group, who):
    return who.status(f"{group}/members", {"invite": owner.api(f"{group}/invite")["invite"]})


def test_a_newcomer_sees_nothing_until_an_owner_approves(database, start):
    ann, bo, cy, di = people(start(database), "Ann", "Bo", "Cy", "Di")
    group = group_of(ann, bo)
    assert bo.status(f"{group}/edits", {"approval": True}) == 403
    ann.api(f"{group}/edits", {"approval": True})
    assert [ask_to_join(bo, group, who) for who in (cy, cy, di, bo)] == [202, 202, 202, 201]
    assert (cy.status(group), cy.own()["groups"]) == (403, [])
    assert cy.own("/data")["join_requests"][0]["group_id"] == group.rpartition("/")[2]
    assert {each["name"] for each in ann.api(group)["requests"]} == {"Cy", "Di"}
    assert bo.api(group)["requests"] == []
    assert [who.status(f"{group}/requests/{cy.id}", {}) for who in (cy, bo)] == [403, 403]
    assert cy.delete(f"{group}/requests/{di.id}") == 403

    assert ann.delete(f"{group}/requests/{di.id}") == 204
    assert ann.status(f"{group}/requests/{di.id}", {}) == 404
    assert [ann.status(f"{group}/requests/{cy.id}", {}) for _ in range(2)] == [204, 204]
    assert sorted(names_in(cy, group)) == ["Ann", "Bo", "Cy"]

    ask_to_join(ann, group, di)
    assert di.delete(di.route()) == 204
    assert ann.api(group)["requests"] == []


def test_owners_share_the_work_but_cannot_oust_the_first(api):
    ann, bo, cy = people(api, "Ann", "Bo", "Cy")
    group = group_of(ann, bo, cy)

    def make(by, whom, *, owner):
        return by.status(f"{group}/members/{whom.id}/edits", {"owner": owner})

    assert [make(cy, cy, owner=True), make(ann, ann, owner=False)] == [403, 409]
    assert make(ann, cy, owner=True) == 204
    assert [make(cy, ann, owner=False), cy.delete(f"{group}/members/{ann.id}")] == [403, 403]
    assert cy.status(bo.route("/links"), {}) == 403
    assert ann.delete(ann.route()) == 204
    assert bo.api(group)["owners"] == [cy.id]
    assert [make(cy, bo, owner=True), make(cy, cy, owner=False)] == [204, 204]
    assert bo.api(group)["owners"] == [bo.id]


def test_a_name_holds_in_one_group_and_follows_a_merge(database, start):
    ann, bo, twin, late = people(start(database), "Ann", "xX_Bo", "Twin", "Late")
    club, home = group_of(ann, bo, twin), group_of(ann, bo)
    assert ann.status(f"{club}/members/{twin.id}/edits", {"name": "\x1b"}) == 422
    ann.api(f"{club}/members/{twin.id}/edits", {"name": "Bo Ž", "owner": True})
    ann.api(f"{club}/edits", {"approval": True})
    ask_to_join(ann, club, late)
    for other in (twin, late):
        bo.own("/merges", {"token": other.token, "keep_name": True})
    assert [sorted(names_in(ann, each)) for each in (club, home)] == [
        ["Ann", "Bo Ž"],
        ["Ann", "xX_Bo"],
    ]
    assert (ann.api(club)["owners"], ann.api(club)["requests"]) == ([ann.id, bo.id], [])
    assert {each["nickname"] for each in bo.own("/data")["memberships"]} == {"Bo Ž", None}
    ann.api(f"{club}/members/{bo.id}/edits", {"name": ""})
    assert "xX_Bo" in names_in(ann, club)


def test_a_stored_download_loads_and_joins_no_group(api):
    download = (Path(__file__).parents[1] / "fixtures/group-owners/download.json").read_bytes()
    stored = json.loads(download)
    (ann,) = people(api, "Ann")
    assert ann.load(download).is_success
    own = ann.own("/data")
    assert (len(stored["memberships"]), len(stored["join_requests"])) == (1, 1)
    assert (own["memberships"], own["join_requests"]) == ([], [])
    assert [fact["rung"] for fact in own["facts"] if fact["type"] == "result"] == ["helped"]


def test_the_export_is_an_owners_and_holds_no_formula(api):
    ann, bo = people(api, "=1+1", "Zoë;@SUM(A1)")
    group = group_of(ann, bo)
    match(api, ann, bo)
    assert bo.status(f"{group}/csv") == 403
    text = api.call(f"{group}/csv", token=ann.token).content.decode("utf-8-sig")
    heading, *rows = csv.reader(text.splitlines())
    assert heading[-2:] == ["Played in 2027-01", "Won in 2027-01"]
    assert [[row[1], *row[3:]] for row in rows if row[0] != "COWBELL"] == [
        ["Results of =1+1", "1", "1", "1", "1"],
        ["Results of Zoë;'@SUM(A1)", "1", "0", "1", "0"],
    ]


def test_the_privacy_page_gets_the_hosts_settings(api, start, tmp_path):
    assert api.api("/privacy") == {"expire_days": None, "contact": None}
    other = start(str(tmp_path / "other.db"), expire_days=30, contact="Room 4")
    assert other.api("/privacy") == {"expire_days": 30, "contact": "Room 4"}
