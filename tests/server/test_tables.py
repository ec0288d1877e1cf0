"""Running a table: clocks, stand-ins, the host, series, hints and invitations."""

import pytest

from tests.browser.cowbell_tables import table_at
from tests.cowbell.tables import PHASES
from tests.server.sites import finish_game, heard


@pytest.mark.parametrize("phase", PHASES)
def test_leaving_in_any_phase_lets_play_go_on(api, phase):
    table = table_at(api, "mad-cow-sky cat-cow-sky", "sea-cow-sky", phase=phase, **PHASES[phase])
    api.wait(3600)
    assert table.state()["view"]["phase"] == phase
    table.command(0, "leave")
    api.wait(0)
    assert table.state()["status"] == "finished"


@pytest.mark.parametrize("game", ["cowbell", "chickens"])
def test_a_clock_alone_finishes_a_game_one_turn_at_a_time(api, game):
    table = api.table(game, "Ann", "Bo", clock=30, pace="instant")
    api.wait(29)
    assert not table.state()["notices"]
    while table.state()["status"] == "playing":
        before = table.state()
        api.wait(30)
        after = table.state()
        assert after["version"] > before["version"]
        assert not after["timed_out"]
        assert all(seat["stand_in"] is None for seat in after["seats"])


def test_a_pause_stops_the_clock_and_moves(api):
    table = api.table("chickens", "Ann", "Bo", clock=30)
    paused = table.command(0, "pause")
    api.wait(600)
    move = {"version": paused["version"], "move": "set SSSS"}
    assert api.refusal(table.route("/moves"), move, table.tokens[0])[0] == 409
    resumed = table.command(0, "resume")
    assert (resumed["view"]["phase"], resumed["deadline"] - resumed["now"]) == ("set", 30)


def test_a_seat_keeps_its_hand_and_penalty_whoever_plays_it(api):
    table = table_at(api, "mad-cow-sky", "sea-cow-sky", phase="milk", pace="slow", **PHASES["milk"])
    before = table.state(0)["view"]
    table.command(0, "leave")
    assert table.command(0, "take_back")["view"] == before
    api.wait(60)
    assert table.state(0)["view"] == before


def test_bots_and_repeated_draws_keep_one_pace(api):
    deck = "moon-cow-sky cowbell cat-cow-barn"
    table = table_at(
        api, "mad-cow-sky cat-cow-sky", "sea-cow-barn cowabunga-sky", deck=deck, pace="slow"
    )
    move = {"version": table.state()["version"], "move": "draw", "until_playable": True}
    api.api(table.route("/moves"), move, table.tokens[0])
    sizes = []
    for _ in range(6):
        sizes.append(table.state()["view"]["hand_sizes"][0])
        api.wait(0.45)
    assert sizes == [3, 3, 4, 4, 5, 5]
    table.play("play cat-cow-barn")
    api.wait(1.9)
    assert table.state()["view"]["turn"] == 1
    api.wait(0.2)
    assert table.state()["view"]["top"] == "sea-cow-barn"


@pytest.mark.parametrize(
    "command",
    [
        {"type": "remove_seat", "seat": 2},
        {"type": "set_seat", "seat": 2, "player": "easy"},
        {"type": "add_seat", "player": "easy"},
        {"type": "configure", "games": 3},
        {"type": "start"},
    ],
)
def test_lobby_commands_are_the_hosts_and_are_refused_during_play(api, command):
    table = api.table("cowbell", "Ann", "Bo", "hard")
    assert api.refusal(table.route("/commands"), command, table.tokens[0])[0] == 409
    assert api.refusal(table.route("/commands"), command, table.tokens[1])[0] == 403


def test_freeing_a_seat_is_announced_and_revokes_its_tokens(api):
    table = api.table("cowbell", "Ann", "Bo")
    hand = table.state(1)["view"]["hand"]
    with api.socket(table, 1) as socket:
        socket.receive_json()
        assert "freed Bo" in table.command(0, "free_seat", seat=1)["notices"][-1]["text"]
        assert heard(socket, lambda message: message["type"] == "error")["status"] == 401
    assert api.refusal(table.route(), token=table.tokens[1])[0] == 401
    table.tokens[1] = api.api(table.route("/seats"), {"name": "Cy"})["token"]
    assert table.state(1)["view"]["hand"] == hand


