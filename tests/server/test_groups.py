"""Groups: who is in them, and what their games add up to."""

import pytest

from benchmarks import ratings as rating_runs
from cowcards._storage import upkeep
from cowcards._storage.players import groups
from tests.server.people import arrived, group_of, match, people, sit, table_of, tally
from tests.server.sites import NOON, finish_game, new_key, running


def test_standings_rivals_and_replays_cover_the_games_of_two_members(start, database):
    api = start(database)
    ann, bo, cy, stranger = people(api, "Ann", "Bo", "Cy", "Di")
    match(api, ann, bo)
    group = group_of(ann, bo, cy)
    match(api, bo, ann)
    match(api, ann, stranger)
    api.wait(31 * 86_400)
    match(api, bo, ann)
    api.wait(1)
    last = match(api, cy, bo)

    assert sorted(tally(cy, group)) == [("Ann", 2, 0), ("Bo", 3, 2), ("Cy", 1, 1)]
    ratings = [row["rating"] for row in cy.api(group)["standings"]["chickens"]]
    assert ratings == sorted(set(ratings), reverse=True)
    assert tally(cy, group, which="month_standings") == [("Cy", 1, 1), ("Bo", 2, 1), ("Ann", 1, 0)]
    assert tally(cy, f"{group}?month=2027-01", which="month_standings")[0] == ("Bo", 1, 1)
    assert ann.api(f"{group}/rivals/{bo.id}")["rivals"]["chickens"] == [
        {"player": ann.id, "played": 2, "won": 2, "lost": 0},
        {"player": cy.id, "played": 1, "won": 0, "lost": 1},
    ]
    games = ann.api(f"{group}/games")["games"]
    assert (len(games), games[0]["has_replay"], last.id in str(games)) == (3, True, False)
    replay = ann.api(f"{group}/games/{games[0]['id']}/replays", {})["id"]
    assert api.api(f"/replays/{replay}")["players"] == ["Cy", "Bo"]
    for tail in ("", "/games", "/daily", "/invite", f"/rivals/{bo.id}"):
        assert (stranger.status(group + tail), api.call(group + tail).status_code) == (403, 401)


def test_leaving_in_mid_game_does_not_keep_that_game_out_of_the_standings(start, database):
    api = start(database)
    ann, bo = people(api, "Ann", "Bo")
    group = group_of(ann, bo)
    table = table_of(api, ann, bo, first=0)
    table.play("set SSSS", "guess CCCC")
    assert bo.delete(f"{group}/members/{bo.id}") == 204
    table.command(1, "leave")
    assert tally(ann, group) == [("Ann", 1, 1)]
    match(api, ann, bo)
    bo.api(f"{group}/members", {"invite": ann.api(f"{group}/invite")["invite"]})
    assert tally(ann, group) == [("Ann", 1, 1), ("Bo", 1, 0)]


def test_a_game_that_is_dealt_after_a_member_left_does_not_count(start, database):
    api = start(database)
    ann, bo = people(api, "Ann", "Bo")
    group = group_of(ann, bo)
    table = table_of(api, ann, bo, first=0, wait_for_host=True)
    assert bo.delete(f"{group}/members/{bo.id}") == 204
    table.command(0, "start")
    table.play("set SSSS", "guess CCCC")
    table.command(1, "leave")
    assert (ann.record(), tally(ann, group)) == ((1, 1, 1), [("Ann", 0, 0)])


def test_the_owner_removes_members_and_renews_the_link(start, database):
    api, key = start(database), new_key()
    ann, bo, cy = people(api, "Ann", "Bo", "Cy")
    made = ann.api("/groups", {"name": "Farm"}, key)
    assert (ann.api("/groups", {"name": "Farm"}, key), len(ann.own()["groups"])) == (made, 1)
    group, link = f"/groups/{made['id']}", {"invite": made["invite"]}
    assert ann.api(f"{group}/invite")["invite"] == made["invite"]
    assert api.api(f"{group}/preview", link)["name"] == "Farm"
    assert [bo.status(f"{group}/members", b) for b in ({"invite": "x"}, link, link)] == [
        403,
        201,
        201,
    ]
    his = {"invite": bo.api(f"{group}/invite")["invite"]}
    match(api, ann, bo)
    assert (bo.delete(f"{group}/members/{ann.id}"), bo.status(f"{group}/invite", {})) == (403, 403)

    assert ann.delete(f"{group}/members/{bo.id}") == 204
    match(api, ann, bo)
    refused = (
        bo.status(group),
        bo.status(f"{group}/members", link),
        cy.status(f"{group}/members", his),
    )
    assert (refused, tally(ann, group)) == ((403, 403, 403), [("Ann", 1, 1)])
    assert "Bo" not in str(ann.api(f"{group}/games"))
    renewed = {"invite": ann.api(f"{group}/invite", {}, "once")["invite"]}
    ann.api(f"{group}/invite", {}, "once")
    assert [bo.status(f"{group}/members", body) for body in (link, renewed)] == [403, 201]
    ann.delete(f"{group}/members/{ann.id}")
    assert (ann.status(group), bo.api(group)["owner"]) == (403, bo.id)


