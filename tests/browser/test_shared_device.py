"""Two people on one device: neither gets the other's cards, link, hint or log."""

from playwright.sync_api import expect

from tests.browser.chickens_moves import tap_row
from tests.browser.cowbell_tables import hand
from tests.browser.driving import assert_accessible, button, choose_from_menu, close_sheet, sheet


def expect_nothing_private(page, table):
    """Not in the hand, the log or the live region."""
    expect(hand(page)).to_have_count(0)
    expect(page.locator(".frame-hint")).to_have_count(0)
    expect(page.locator(".frame-side li")).to_have_count(len(table.state()["log"]))
    assert "Hint:" not in page.locator("body").text_content()
    assert "You" not in page.locator(".frame-side").text_content()


def test_the_cover_hides_everything_until_its_player_lifts_it(server, sit):
    table = server.table("cowbell", "Ann", "Bo", "Cy", first=0, hints=True, clock=600)
    page = sit(table, 0, 1, network_errors=True)
    expect(page.get_by_role("timer")).to_contain_text("minutes left")
    button(page, "I'm Ann").click()
    button(page, "Hint").click()
    expect(page.locator("[data-announcer]")).to_contain_text("Hint:")
    button(page, "Cover my cards").click()
    expect_nothing_private(page, table)
    choose_from_menu(page, "Switch device")
    expect(sheet(page)).to_contain_text("only its player can make one")
    close_sheet(page)

    # Bo's seat goes to another device while he has this one, in a friend's turn.
    while (turn := table.state()["view"]["turn"]) != 2:
        table.play(table.state(turn)["view"]["legal"][0])
    expect(page.get_by_text("It's Cy's turn.")).to_be_visible()
    assert_accessible(page)
    button(page, "I'm Bo").click()
    expect(hand(page)).to_have_count(len(table.state(1)["view"]["hand"]))
    asked = server.api(table.route("/claims"), {"seat": 1, "name": "Bo"})
    table.command(0, "answer_claim", claim=asked["claim"], allow=True)
    expect(button(page, "I'm Ann")).to_be_visible()
    expect(button(page, "I'm Bo")).to_have_count(0)
    page.reload()
    expect(button(page, "I'm Ann")).to_be_visible()
    expect_nothing_private(page, table)

    choose_from_menu(page, "End table")
    button(page, "End it for everyone").click()
    expect(sheet(page)).to_contain_text("The table has ended")
    expect_nothing_private(page, table)


def test_a_player_moves_to_their_own_device_and_leaves_this_one(server, sit, visit):
    table = server.table("cowbell", "Ann", "Bo", first=1)
    page = sit(table, 0, 1)
    button(page, "I'm Bo").click()
    expect(hand(page).first).to_be_visible()
    choose_from_menu(page, "Switch device")
    phone = visit(page.get_by_label("Link", exact=True).input_value())
    expect(phone.locator(".cb-me")).to_contain_text("Bo")

    button(page, "Remove from this device").click()
    expect(sheet(page)).to_contain_text("Remove Bo's seat from this device?")
    button(sheet(page), "Remove from this device").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect_nothing_private(page, table)
    button(page, "I'm Ann").click()
    expect(page.locator(".cb-me")).to_contain_text("Ann")
    page.reload()
    expect(button(page, "I'm Ann")).to_be_visible()
    expect(button(page, "I'm Bo")).to_have_count(0)


def test_a_slip_is_taken_back_from_the_cover_and_the_helped_seat_is_shown_a_move(server, sit):
    table = server.table("chickens", "Ann", "Bo", first=1, wait_for_host=True)
    page = sit(table, 0, 1)
    button(page, "Options for Bo").click()
    sheet(page).get_by_role("checkbox", name="Helping hand").click()
    close_sheet(page)
    button(page, "Start", exact=False).click()
    for row in ("SSSS", "HHHH"):
        button(page, "I'm Ann").click()
        tap_row(page, row, "Hide")
        expect(button(page, "I'm Bo")).to_be_visible()
        if row == "SSSS":
            button(page, "Undo").click()
    button(page, "I'm Bo").click()
    expect(button(page, "Undo")).to_be_disabled()
    expect(page.locator(".badge-helped")).to_have_count(1)
    page.locator(".cc-send:not([aria-disabled])").click()
    expect(page.locator(".frame-side li")).to_have_count(2)
    assert table.state(0)["view"]["hidden"] == "HHHH"
