"""The page says what leaving a rated game costs, and lets its players call the game off."""

from playwright.sync_api import expect

from tests.browser.driving import (
    SMALL_PHONE,
    assert_accessible,
    assert_fits,
    button,
    choose_from_menu,
    sheet,
)
from tests.server.people import people, table_of


def test_leaving_a_rated_game_is_named_as_resigning_and_the_other_can_call_it_off(visit, server):
    players = people(server, "Ann", "Bo")
    table = table_of(server, *players, first=0)
    table.play("set SSSS", "guess CCCC")
    secrets = [server.api(table.route("/passes"), {}, table.tokens[n])["secret"] for n in (0, 1)]
    ann, bo = (visit(f"{table.path}#pass={secret}", size=SMALL_PHONE) for secret in secrets)

    choose_from_menu(bo, "Leave")
    expect(sheet(bo)).to_contain_text("counts as your loss")
    expect(button(sheet(bo), "Resign and leave")).to_be_visible()
    assert_accessible(bo)
    button(sheet(bo), "Ask to call it off").click()
    expect(ann.get_by_role("main")).to_contain_text("Bo asks to call the game off")
    assert_fits(ann)
    button(ann, "Call it off").click()
    expect(bo.get_by_role("heading", name="The game was called off.")).to_be_attached()
    for each in players:
        assert server.api(each.route(), None, each.token)["games"]["chickens"]["played"] == 0
