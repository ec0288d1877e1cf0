"""Playing with the network cut: from a static site, and from a server behind Caddy."""

import hashlib
import json
import os
import re

import pytest
from playwright.sync_api import expect

from benchmarks.file_host import FileHost
from cowcards import chickens, records
from cowcards._hosts.server.page.static_site import write_site
from tests.browser import engines
from tests.browser.chickens_moves import prompt, tap_row
from tests.browser.cowbell_tables import hand
from tests.browser.driving import (
    PATIENCE,
    assert_accessible,
    button,
    folded_button,
    keep_for_offline,
    sheet,
)
from tests.browser.families import stored_text
from tests.browser.test_daily import solve
from tests.browser.test_tour import lay_row
from tests.cowbell.tables import finished
from tests.proxying import behind_caddy

READY = "html[data-offline=ready]"
ENGINE_PATIENCE = 60_000  # starting Python takes seconds of CPU, which other tests are using too
STORED_KINDS = """async () => {
    const done = (request) => new Promise((end) => (request.onsuccess = () => end(request.result)));
    const db = await done(indexedDB.open("cowcards.runtime@/my/cows/"));
    const keys = await done(db.transaction("items").objectStore("items").getAllKeys());
    return [...new Map(keys.map(([kind, name]) => [kind + name, kind])).values()];
}"""


@pytest.fixture
def visit(visit):
    def patiently(*arguments, **options):
        page = visit(*arguments, **options)
        page.context.set_default_timeout(ENGINE_PATIENCE)
        return page

    expect.set_options(timeout=ENGINE_PATIENCE)
    yield patiently
    expect.set_options(timeout=PATIENCE)


@pytest.fixture
def site(tmp_path, engine):
    write_site(tmp_path / "www/my/cows", engine, None)
    return FileHost(tmp_path / "www")


@pytest.fixture(scope="module")
def proxied(tmp_path_factory, engine):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("COWCARDS_ENGINE", str(engine.parent))
        with behind_caddy(tmp_path_factory.mktemp("caddy")) as proxied:
            yield proxied


@pytest.fixture(scope="module")
def chromium_flags(proxied):
    return [proxied.chromium_flag]


def keep_site(site, visit):
    with site:
        page = visit(f"{site.url}/my/cows/", network_errors=True)
        page.wait_for_selector(READY)
    page.context.set_offline(True)
    return page


def go(page, route):
    page.evaluate("(route) => { location.hash = route }", route)


def start_guessing(page):
    button(page, "Play Cows & Chickens").click()
    tap_row(page, "SSHH", "Guess")
    page.locator(".cc-row [role=img]").first.wait_for()


def near_the_end():
    """A record of a match at 4-4, in which Bo has found the last row."""
    match = chickens.Match()
    for move in ["set SSSS", "guess SSSS"] * 8 + ["set SHDH", "guess HHHS", "guess SHDH"]:
        match.play(move)
    text = records.dumps(records.Record(match, ["Ann", "Bo"]))
    return {"name": "match.json", "mimeType": "application/json", "buffer": text.encode()}


def test_everything_for_one_device_works_with_no_network(site, visit):
    page = keep_site(site, visit)
    fetched = [path for path in site.asked if path.endswith(".bin")]
    assert len(fetched) == len(set(fetched)) > 0
    page.reload()
    page.wait_for_selector(READY)
    assert_accessible(page)
    expect(page.get_by_role("link", name="Game night")).to_be_visible()

    button(page, "Play COWBELL").click()
    hand(page).first.wait_for()
    cowbell = page.url
    go(page, "/ladder")
    button(page, "Play Puddle").first.click()
    hand(page).first.wait_for()
    go(page, "/rules/cowbell")
    expect(button(page, "Print")).to_be_visible()
    go(page, "/learn/cowbell")
    hand(page).first.wait_for()
    go(page, "/puzzles/daily")
    expect(page.get_by_text("Go out this turn.").first).to_be_visible()
    go(page, "/daily")
    tap_row(page, "SSHH", "Guess")
    page.locator(".cc-row [role=img]").first.wait_for()

    go(page, "/challenge")
    tap_row(page, "SHDC", "Hide")
    expect(page.get_by_label("Link", exact=True)).to_have_value(re.compile(r"/#/c/in-\w+$"))

    go(page, "/pad")
    button(page, "Start: COWBELL scorepad").click()
    page.get_by_label("Player 1").fill("Zoë 👩‍👩‍👧")
    page.get_by_label("Player 2").fill("Bo")
    page.keyboard.press("Enter")
    button(page, "Menu").click()
    with page.expect_download() as download:
        button(sheet(page), "CSV", exact=False).click()
    assert "Zoë" in download.value.path().read_text("utf-8-sig")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)

    go(page, "/open")
    page.get_by_label("Choose a game").set_input_files(near_the_end())
    expect(page.get_by_text("Round 9: Bo")).to_be_visible()
    with page.expect_download() as download:
        button(page, "Download the record").click()
    assert records.load(download.value.path()).play.winner == 1

    go(page, "/")
    button(page, "Invite friends to Cows & Chickens").click()
    button(page, "Add a player on this device").click()
    sheet(page).get_by_role("textbox").fill("Cy")
    page.keyboard.press("Enter")
    button(page, "Start with 2 players").click()
    expect(button(page, "I'm ", exact=False)).to_be_visible()

    go(page, "/")
    expect(page.locator("main a[href*='/t/local-']")).to_have_count(2)
    page.goto(cowbell)
    hand(page).first.wait_for()

    go(page, "/me")
    with page.expect_download() as download:
        folded_button(page, "Download").click()
    saved = json.loads(download.value.path().read_bytes())
    assert {"challenge", "pad"} <= {fact["type"] for fact in saved["facts"]}
    assert page.evaluate(STORED_KINDS).count("table") == 3
    folded_button(page, "Delete this player").click()
    button(sheet(page), "Delete this player").click()
    expect(page.locator(".toast")).to_contain_text("Farmer was deleted")
    expect(page.get_by_role("heading", name="Cy")).to_be_visible()
    assert page.evaluate(STORED_KINDS).count("table") == 1  # Cy has a seat
    assert "Zoë" not in stored_text(page)


