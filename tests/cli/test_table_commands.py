"""The words that `join` takes in place of a move."""

from tests.cli.command import rejoin


def test_undo_takes_back_a_row_and_the_bots_guesses_at_it(server):
    table = server.table("chickens", "Ann", "easy", pace="instant", first=1)
    assert "Ann took a move back." in rejoin(server, table, "ssss\nundo\nhhhh\nquit\n")
    rounds = [each for each in table.state()["view"]["history"] if each["type"] == "round-over"]
    assert [each["row"] for each in rounds] == ["HHHH"]


def test_a_host_gives_an_absent_players_seat_to_a_bot(server):
    table = server.table("chickens", "Ann", "Bo", first=1)
    rejoin(server, table, "standin bo\nquit\n")
    assert [bool(seat["stand_in"]) for seat in table.state()["seats"]] == [False, True]


def test_a_host_denies_one_claim_to_a_seat_and_allows_the_next(server):
    table = server.table("chickens", "Ann", "Bo", first=1)
    claim = {"seat": 1, "name": "Bo"}
    server.api(table.route("/claims"), claim)
    rejoin(server, table, "deny\nquit\n")
    assert (table.state()["claims"], table.state(1)["you"]["seat"]) == ([], 1)

    table.tokens[1] = server.api(table.route("/claims"), claim)["token"]
    assert table.state(1)["you"]["seat"] is None
    rejoin(server, table, "allow\nquit\n")
    assert table.state(1)["you"]["seat"] == 1
