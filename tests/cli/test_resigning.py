"""The terminal says that leaving a rated game is resigning, before it happens."""

from tests.cli.command import rejoin
from tests.server.people import people, table_of


def test_leaving_a_rated_game_must_be_typed_twice_and_calling_it_off_is_offered(server):
    table = table_of(server, *people(server, "Ann", "Bo"), first=0)
    table.play("set SSSS", "guess CCCC")

    assert "counts as your loss" in rejoin(server, table, "leave\ncalloff\nquit\n")
    assert table.state()["stakes"] == {"rated": True, "bound": [0, 1], "calling_off": [0]}
    table.command(1, "call_off", agree=False)
    table.command(1, "call_off")
    assert "Type calloff to agree" in rejoin(server, table, "leave\nleave\n")
    assert "Ann resigned." in [notice["text"] for notice in table.state()["notices"]]
