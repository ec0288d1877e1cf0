"""The words that `join` takes in place of a move."""

from tests.cli.command import cowcards


def rejoin(server, table, typed):
    """Takes seat 0 to a terminal, types there and quits. It must be that seat's turn."""
    secret = server.api(table.route("/passes"), {}, table.tokens[0])["secret"]
    link = f"{server.local_url}{table.path}#pass={secret}"
    return " ".join(cowcards("join", link, typed=f"{typed}\nquit\n", timeout=60).split())


def test_undo_takes_back_a_row_and_the_bots_guesses_at_it(server):
    table = server.table("chickens", "Ann", "easy", pace="instant", first=1)
    assert "Ann took a move back." in rejoin(server, table, "ssss\nundo\nhhhh")
    rounds = [each for each in table.state()["view"]["history"] if each["type"] == "round-over"]
    assert [each["row"] for each in rounds] == ["HHHH"]


def test_a_host_gives_an_absent_players_seat_to_a_bot(server):
    table = server.table("chickens", "Ann", "Bo", first=1)
    rejoin(server, table, "standin bo")
    assert [bool(seat["stand_in"]) for seat in table.state()["seats"]] == [False, True]


def test_a_host_denies_one_claim_to_a_seat_and_allows_the_next(server):
    table = server.table("chickens", "Ann", "Bo", first=1)
    claim = {"seat": 1, "name": "Bo"}
    server.api(table.route("/claims"), claim)
    rejoin(server, table, "deny")
    assert (table.state()["claims"], table.state(1)["you"]["seat"]) == ([], 1)

    table.tokens[1] = server.api(table.route("/claims"), claim)["token"]
    assert table.state(1)["you"]["seat"] is None
    rejoin(server, table, "allow")
    assert table.state(1)["you"]["seat"] == 1