def test_groups_and_members_are_limited(api, monkeypatch):
    monkeypatch.setattr(groups, "MOST_MEMBERS", 2)
    monkeypatch.setattr(groups, "MOST_GROUPS", 1)
    ann, bo, cy = people(api, "Ann", "Bo", "Cy")
    group = group_of(ann, bo)
    assert cy.status(f"{group}/members", {"invite": bo.api(f"{group}/invite")["invite"]}) == 409
    assert bo.status("/groups", {"name": "Another"}) == 409


def test_an_invitation_shows_for_a_day_while_its_table_has_a_seat(api):
    ann, bo, cy = people(api, "Ann", "Bo", "Cy")
    group, table = group_of(ann, bo, cy), table_of(api, ann, "human", wait_for_host=True)
    for _ in "12":
        ann.api(f"{group}/invitations", {"table": table.id})
    (shown,) = bo.own("/invitations")["invitations"]
    assert (shown["table"], shown["by"]["name"]) == (table.id, "Ann")
    assert (ann.own("/invitations")["invitations"], len(ann.api(group)["invitations"])) == ([], 1)
    api.wait(86_400)
    assert bo.own("/invitations")["invitations"] == []
    ann.api(f"{group}/invitations", {"table": table.id})
    assert len(bo.own("/invitations")["invitations"]) == 1
    sit(table, 1, bo)
    assert cy.own("/invitations")["invitations"] == []
    assert ann.status(f"{group}/invitations", {"table": table.id}) == 409


def test_daily_results_show_only_once_you_have_played(api):
    ann, bo = people(api, "Ann", "Bo")
    group = group_of(ann, bo)

    def play(who, row):
        state = who.api("/daily", {})
        while not state["review"]:
            guess = {"day": state["day"], "number": len(state["rows"]) + 1, "row": row}
            state = who.api("/daily/guesses", guess)
        return state["review"]

    hidden = play(ann, "SHDC")["hidden"]
    bo.api("/daily", {})
    assert bo.api(f"{group}/daily")["results"] is None
    play(bo, hidden)
    results = {each["player"]: each for each in bo.api(f"{group}/daily")["results"]}
    assert (results[bo.id]["guesses"], results[ann.id]["found"]) == (1, hidden == "SHDC")
    assert bo.api(f"{group}/daily?zone=780") == {
        "day": "2027-01-16",
        "results": None,
        "other_row": [],
    }
    assert bo.api(f"{group}/daily?size=bigger")["results"] is None
    api.wait(15 * 3600)
    assert bo.api(f"{group}/daily")["results"] is None
    bo.api("/daily/puzzles", {"zone": -480})
    assert len(bo.api(f"{group}/daily")["results"]) == 2


def test_a_scorepads_games_count_once_and_follow_its_corrections(start, database):
    api = start(database)
    ann, bo, cy = people(api, "Ann", "Bo", "Cy")
    group, made = (
        group_of(ann, bo, cy),
        api.api("/pads", {"kind": "cowbell", "names": ["ANN", "bo", "Gran"]}),
    )
    pad, enter = f"/pads/{made['id']}", {"pad": made["id"]}

    def edit(**edit):
        api.api(f"{pad}/edits", {"version": api.api(pad)["version"], "edit": edit}, made["token"])

    def put(index, winner):
        hands = [0 if seat == winner else 5 for seat in range(3)]
        edit(type="put", index=index, entry={"type": "game", "winner": winner, "hands": hands})

    def standings():
        return sorted(tally(cy, group, "cowbell"))

    put(0, 0)
    for who in (bo, cy):
        assert who.api(f"{group}/pads", enter) == {
            "players": [ann.id, bo.id, None],
            "games": 1,
            "followed": True,
            "may_withdraw": who is bo,
        }
    put(0, 1)
    put(1, 2)
    assert standings() == [("Ann", 2, 0), ("Bo", 2, 1), ("Cy", 0, 0)]
    chosen = enter | {"players": [ann.id, bo.id, cy.id]}
    assert [who.status(f"{group}/pads", chosen) for who in (cy, bo)] == [403, 201]
    assert standings() == [("Ann", 2, 0), ("Bo", 2, 1), ("Cy", 2, 1)]
    assert [cy.api(group + pad)[part] for part in ("players", "games")] == [chosen["players"], 2]
    edit(type="undo")
    assert standings() == [("Ann", 1, 0), ("Bo", 1, 1), ("Cy", 1, 0)]
    assert bo.own()["games"]["cowbell"] == {"played": 0, "won": 0, "rating": 1000, "rated": 0}
    for players in ([ann.id, ann.id, None], [ann.id, None, None], [ann.id, "x", bo.id], [ann.id]):
        assert bo.status(f"{group}/pads", enter | {"players": players}) == 422
    assert [who.delete(f"{group}/pads/{made['id']}") for who in (cy, ann)] == [403, 204]
    assert (standings()[1], ann.api(f"{group}/games")["games"]) == (("Bo", 0, 0), [])