def test_a_claim_sees_no_hand_until_the_host_allows_it(api):
    table = api.table("cowbell", "Ann", "Bo")
    claim = api.api(table.route("/claims"), {"seat": 1, "name": "Bo"})
    assert api.api(table.route(), token=claim["token"])["view"]["hand"] == []
    table.command(0, "answer_claim", claim=claim["claim"], allow=True)
    assert api.api(table.route(), token=claim["token"])["you"]["seat"] == 1
    assert api.refusal(table.route(), token=table.tokens[1])[0] == 401


def test_a_pass_works_once_and_not_for_long(api):
    table = api.table("cowbell", "Ann", "Bo")
    for wait, statuses in ((0, [201, 403]), (601, [403, 403])):
        secret = {"secret": api.api(table.route("/passes"), {}, table.tokens[1])["secret"]}
        api.wait(wait)
        assert [
            api.call(table.route("/passes/redeem"), secret).status_code for _ in "12"
        ] == statuses


def test_the_hosts_role_passes_on_when_they_leave_or_stay_away(api):
    left, away = api.table("chickens", "Ann", "Bo"), api.table("chickens", "Ann", "Bo")
    left.command(0, "leave")
    assert left.state(1)["you"]["host"]
    with api.socket(away, 1) as socket:
        socket.receive_json()
        for _ in range(3):
            api.wait(125)
        assert away.state(1)["you"]["host"]


def test_a_series_waits_for_everyone_and_a_rematch_swaps_who_guesses_first(api):
    series = api.table("cowbell", "Ann", "Bo", games=2)
    finish_game(series)
    assert series.command(0, "ready")["between_games"]
    assert series.command(1, "ready")["game_number"] == 2
    assert api.refusal(series.route("/replays"), {"number": 2})[0] == 409
    shared = api.api(series.route("/replays"), {})["id"]
    assert api.api(f"/replays/{shared}")["games"] == 1
    since = f"?since={series.state()['version']}"
    finish_game(series)
    assert [r["number"] for r in api.api(series.route(since))["standings"]["results"]] == [2]
    standings = series.state()["standings"]
    assert standings["totals"].index(min(standings["totals"])) in standings["champions"]

    match = api.table("chickens", "Ann", "Bo", first=1)
    finish_game(match)
    assert [match.command(seat, "rematch") for seat in (0, 1)][-1]["view"]["guesser"] == 0


def test_from_a_lobby_a_person_guesses_first_against_a_bot_and_a_coin_decides_between_people(api):
    def guessers(*players):
        tables = (api.table("chickens", *players, wait_for_host=True) for _ in range(25))
        return {table.command(0, "start")["view"]["guesser"] for table in tables}

    assert (guessers("Ann", "easy"), guessers("Ann", "Bo")) == ({0}, {0, 1})


def test_hints_among_people_are_off_unless_chosen_and_then_announced(api):
    off, on = api.table("chickens", "Ann", "Bo"), api.table("chickens", "Ann", "Bo", hints=True)
    assert api.refusal(off.route("/hints"), {}, off.tokens[0])[0] == 403
    assert api.api(on.route("/hints"), {}, on.tokens[0])["move"].startswith("set ")
    assert on.state(1)["notices"][-1]["text"] == "Ann took a hint."


def test_a_code_for_one_person_expires_at_the_start_and_wrong_tries_are_limited(start, tmp_path):
    api = start(str(tmp_path / "t.db"), public_url="https://cows.example.org")
    table = api.table("cowbell", "Ann", "easy", wait_for_host=True)
    invite = api.api(table.route("/invite"))
    assert invite["url"] == f"https://cows.example.org/t/{table.id}"
    assert api.api(f"/codes/{invite['code'].lower()}")["id"] == table.id
    table.command(0, "start")
    statuses = [api.call(f"/codes/{invite['code']}").status_code for _ in range(20)]
    assert (statuses[0], statuses[-1]) == (404, 429)


def test_idle_tables_leave_memory_and_come_back_whole(api):
    table = api.table("cowbell", "Ann", "Bo")
    view = table.state(0)["view"]
    api.wait(61)
    assert not api.services.tables.held
    assert table.state(0)["view"] == view
