"""What a device may see and do follows from the players that it holds now."""

from cowcards._runtime.daily.rows import PUBLIC_DEALER
from tests.server.people import Scorepad, group_of, people, short_match, table_of, tally
from tests.server.sites import NOON
from tests.server.test_daily import DAY, solve_daily


def roles(table, *devices):
    tokens = [f"player.{each.token}" for each in devices]
    found = table.server.api(table.route("/roles"), {"tokens": tokens})
    return [role and role["seat"] for role in found["roles"]], found["shared"]


def seat_seen(table, token):
    answer = table.server.call(table.route(), token=token)
    return answer.json()["you"]["seat"] if answer.is_success else answer.status_code


def test_a_device_that_held_two_seats_stays_shared_and_a_released_seat_stays_away(api):
    ann, bo = people(api, "Ann", "Bo")
    table, tablet = table_of(api, ann, bo), bo.on_another_device()
    assert roles(table, ann, tablet) == ([0, 1], True)
    assert (roles(table, ann), roles(table, bo)) == (([0], True), ([1], False))
    api.api(table.route("/commands"), {"type": "release"}, f"player.{tablet.token}")
    assert (roles(table, tablet)[0], roles(table, bo)[0]) == ([None], [1])


def test_a_claimed_seat_stays_the_players_and_ends_when_a_device_is_shut_out(api):
    ann, bo = people(api, "Ann", "Bo")
    table, lost = table_of(api, ann, bo), bo.on_another_device()

    def claim(answerer):
        made = api.api(table.route("/claims"), {"name": "Bo", "seat": 1})
        answer = {"type": "answer_claim", "claim": made["claim"], "allow": True}
        status = api.call(table.route("/commands"), answer, table.tokens[answerer]).status_code
        return status, made["token"]

    _, claimed = claim(1)
    assert (seat_seen(table, claimed), roles(table, lost)[0]) == (1, [1])
    bo.shut_out(lost)
    held = claimed, f"player.{lost.token}", table.tokens[1]
    assert [seat_seen(table, token) for token in held] == [401, 401, 1]
    assert (roles(table, lost)[0], claim(0)[0]) == ([None], 403)


def test_a_shut_out_reaches_a_second_process_even_if_the_device_forged_its_own(start, postgres):
    first, second = (start(url) for url in [postgres.new_database()] * 2)
    (ann,) = people(first, "Ann")
    lost = ann.on_another_device()
    table, pad = table_of(second, lost, "Bo"), Scorepad(lost, "Ann", "Bo")
    lost.exchange([{"type": "device", "device": lost.device(), "how": "shut_out", "token": "x"}])
    ann.own("/edits", {"name": "Annie"})
    ann.shut_out(lost)
    lost.server = second
    assert (seat_seen(table, table.tokens[0]), lost.exchange()["status"]) == (401, "shut_out")
    assert (table.state()["seats"][0]["name"], roles(table, ann)[0]) == ("Annie", [0])
    assert [pad.put(0, 0, token) for token in (lost.token, pad.token, ann.token)] == [403, 403, 200]


def test_two_players_of_one_name_keep_their_own_seats_and_a_newcomer_is_warned(api):
    first, second, bo = people(api, "Ann", "ann", "Bo")
    table, group = table_of(api, first, second), group_of(first, bo)
    assert (roles(table, second)[0], table.state()["seats"][1]["name"]) == ([1], "ann 2")
    asked = {"invite": bo.api(f"{group}/invite")["invite"], "name": "ANN"}
    assert api.api(f"{group}/preview", asked)["namesake"] == "Ann"


def test_a_name_and_a_face_changed_apart_both_stand_whatever_the_clocks(api):
    (ann,) = people(api, "Ann")
    ann.exchange([{"type": "name", "rank": int(NOON) + 365 * DAY, "name": "Nan"}])
    ann.own("/edits", {"name": "Annie"})
    player = ann.exchange([{"type": "face", "rank": int(NOON) + 1, "face": "hen"}])["player"]
    assert (player["name"], player["face"]) == ("Annie", "hen")


def test_a_new_phone_has_the_players_challenges(api):
    ann, bo = people(api, "Ann", "Bo")
    path = f"/challenges/{ann.api('/challenges', {'row': 'SHDC'})['id']}"
    bo.api(f"{path}/guesses", {"guesses": ["SSSS"]})
    assert bo.on_another_device().api(f"{path}/guesses", {"guesses": ["SSSS", "SHDC"]})["review"]
    seen = ann.on_another_device().api(path)
    assert (seen["yours"], seen["maker"], seen["results"][0]["name"]) == (True, "Ann", "Bo")