def test_a_second_tab_follows_and_plays_on_when_the_first_is_killed(site, visit):
    page = keep_site(site, visit)
    button(page, "Play Cows & Chickens").click()
    button(page, "Hint").click()
    expect(page.locator(".frame-hint")).to_be_visible()
    other = page.context.new_page()
    other.goto(page.url)
    prompt(other).get_by_text("7 guesses left").wait_for()
    button(page, "Guess").click()
    other.locator(".cc-row [role=img]").first.wait_for()
    page.close()
    other.reload()
    other.locator(".cc-row [role=img]").first.wait_for()


UNPACKED_INTERPRETER = """async (damage) => {
    for (const name of await caches.keys()) {
        const cache = await caches.open(name);
        const copy = (await cache.keys()).find(({ url }) => /interpreter-\\w+\\.wasm$/.test(url));
        if (!copy) continue;
        const bytes = await (await cache.match(copy)).arrayBuffer();
        const headers = { "Content-Type": "application/wasm" };
        if (damage) await cache.put(copy, new Response(bytes.slice(0, 9999), { headers }));
        return bytes.byteLength;
    }
}"""


def test_a_damaged_copy_of_the_interpreter_is_replaced(site, visit):
    def size_once_over(least):
        while (size := page.evaluate(UNPACKED_INTERPRETER, False) or 0) <= least:
            page.wait_for_timeout(50)
        return size

    page = keep_site(site, visit)
    page.reload()
    start_guessing(page)
    whole = size_once_over(0)
    page.evaluate(UNPACKED_INTERPRETER, True)
    page.reload()
    page.locator(".cc-row [role=img]").first.wait_for()
    assert size_once_over(9999) == whole


def publish_update(folder):
    """Makes the site another release's, whose engine differs in one file. Gives that file."""
    [named] = (folder / "engine").glob("manifest-*.json")
    manifest = json.loads(named.read_text())
    changed = next(file for file in manifest["files"] if file["name"].startswith("licences"))
    changed.update(name="licences-new.txt", size=3, sha256=hashlib.sha256(b"new").hexdigest())
    named.with_name("manifest-new.json").write_text(json.dumps(manifest))
    named.unlink()
    page = folder / "index.html"
    page.write_text(page.read_text("utf-8").replace(named.name, "manifest-new.json"), "utf-8")
    os.utime(page, (2e9, 2e9))  # a file host tells releases apart by whole seconds
    return folder / "engine/licences-new.txt"


def test_an_update_is_kept_only_when_whole_and_games_outlive_it(site, visit):
    page = keep_site(site, visit)
    start_guessing(page)

    def engine_of(tab):
        return tab.locator("meta[name=cowcards-engine]").get_attribute("content")

    def visit_online(until):
        with site:
            page.context.set_offline(False)
            tab = page.context.new_page()
            tab.goto(f"{site.url}/my/cows/?fresh={len(site.asked)}")
            while not until(tab):
                tab.wait_for_timeout(50)
        page.context.set_offline(True)
        tab.reload()
        return tab

    old, new_file = engine_of(page), publish_update(site.folder / "my/cows")
    new_file.write_bytes(b"cut")
    tab = visit_online(lambda tab: site.asked.count("/my/cows/engine/licences-new.txt") == 2)
    assert engine_of(tab) == old

    new_file.write_bytes(b"new")
    site.asked.clear()
    kept = "async () => (await (await caches.match('kept-page')).text()).includes('manifest-new')"
    tab = visit_online(lambda tab: tab.evaluate(kept))
    assert engine_of(tab) == "engine/manifest-new.json"
    assert not [path for path in site.asked if path.endswith(".bin")]
    tab.goto(page.url)
    tab.locator(".cc-row [role=img]").first.wait_for()
    assert engine_of(page) == old  # nothing reloaded the tab that was playing


