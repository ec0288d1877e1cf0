"""Every page works, or says why not and leads home, whatever the host or the storage does."""

import json
import re
import time
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from benchmarks.file_host import FileHost
from cowcards._hosts.server.page.static_site import write_site
from tests.browser import test_offline
from tests.browser.cowbell_tables import hand
from tests.browser.driving import assert_accessible, button, keep_for_offline
from tests.browser.faulty_host import FAULTS, FaultyHost
from tests.browser.test_offline import READY, near_the_end, publish_update
from tests.seeding import install_clock
from tests.serving import Server

visit = test_offline.visit  # it waits long enough for the engine

ROUTES = Path(__file__).parents[2] / "web/src/app/routes.ts"
# What stands for each `:name` in a route. A new page needs a line here only if it has a new name.
PARAMETERS = {
    "pad": "c" * 20,
    "number": "1",
    "game": "cowbell",
    "day": "2026-01-05",
    "player": "b" * 20,
}
UNKNOWN_ID = "a" * 20

GO = """(route) => {
    const isStatic = document.querySelector("meta[name=cowcards-static]");
    history.pushState(null, "", isStatic ? `#${route}` : route);
    dispatchEvent(new PopStateEvent("popstate"));
}"""
WHAT_IS_WRONG = """() => {
    const app = document.getElementById("app");
    if (!app?.innerText.trim()) return "is blank, or someone else's";
    const leadsHome = (link) => link.pathname === "/" && !link.hash;
    const hasWayHome = [location, ...app.querySelectorAll("a")].some(leadsHome);
    // A game in play has Home in its menu.
    if (!hasWayHome && !app.querySelector("[data-hand]")) return "has no way home";
    if (app.querySelector(".loading")) {
        return app.querySelector(".loading .soft") ? "" : "waits, and gives no cause";
    }
    const text = [...app.querySelectorAll("main")].map((main) => main.innerText).join();
    if (/Loading…/.test(text)) return "waits, and gives no cause";
    return /tunnel|for sale|Not Found|Failed to fetch|error \\d|JSON/.test(text) ? text : "";
}"""
BREAK_INDEXED_DB = "void (indexedDB.open = () => { throw new DOMException('', 'UnknownError') })"
BREAK_STORAGE = {
    "full": "Storage.prototype.setItem = () => { throw Error('QuotaExceededError') }",
    "blocked": """for (const name of ["localStorage", "sessionStorage"]) {
        Object.defineProperty(window, name, { get() { throw Error("SecurityError") } });
    }
    CacheStorage.prototype.open = CacheStorage.prototype.match = () => Promise.reject(Error());""",
}


def routes(ids):
    """An address for each of the page's routes. `ids` has the `:id` for a route's first segment."""
    patterns = re.findall(r'^  "(/[^"]*)":', ROUTES.read_text("utf-8"), re.MULTILINE)
    assert "/t/:id" in patterns
    for pattern in patterns:
        values = PARAMETERS | {"id": ids.get(pattern.split("/")[1], UNKNOWN_ID)}
        yield re.sub(r":(\w+)", r"{\1}", pattern).format(**values)


def sweep(page, ids):
    """What is wrong with each page, once its clock has been moved past the page's timeouts."""
    wrong = {}
    for route in routes(ids):
        page.evaluate(GO, route)
        deadline = time.monotonic() + 4
        # Two looks in a row must be good, as the first may be at the last page or at a brief wait.
        good = 0
        while good < 2 and time.monotonic() < deadline:
            page.clock.fast_forward(5000)
            found = page.evaluate(WHAT_IS_WRONG)
            good = 0 if found else good + 1
        if found:
            wrong[route] = found
    return wrong


def start_a_game(page):
    button(page, "Play COWBELL").click()
    hand(page).first.wait_for()
    return page.url


def expect_game(page, address):
    """It opens in a new page load, and its seat is still this device's."""
    page.goto("about:blank")
    page.goto(address)
    hand(page).first.wait_for()


@pytest.fixture
def in_front(server):
    with FaultyHost(server.port) as host:
        yield host


@pytest.fixture
def site(tmp_path, engine):
    write_site(tmp_path / "www", engine, None)
    with FileHost(tmp_path / "www") as files, FaultyHost(urlsplit(files.url).port) as host:
        host.folder = files.folder
        yield host