def test_a_pads_games_survive_a_renaming_a_removal_and_anothers_deletion(start, database):
    ann, bo, cy = people(start(database), "Ann", "Bo", "Cy")
    group, pad = group_of(ann, bo, cy), Scorepad(bo, "Nan", "Bo", "Cy")
    bo.api(f"{group}/pads", {"pad": pad.id, "players": [ann.id, bo.id, cy.id]})
    pad.put(0, 0)
    setup = pad.state()["setup"] | {"names": ["Mum", "Bo", "Cy"]}
    assert (pad.write({"type": "set_up", "setup": setup}), pad.put(1, 0)) == (200, 200)
    cy.delete(cy.route())
    assert (pad.put(0, 1), sorted(tally(ann, group, "cowbell"))) == (
        200,
        [("Ann", 2, 1), ("Bo", 2, 1)],
    )
    ann.delete(f"{group}/members/{bo.id}")
    assert (pad.write({"type": "clear"}), tally(ann, group, "cowbell")) == (200, [("Ann", 2, 1)])


def test_a_removed_member_has_no_link_no_later_row_and_no_name_in_a_replay(api):
    ann, bo, stranger = people(api, "Ann", "Bo", "Cy")
    group = group_of(ann, bo)
    link, _ = {"invite": ann.api(f"{group}/invite")["invite"]}, short_match(api, ann, bo)
    today = solve_daily(api, ann.token, ann.api("/daily", {}))
    ann.delete(f"{group}/members/{bo.id}")
    assert stranger.status(f"{group}/members", link) == 403
    game = ann.api(f"{group}/games")["games"][0]["id"]
    replay = ann.api(f"{group}/games/{game}/replays", {})["id"]
    assert "Bo" not in api.api(f"/replays/{replay}/record")["players"]

    api.wait(DAY)
    later, _ = (solve_daily(api, who.token, who.api("/daily", {})) for who in (ann, bo))
    seen = today["player"], today["player"].partition("-")[0], later["player"]
    assert [bo.status(f"/daily/{later['day']}/{each}") for each in seen] == [404, 404, 200]


def test_a_row_played_offline_is_not_ranked_with_the_servers(api):
    ann, bo = people(api, "Ann", "Bo")
    group, day = group_of(ann, bo), solve_daily(api, ann.token, ann.api("/daily", {}))["day"]
    row = {"size": "usual", "day": day, "hidden": "SHDC", "guesses": ["SHDC"]}
    bo.exchange([{"type": "daily", "dealer": PUBLIC_DEALER, **row}])
    seen = ann.api(f"{group}/daily")
    assert ([each["player"] for each in seen["results"]], seen["other_row"]) == ([ann.id], [bo.id])


def test_a_groups_month_turns_at_the_readers_midnight(start, database):
    api = start(database, now=NOON + 16.5 * DAY - 1800)  # 31 January, 23:30 UTC
    ann, bo = people(api, "Ann", "Bo")
    group, pad = group_of(ann, bo), Scorepad(ann, "Ann", "Bo")
    ann.api(f"{group}/pads", {"pad": pad.id})
    pad.put(0, 0)
    api.wait(3600)
    pad.put(1, 0)

    def played(month, zone):
        return tally(bo, f"{group}?month={month}&zone={zone}", "cowbell", "month_standings")[0][1]

    assert [played("2027-01", zone) for zone in (-60, 0, 60, "60&end_zone=0")] == [2, 1, 0, 1]
    assert [played("2027-02", zone) for zone in (-60, 0, 60)] == [0, 1, 2]


def test_the_statements_do_not_grow_with_a_pads_games_or_a_players_tables(api):
    ann, bo = people(api, "Ann", "Bo")
    group, pad = group_of(ann, bo), Scorepad(ann, "Ann", "Bo")
    ann.api(f"{group}/pads", {"pad": pad.id})

    def statements(more):
        phone = ann.on_another_device()
        for index in range(more):
            pad.put(index, index % 2)
            table_of(api, phone, "Cy")
        with api.statements() as run:
            assert pad.write({"type": "clear"}) == 200
            ann.shut_out(phone)
        return len(run)

    assert statements(1) == statements(4)


def test_a_shared_device_stays_shared_when_its_last_seat_passes_to_a_player(api):
    (ann,) = people(api, "Ann")
    table = api.table("cowbell", "Ann", "Bo")

    def is_shared(*tokens):
        return api.api(table.route("/roles"), {"tokens": tokens})["shared"]

    assert is_shared(table.tokens[0], table.tokens[1])
    ann.own("/seats", {"table": table.id, "token": table.tokens[0]})
    assert is_shared(f"player.{ann.token}", table.tokens[0])
    assert is_shared(f"player.{ann.token}")
