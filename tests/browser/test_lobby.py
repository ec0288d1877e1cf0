import sys

from playwright.sync_api import expect

from tests.browser.driving import (
    SMALL_PHONE,
    assert_accessible,
    assert_fits,
    await_seat_adoption,
    button,
    choose_from_menu,
    close_sheet,
    sheet,
    unfold,
)
from tests.needs import need

HOSTILE = "<img src=x onerror=a()>"


def test_a_link_seats_a_friend_on_an_insecure_origin(visit, server):
    host = visit(size=SMALL_PHONE)
    assert host.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    button(host, "Invite friends to COWBELL").click()
    button(host, "Copy link").click()
    name = host.get_by_label("What shall we call you?")
    name.press("ControlOrMeta+v")
    assert host.url.startswith(name.input_value() or "nothing was pasted")
    expect(host.get_by_label("Link", exact=True)).to_have_value(host.url)
    expect(host.get_by_role("img", name="QR code")).to_be_visible()
    name.fill("Ann")
    name.press("Enter")

    friend = visit(host.url)
    expect(friend.get_by_role("heading", name="Ann saved you a seat")).to_be_visible()
    assert_accessible(friend)
    friend.get_by_label("Your name").fill(HOSTILE)
    button(friend, "Sit down").click()
    expect(host.get_by_role("listitem").filter(has_text=HOSTILE)).to_be_visible()

    button(host, "Bot in seat 4").click()
    button(host, "Rules").click()
    host.get_by_role("radio", name="3", exact=True).click()
    unfold(host, "House rules")
    host.get_by_role("checkbox", name="Milk Its stack").click()
    expect(friend.get_by_text("3 games, no clock, 1 house rule")).to_be_visible()
    assert_accessible(host)
    close_sheet(host)
    assert_accessible(host)
    assert_fits(host)

    button(host, "Start with 3 players").click()
    choose_from_menu(friend, "Rules")
    expect(sheet(friend)).to_contain_text("A Milk It can't be passed on.")
    choose_from_menu(host, "Scores")
    expect(host.get_by_role("rowheader", name=HOSTILE)).to_be_visible()
    assert host.locator("img[src=x]").count() == 0
    seats = server.api(f"/tables/{host.url.rpartition('/')[2]}")["seats"]
    assert [seat["kind"] for seat in seats] == ["human", "human", "bot"]


def test_a_second_player_can_share_the_device(server, sit):
    table = server.table("chickens", "Ann", "human", wait_for_host=True, first=1)
    page = sit(table, 0)
    button(page, "Add a player on this device").click()
    page.get_by_label("Their name").fill("Bo")
    button(page, "Add").click()
    button(page, "Start with 2 players").click()
    expect(page.get_by_role("heading", name="Pass to Ann")).to_be_visible()


def test_a_friend_hears_of_losing_the_last_seat_and_gets_it_when_it_is_forgotten(
    server, sit, visit
):
    table = server.table("chickens", "Ann", "human", wait_for_host=True)
    slow = visit(table.path)
    slow.get_by_label("Your name").fill("Cy")
    table.tokens[1] = server.api(table.route("/seats"), {"name": "Bo"})["token"]
    expect(slow.get_by_role("heading", name="The last seat has just gone")).to_be_visible()

    bo = sit(table, 1)
    bo.get_by_role("link", name="Home").click()
    button(bo, "Forget Cows", exact=False).click()
    button(bo, "Forget it").click()
    expect(slow.get_by_role("heading", name="Ann saved you a seat")).to_be_visible()
    button(slow, "Sit down").click()
    expect(button(slow, "Options for Cy")).to_be_visible()
    expect(slow.locator("main:focus-within")).to_have_count(1)


def test_forgetting_a_lobby_leaves_once_where_two_tokens_open_one_seat(server, visit):
    table = server.table("chickens", "Ann", "Bo", wait_for_host=True)
    page = visit(stored={"tables": {table.id: {"tokens": [table.tokens[1]], "added": 0}}})
    await_seat_adoption(page)
    sent = []
    page.on("request", lambda request: sent.append(request.url))
    button(page, "Forget Cows", exact=False).click()
    button(page, "Forget it").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(button(page, "Forget Cows", exact=False)).to_have_count(0)
    assert [seat["name"] for seat in table.state()["seats"]] == ["Ann", "Seat 2"]
    assert sum(url.endswith("/commands") for url in sent) == 1


def test_forgetting_a_lobby_that_has_since_started_keeps_the_seat(server, sit):
    table = server.table("chickens", "Ann", "Bo", wait_for_host=True)
    page = sit(table, 1, network_errors=True)
    page.get_by_role("link", name="Home").click()
    button(page, "Forget Cows", exact=False).click()

    def start_first(route):
        expect(button(page, "Keep it")).to_be_disabled()
        table.command(0, "start")
        route.continue_()

    page.route("**/commands", start_first)
    button(page, "Forget it").click()
    expect(page.get_by_text("Play has started").first).to_be_visible()
    assert not table.state()["seats"][1]["stand_in"]


def test_a_lobby_stays_listed_until_each_of_the_devices_seats_is_given_up(server, sit):
    table = server.table("cowbell", "Ann", "Bo", "Cy", wait_for_host=True)
    page = sit(table, 1, 2)
    page.get_by_role("link", name="Home").click()
    seated = []

    def note_seats(route):
        seated.append([seat["name"] for seat in table.state()["seats"]])
        route.continue_()

    page.route("**/commands", note_seats)
    button(page, "Forget COWBELL", exact=False).click()
    button(page, "Forget it").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    # The list shows the table for Bo's seat, so that one goes last.
    assert seated == [["Ann", "Bo", "Cy"], ["Ann", "Bo", "Seat 3"]]


def test_a_fair_match_is_offered_with_its_reason(server, sit):
    page = sit(server.table("chickens", "Ann", "human", wait_for_host=True), 0)
    button(page, "Rules").click()
    expect(page.get_by_text("favours whoever starts")).to_be_visible()
    page.get_by_role("radio", name="Fair match").click()
    expect(page.get_by_text("the same number of rounds")).to_be_visible()
    expect(page.locator(".lobby-options")).to_contain_text("Fair match, no clock")


def test_on_the_servers_own_machine_a_link_comes_once_it_is_opened_to_the_wifi(server, visit):
    page = visit(server.local_url)
    button(page, "Invite friends to Cows & Chickens").click()
    expect(button(page, "Open to my Wi-Fi")).to_be_visible()
    expect(button(page, "Copy link")).to_have_count(0)
    need(sys.platform == "linux", "Only Linux has the second loopback address that this uses.")
    button(page, "Open to my Wi-Fi").click()
    link = page.url.replace("127.0.0.1", "127.0.0.2")
    expect(page.get_by_label("Link", exact=True)).to_have_value(link)
    expect(visit(link).get_by_role("heading", name="saved you a seat")).to_be_visible()