def test_a_scorepads_games_outlive_it(start, database):
    with running(database) as api:
        ann, bo = people(api, "Ann", "Bo")
        group, made = (
            group_of(ann, bo),
            api.api("/pads", {"kind": "cowbell", "names": ["Ann", "Bo"]}),
        )
        ann.api(f"{group}/pads", {"pad": made["id"]})
        pad, entry = f"/pads/{made['id']}", {"type": "game", "winner": 1, "hands": [5, 0]}
        put = {"version": 1, "edit": {"type": "put", "index": 0, "entry": entry}}
        api.api(f"{pad}/edits", put, made["token"])
        api.wait(20 * 86_400)
        ann.own(), bo.own()
    ann.server = api = start(database, now=NOON + 31 * 86_400, expire_days=30)
    api.wait(3600)
    assert api.call(pad).status_code == 404
    assert tally(ann, group, "cowbell") == [("Bo", 1, 1), ("Ann", 1, 0)]


def test_the_contracts_requests_work_with_nothing_added(api):
    ann, bo = (api.call("/players", {"name": name}) for name in ("Ann", "Bo"))
    made = api.call("/groups", {"name": "Farm"}, ann.json()["token"])
    group, invite = f"/groups/{made.json()['id']}", {"invite": made.json()["invite"]}
    joined = api.call(f"{group}/members", invite, bo.json()["token"])
    assert [answer.status_code for answer in (ann, bo, made, joined)] == [201] * 4
    ann, bo = (arrived(api, answer.json()) for answer in (ann, bo))
    table = api.table("cowbell", "human", "human")
    for seat, who in enumerate((ann, bo)):
        seated = api.api(table.route("/seats"), {"name": who.name, "player": who.token})
        table.tokens[seat] = seated["token"]
    finish_game(table)
    winner, loser = (ann, bo)[:: -1 if table.state()["view"]["winner"] else 1]
    state, rating = bo.api(group), winner.own()["games"]["cowbell"]["rating"]
    assert (state["name"], rating > 1000) == ("Farm", True)
    assert state["standings"]["cowbell"] == [
        {"player": winner.id, "played": 1, "won": 1, "rating": rating},
        {"player": loser.id, "played": 1, "won": 0, "rating": pytest.approx(2000 - rating)},
    ]
    assert [row["played"] for row in state["standings"]["chickens"]] == [0, 0]
    assert (ann.delete(ann.route()), ann.status(group), bo.status(group)) == (204, 401, 200)


def test_ratings_put_bots_in_their_order():
    """A short run of the benchmark, with bots that are quick and far apart."""
    levels = ["easy", "medium", "expert"]
    rated = rating_runs.rate([rating_runs.play("chickens", levels, seed) for seed in range(60)])
    assert sorted(rated, key=rated.get) == levels


@pytest.mark.parametrize("how", ["backup", "copy"])
def test_a_backup_and_a_copy_hold_players_and_groups(api, start, tmp_path, how, request):
    ann, bo = people(api, "Zoë 🐄", "Bo")
    group, _ = group_of(ann, bo), match(api, ann, bo)
    paths = [group, f"{group}/games", f"{group}/invite", ann.route("/data")]
    before, source = list(map(ann.api, paths)), api.services.options.database
    if how == "backup":
        upkeep.back_up(source, target := tmp_path / "kept.db")
    else:
        upkeep.copy(source, target := request.getfixturevalue("postgres").new_database("LATIN1"))
    ann.server = start(str(target))
    assert list(map(ann.api, paths)) == before
