"""Tables against the ladder's rivals."""

import pytest

from cowcards._runtime.games.ladders import LADDERS
from cowcards._runtime.players.finished import FinishedGame, Side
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


def play_series(table):
    while (state := table.state(0))["status"] == "playing":
        if state["between_games"]:
            table.command(0, "ready")
        elif legal := state["view"]["legal"]:
            table.play(legal[0])
        table.server.wait(0)
    return state["standings"]["totals"]


def rungs_of(who):
    facts = sorted(who.own("/data")["facts"], key=lambda fact: fact["id"])
    return [fact["rung"] for fact in facts if fact["type"] == "result"]


@pytest.mark.parametrize("games", [1, 3])
def test_an_upper_rung_is_decided_by_a_whole_series_of_cow_chips(api, games):
    (ann,) = people(api, "Ann")
    table = table_of(api, ann, "rufus", game="cowbell", games=games)
    own, rivals = play_series(table)
    last = "open" if games == 1 else "won" if own <= rivals else "lost"
    assert rungs_of(ann) == ["open"] * (games - 1) + [last]


def test_help_in_one_game_holds_for_its_series_and_not_for_the_rematch(api):
    (ann,) = people(api, "Ann")
    table = table_of(api, ann, "rufus", game="cowbell", games=3, first=0)
    api.api(table.route("/hints"), {}, table.tokens[0])
    own, rivals = play_series(table)
    table.command(0, "rematch")
    play_series(table)
    assert rungs_of(ann)[:4] == ["helped", "helped", "helped" if own <= rivals else "lost", "open"]


@pytest.mark.parametrize(("level", "rung"), [("scout", None), ("bramble", "helped")])
def test_a_win_with_help_takes_only_a_lower_rung(level, rung):
    game = FinishedGame("t/1", "chickens", [Side("ann"), Side(level=level)], 0, NOON)
    assert game.result(0, reported=False).rung is None
    assert game._replace(aided_in_series=[0]).result(0, reported=False).rung == rung