def test_every_page_at_a_failing_server(in_front, visit):
    page = visit("about:blank", network_errors=True)
    install_clock(page)
    page.goto(in_front.url)
    game = start_a_game(page)
    ids = {"t": game.rsplit("/", 1)[1]}
    wrong = {"healthy": sweep(page, ids)}
    for fault in FAULTS:
        in_front.fail(fault)
        wrong[fault] = sweep(page, ids)
    assert {fault: pages for fault, pages in wrong.items() if pages} == {}

    page.evaluate(GO, urlsplit(game).path)
    expect(page.get_by_role("status")).to_contain_text("The server can't be reached")
    assert_accessible(page)
    in_front.fail(None)
    hand(page).first.wait_for()


def test_every_page_of_a_static_site_whose_storage_fails(site, visit):
    page = visit(site.url, network_errors=True)
    game = start_a_game(page)
    page.wait_for_selector(READY, state="attached")
    page.goto("about:blank")
    ids = {"t": game.rsplit("/", 1)[1], "r": f"local-{UNKNOWN_ID}"}
    for storage, script in BREAK_STORAGE.items():
        with page.context.new_page() as broken:
            install_clock(broken)
            broken.add_init_script(f"{script}; {BREAK_INDEXED_DB}")
            broken.on("worker", lambda worker: worker.evaluate(BREAK_INDEXED_DB))
            broken.goto(game)
            expect(broken.get_by_role("main")).to_contain_text("storage can't be read")
            assert sweep(broken, ids) == {}, storage
    expect_game(page, game)


def test_a_kept_site_opens_whatever_answers_and_plays_while_an_update_stalls(site, visit):
    page = visit(site.url, network_errors=True)
    game = start_a_game(page)
    page.wait_for_selector(READY, state="attached")
    for fault in FAULTS:
        site.fail(fault)
        page.goto("about:blank")
        page.goto(site.url)
        expect(page.get_by_text("Ready to play offline")).to_be_visible()

    publish_update(site.folder).write_bytes(b"new")
    site.fail("stalls", "licences-new")
    expect_game(page, game)


def test_a_server_that_is_slow_or_has_lost_its_engine(tmp_path, engine, monkeypatch, visit):
    monkeypatch.setenv("COWCARDS_ENGINE", str(engine.parent))
    with Server(tmp_path) as server, FaultyHost(server.port) as host:
        page = visit(host.url, network_errors=True)
        keep_for_offline(page)
        page.wait_for_selector(READY, state="attached")

        host.fail("slow", "/api/tables$")
        button(page, "Invite friends to COWBELL").click()
        page.wait_for_url(re.compile(r"/t/\w{20}$"))

        host.fail(None)
        replay = server.api("/replays", json.loads(near_the_end()["buffer"]))["id"]
        page.goto(f"{host.url}/r/{replay}")
        button(page, "Download the record").wait_for()
        host.fail("foreign 404")
        button(page, "Download the record").click()
        expect(page.locator(".toast")).to_contain_text("The server can't be reached")
        assert page.url.endswith(replay)

        page.goto(host.url)
        game = start_a_game(page)
        assert "/t/local-" in game

        server.kill()
        monkeypatch.setenv("COWCARDS_ENGINE", str(tmp_path / "none"))
        server.start()
        host.fail(None)
        expect_game(page, game)
        expect(page.locator("meta[name=cowcards-engine]")).to_have_count(0)


def test_a_record_opens_while_a_review_blocks_its_worker(site, visit):
    record = near_the_end()
    with (page := visit("about:blank")).expect_worker():
        page.goto(f"{site.url}/#/open")
    with page.expect_worker() as reviewing:
        page.get_by_label("Choose a game").set_input_files(record)
    reviewing.value.evaluate("void setTimeout(() => { for (;;); })")

    page.evaluate(GO, "/open")
    record["buffer"] = record["buffer"].replace(b'"Bo"', b'"Cy"')
    page.get_by_label("Choose a game").set_input_files(record)
    expect(page.get_by_text("Round 9: Cy")).to_be_visible()
    expect(page.locator("main progress")).to_have_count(0)
