"""Tables against the ladder's rivals."""

import pytest

from cowcards._runtime.games.ladders import LADDERS
from tests.server.people import people, table_of
from tests.server.sites import NOON, running
from tests.serving import Table


def test_a_match_against_a_rival_outlives_a_restart_and_enters_the_record(tmp_path):
    database, rules = f"sqlite:///{tmp_path}/tables.db", LADDERS["chickens"].rules
    with running(database) as api:
        (ann,) = people(api, "Ann")
        asked = {"game": "chickens", "seats": ["human", "dizzy"], "rules": rules, "first": 0}
        table = Table(api, api.api("/tables", asked)["id"])
        seat = api.api(table.route("/seats"), {"name": "Ann", "player": ann.token})
        table.tokens[0] = seat["token"]
    with running(database, NOON + 5) as api:
        table.server = ann.server = api
        rival = table.state()["seats"][1]
        assert (rival["name"], rival["face"], rival["level"]) == ("Dizzy", "bee", "dizzy")
        while (view := table.state(0)["view"])["winner"] is None:
            if view["turn"] == 1:
                api.wait(1)
            else:
                guessing = view["phase"] == "guess"
                table.play(f"guess {'SHDC'[len(view['rows'])] * 4}" if guessing else "set SHDH")
        (result,) = ann.own("/results")["results"]
        assert (result["level"], result["won"]) == ("dizzy", view["winner"] == 0)
        assert view["scores"][0] >= 3
        # Beating the first rung proves nothing, so it can't be farmed for a rating.
        assert result["rating"] < 1001


def test_a_rival_gives_up_its_name_to_a_person_and_keeps_to_its_own_game(api):
    seats = api.table("cowbell", "Puddle", "puddle").state()["seats"]
    assert [seat["name"] for seat in seats] == ["Puddle", "Daisy"]
    twins = api.table("cowbell", "Ann", "gruff", "gruff").state()["seats"]
    assert [seat["name"] for seat in twins] == ["Ann", "Gruff", "Daisy"]
    status, detail = api.refusal("/tables", {"game": "chickens", "seats": ["human", "puddle"]})
    assert (status, "easy, medium, hard, expert" in detail) == (422, True)


def test_a_hint_is_given_against_a_rival(api):
    table = api.table("cowbell", "Ann", "puddle", first=0)
    hint = api.api(table.route("/hints"), {}, table.tokens[0])
    assert hint["move"] in table.state(0)["view"]["legal"]


@pytest.mark.parametrize("games", [1, 3])
def test_an_upper_rung_is_decided_by_a_whole_series_of_cow_chips(api, games):
    (ann,) = people(api, "Ann")
    table = table_of(api, ann, "rufus", game="cowbell", games=games)
    while (state := table.state(0))["status"] == "playing":
        if state["between_games"]:
            table.command(0, "ready")
        elif legal := state["view"]["legal"]:
            table.play(legal[0])
        api.wait(0)
    facts = sorted(ann.own("/data")["facts"], key=lambda fact: fact["id"])
    own, rivals = state["standings"]["totals"]
    last = "open" if games == 1 else "won" if own <= rivals else "lost"
    assert [f["rung"] for f in facts if f["type"] == "result"] == ["open"] * (games - 1) + [last]
