"""A slow game from its lobby to a notification, by way of a stand-in push service."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.chickens_moves import tap_row
from tests.browser.driving import assert_accessible, choose_from_menu, sheet
from tests.push_service import encoded, push_service
from tests.serving import Server, Table

# A real subscription would need Google, and the headless shell refuses all notifications.
STAND_INS = """
    Object.defineProperty(Notification, "permission", { get: () => localStorage.permission });
    Notification.requestPermission = async () => (localStorage.permission = window.answer);
    PushManager.prototype.getSubscription = async () => null;
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
        const { endpoint, ...keys } = await subscribeAt([...applicationServerKey]);
        return { endpoint, toJSON: () => ({ keys }) };
    };
"""
IN_THE_WORKER = """() => {
    self.shown = new Promise((done) => {
        registration.showNotification = async (title, options) => done({ title, ...options });
    });
    self.opened = new Promise((done) => {
        clients.openWindow = async (url) => done(url);
        WindowClient.prototype.focus = async () => done("focused");
    });
}"""
CLICK = """(tag) => {
    const event = new Event("notificationclick");
    dispatchEvent(Object.assign(event, { notification: { tag, close() {} }, waitUntil() {} }));
    return opened;
}"""
HIDE = """() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture(scope="module")
def chromium_flags():
    return ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]


@pytest.fixture
def service():
    with push_service() as service:
        yield service


@pytest.fixture
def server(service, tmp_path, monkeypatch):
    monkeypatch.setenv("STAND_IN_PUSH_PORT", str(service.server_port))
    with Server(tmp_path) as server:
        yield server


def push_to_worker(page, origin, data):
    tools, found = page.context.new_cdp_session(page), []
    tools.on("ServiceWorker.workerRegistrationUpdated", lambda e: found.extend(e["registrations"]))
    tools.send("ServiceWorker.enable")
    while not found:
        page.evaluate("0")
    message = {"origin": origin, "registrationId": found[0]["registrationId"]}
    tools.send("ServiceWorker.deliverPushMessage", message | {"data": json.dumps(data)})


def test_a_player_who_asks_is_told_of_their_turn_and_led_to_the_table(server, service, visit):
    phones = {}

    def subscribe_at(key):
        key = encoded(bytes(key))
        return phones.setdefault(key, phones.get(key) or service.subscriber(key)).subscription

    seats = {"game": "chickens", "seats": ["human", "human"]}
    made = server.api("/tables", seats | {"clock": 604_800, "wait_for_host": True, "first": 0})
    table = Table(server, made["id"])
    joined = server.api(table.route("/seats"), {"name": "Ann"}, made["host_token"])
    table.tokens[0] = joined["token"]
    page = visit("about:blank")
    page.add_init_script(f"if (isSecureContext) {{ {STAND_INS} }}")
    page.expose_function("subscribeAt", subscribe_at)
    page.goto(server.local_url + table.path)
    page.get_by_role("textbox").fill("Bo")
    page.keyboard.press("Enter")

    switch = page.get_by_role("checkbox", name="Notify me")
    expect(switch).not_to_be_checked()
    assert page.evaluate("Notification.permission") is None  # nothing has asked yet
    page.evaluate("answer = 'denied'")
    switch.click()
    expect(page.get_by_text("This browser blocks notifications").first).to_be_visible()
    expect(switch).not_to_be_checked()
    page.evaluate("answer = 'granted'")
    switch.click()
    expect(switch).to_be_checked()
    assert_accessible(page)

    table.command(0, "start")
    tap_row(page, "SHDC", "Hide")
    expect(page.get_by_text("7 days").first).to_be_visible()
    page.evaluate(HIDE)
    page.wait_for_function("() => document.hidden")
    table.play("guess SHDC", "set SSSS")
    (phone,) = phones.values()
    data = phone.next()[0]

    (worker,) = page.context.service_workers
    worker.evaluate(IN_THE_WORKER)
    page.goto(server.local_url)
    expect(page.get_by_role("region", name="Your turn")).to_contain_text("left")
    push_to_worker(page, server.local_url, data)
    shown = worker.evaluate("shown")
    assert (shown["title"], shown["lang"]) == ("Your turn, Bo", "en-GB")
    assert shown["body"] == "You are playing Cows & Chickens with Ann. You have 7 days."
    page.goto(worker.evaluate(CLICK, shown["tag"]))

    # A tab counts by the page that it shows now, and not by the one that it was opened at.
    page.get_by_role("button", name="Menu").wait_for()
    worker.evaluate(IN_THE_WORKER)
    assert worker.evaluate(CLICK, shown["tag"]) == "focused"
    page.evaluate("history.pushState(null, '', '/'); dispatchEvent(new PopStateEvent('popstate'))")
    worker.evaluate(IN_THE_WORKER)
    assert worker.evaluate(CLICK, shown["tag"]) == server.local_url + table.path
    page.go_back()

    choose_from_menu(page, "Settings")
    with page.expect_response(lambda answer: answer.request.method == "DELETE") as deleted:
        sheet(page).get_by_role("checkbox", name="Notify me").click()
    assert deleted.value.status == 204
    expect(switch).not_to_be_checked()