def test_at_a_server_the_engine_waits_to_be_asked_for_and_fills_in_while_it_is_away(proxied, visit):
    page, asked = visit("about:blank", network_errors=True), []
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto(f"{proxied.url}/")
    start_guessing(page)
    at_server = page.url
    page.goto(f"{proxied.url}/t/local-{'a' * 20}")
    expect(page.get_by_text("This isn't on this device")).to_be_visible()
    page.goto(f"{proxied.url}/")
    expect(button(page, "Keep for offline")).to_be_visible()
    assert not [url for url in asked if "/engine/" in url]
    button(page, "Keep for offline").click()
    page.wait_for_selector(READY)

    proxied.server.kill()
    try:
        page.reload()  # Caddy answers 502
        expect(page.get_by_text("New games stay on this device")).to_be_visible()
        assert_accessible(page)
        page.context.set_offline(True)
        start_guessing(page)
        assert "/t/local-" in page.url
        page.goto(f"{proxied.url}/open")
        page.get_by_label("Choose a game").set_input_files(near_the_end())
        expect(page).to_have_url(re.compile("/r/local-"))
    finally:
        proxied.server.start()
    page.context.set_offline(False)
    button(page, "Share").click()
    expect(page.get_by_label("Link", exact=True)).to_have_value(re.compile(r"/cows/r/\w{20}$"))
    page.goto(at_server)
    expect(page.locator(".cc-row [role=img]").first).to_be_visible()


def brings_a_finished_row(answer):
    journals = answer.json()["journals"] if answer.url.endswith("/device/players") else []
    return any(fact.get("hidden") for journal in journals for fact in journal["facts"])


def test_a_day_played_offline_joins_the_servers_streak(proxied, visit):
    page = visit(f"{proxied.url}/", network_errors=True, timezone_id="Etc/GMT+12")
    keep_for_offline(page)
    page.wait_for_selector(READY)
    page.goto(f"{proxied.url}/daily")
    with page.expect_response(brings_a_finished_row):
        solve(page)
    expect(sheet(page)).to_be_visible()

    page.context.set_offline(True)
    page.reload()
    expect(sheet(page)).to_contain_text("was the row")
    # The next day has always begun somewhere, when you are in the last zone.
    tomorrow = page.evaluate("new Date(Date.now() + 12 * 3600_000).toISOString().slice(0, 10)")
    page.goto(f"{proxied.url}/daily/{tomorrow}")
    expect(page.get_by_text("This is the offline row")).to_be_visible()
    expect(page.get_by_text("Streak: 1")).to_be_visible()
    solve(page)
    expect(sheet(page)).to_contain_text("The server will hear of it")
    expect(page.get_by_text("Streak: 2")).to_be_attached()

    page.context.set_offline(False)
    expect(sheet(page)).to_contain_text("differs from the server's")
    expect(page.get_by_text("Streak: 2")).to_be_attached()


def test_play_goes_on_when_the_browser_will_store_nothing(site, visit):
    with site:
        page = visit("about:blank", network_errors=True)
        tools = page.context.new_cdp_session(page)
        tools.send("Storage.overrideQuotaForOrigin", {"origin": site.url, "quotaSize": 1})
        page.goto(f"{site.url}/my/cows/")
        button(page, "Play Cows & Chickens").click()
        expect(page.locator(".toast")).to_contain_text("won't store your games")
        tap_row(page, "SSHH", "Guess")
        page.locator(".cc-row [role=img]").first.wait_for()
        expect(page.locator(READY)).to_have_count(0)


def test_a_browser_that_cannot_run_the_engine_is_not_called_ready(site, visit):
    with site:
        page = visit("about:blank")
        page.add_init_script("WebAssembly.compile = () => Promise.reject(new Error())")
        page.goto(f"{site.url}/my/cows/")
        expect(page.get_by_text("couldn't start in this browser")).to_be_visible()
        expect(page.locator(READY)).to_have_count(0)


@pytest.mark.parametrize("other", [engines.firefox, engines.webkit])
def test_other_browsers_play_once_the_host_has_gone(other, site, tmp_path, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")  # Selenium must never fetch a browser or a driver
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr(engines, "PATIENCE", 90)

    def reopen():
        # Firefox's driver reloads past the service worker, as Shift and Reload does.
        address = browser.driver.current_url
        browser.open("about:blank")
        browser.open(address)

    with other(tmp_path) as browser:
        with site:
            browser.open(f"{site.url}/my/cows/")
            browser.read("document.documentElement.dataset.offline")
        reopen()
        browser.tap("Play Cows & Chickens")
        lay_row(browser, "SSHH", "Guess")
        browser.see(".cc-row [role=img]", "right place")
        reopen()
        browser.see(".cc-row [role=img]", "right place")


def test_a_cowbell_review_starts_no_second_worker(site, visit):
    page, workers = visit("about:blank"), []
    page.on("worker", lambda worker: workers.append(worker))
    text = records.dumps(records.Record(finished(seed=2, players=3), ["Ann", "Bo", "Cy"]))
    with site:
        page.goto(f"{site.url}/my/cows/#/open")
        page.get_by_label("Choose a game").set_input_files(
            {"name": "game.json", "mimeType": "application/json", "buffer": text.encode()}
        )
        expect(page.get_by_role("img", name="Chances of winning")).to_be_visible()
    assert len(workers) == 1
