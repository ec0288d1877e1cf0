import json

from playwright.sync_api import expect

from tests.browser.chickens_moves import prompt, tap_row
from tests.browser.driving import button, choose_from_menu
from tests.seeding import install_clock

KEEP_SOCKETS = """window.sockets = [];
window.WebSocket = class extends WebSocket {
    constructor(url) { super(url); sockets.push(this); }
};"""
# Such a socket hears nothing, while it still looks open.
DEAFEN_SOCKETS = "for (const socket of sockets) socket.onmessage = null"
NEVER_OPEN_SOCKETS = "() => { window.WebSocket = class { static OPEN = 1; close() {} }; }"


def guessing(server):
    """A match in which Bo, in seat 1, has made one guess."""
    table = server.table("chickens", "Ann", "Bo")
    table.play("set CCCC", "guess SSSS")
    return table


def test_pages_resume_by_themselves_after_a_restart(server, sit):
    table = guessing(server)
    ann, bo = sit(table, 0, network_errors=True), sit(table, 1, network_errors=True)
    expect(prompt(ann)).to_have_text("Bo is guessing…")
    expect(prompt(bo)).to_contain_text("6 guesses left")

    server.kill()
    try:
        expect(ann.get_by_text("Reconnecting")).to_be_visible()
    finally:
        server.start()
    tap_row(bo, "CCCC", "Guess")

    expect(prompt(ann)).to_have_text("Bo found it in 2!")
    expect(ann.get_by_text("Reconnecting")).to_have_count(0)
    button(ann, "Log", exact=False).click()
    expect(ann.get_by_role("dialog").get_by_role("listitem")).to_have_count(4)


def test_a_second_tab_and_a_second_device_share_the_seat(server, sit, visit):
    table = guessing(server)
    first = sit(table, 1)
    second = first.context.new_page()
    second.goto(table.path)
    tap_row(second, "HHHH", "Guess")
    expect(prompt(first)).to_contain_text("5 guesses left")

    choose_from_menu(first, "Switch device")
    phone = visit(first.get_by_label("Link", exact=True).input_value())
    tap_row(phone, "DDDD", "Guess")
    expect(prompt(second)).to_contain_text("4 guesses left")
    assert "#" not in phone.url


def test_a_lost_reply_is_asked_for_again_and_the_move_counts_once(server, sit):
    table = guessing(server)
    page = sit(table, 1, network_errors=True)
    socket_keys, http_keys = [], []

    def note_key(frame):
        if (message := json.loads(frame))["type"] == "move":
            socket_keys.append(message["key"])

    def lose_the_first_reply(route):
        http_keys.append(route.request.headers["idempotency-key"])
        if len(http_keys) > 1:
            return route.continue_()
        route.fetch(url=route.request.url.replace(server.url, server.local_url))
        return route.abort()

    page.on("websocket", lambda socket: socket.on("framesent", note_key))
    page.route("**/moves?*", lose_the_first_reply)
    page.add_init_script(KEEP_SOCKETS)
    page.reload()
    expect(prompt(page)).to_contain_text("6 guesses left")
    page.evaluate(DEAFEN_SOCKETS)
    with page.expect_response("**/moves?*") as retried:
        tap_row(page, "HHHH", "Guess")

    assert retried.value.status == 200
    assert http_keys == socket_keys * 2
    expect(prompt(page)).to_contain_text("5 guesses left")
    assert [row["guess"] for row in table.state()["view"]["rows"]] == ["SSSS", "HHHH"]


def test_play_goes_on_over_http_while_the_socket_is_down(server, sit):
    table = guessing(server)
    page = sit(table, 1)
    page.add_init_script(KEEP_SOCKETS)
    page.reload()
    expect(prompt(page)).to_contain_text("6 guesses left")
    page.evaluate(NEVER_OPEN_SOCKETS)
    page.evaluate("sockets.at(-1).close()")
    expect(page.get_by_text("Reconnecting")).to_be_visible()
    tap_row(page, "HHHH", "Guess")
    expect(prompt(page)).to_contain_text("5 guesses left")
    expect(page.locator(".frame-side li")).to_have_count(3)


def test_a_socket_that_died_in_its_sleep_is_replaced(server, sit):
    table = guessing(server)
    page = sit(table, 0)
    install_clock(page)
    page.add_init_script(KEEP_SOCKETS)
    page.reload()
    expect(prompt(page)).to_have_text("Bo is guessing…")
    page.evaluate(DEAFEN_SOCKETS)

    table.play("guess CCCC")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.clock.fast_forward(5000)
    expect(prompt(page)).to_have_text("Bo found it in 2!")
