"""What release fe3979c's page stored on a family's devices opens."""

import re

import pytest
from playwright.sync_api import expect

from benchmarks.file_host import FileHost
from cowcards._hosts.server.page.static_site import write_site
from tests import released_family, seeding
from tests.browser import test_offline
from tests.browser.chickens_moves import prompt
from tests.browser.cowbell_tables import hand
from tests.browser.driving import button
from tests.browser.families import account_of, expect_player
from tests.browser.test_offline import READY
from tests.serving import Server

TABLET = released_family.read("browser/tablet.json")
STATIC = released_family.read("browser/static.json")
visit = test_offline.visit
# The lines of each screen that tell of a player's own progress.
PROGRESS = {
    "/me": r"Your rating is",
    "/ladder": r"\d+ of 12 beaten",
    "/daily": r"Streak: |Found in \d!|Average guesses",
    "/daily/bigger": r"Streak: |Crack the row",
    "/puzzles": r".*: solved|Your best run|Go on with puzzle",
}


@pytest.fixture
def server(tmp_path, monkeypatch, engine):
    monkeypatch.setenv("COWCARDS_ENGINE", str(engine.parent))
    seeding.set_clock(monkeypatch, STATIC["captured_at"])
    with Server(tmp_path, database=released_family.sqlite_database(tmp_path)) as server:
        yield server


def test_the_tablets_cookies_alone_bring_its_players_back(visit, server):
    page = visit("about:blank")
    released_family.restore_browser(page, TABLET | {"localStorage": {}}, server.url)
    page.goto("/me")
    for name in ("Marigold", "Thaddeus"):
        expect(page.get_by_role("main")).to_contain_text(name)


def expect_screens(page, screens):
    """Each player sees the progress that the release showed them. The last stays current."""

    def go(route):
        page.evaluate(
            """(route) => {
                history.pushState(null, "", location.hash ? `#${route}` : route);
                dispatchEvent(new PopStateEvent("popstate"));
            }""",
            route,
        )

    for name, shown in screens.items():
        go("/me")
        button(page, name).or_(page.get_by_role("heading", name=name)).click()
        expect_player(page, name, *(line for line in shown["/me"] if line.startswith("In all")))
        for route, pattern in PROGRESS.items():
            go(route)
            if route == "/ladder":
                page.get_by_role("radio", name="Cows & Chickens").check()
            for line in filter(re.compile(pattern).match, shown[route]):
                expect(page.locator("body")).to_contain_text(line)
        go("/pad")
        pads = [line.partition(" ")[2] for line in shown["/pad"] if re.match(r"\d\d/", line)]
        expect(page.locator(".pad-names")).to_contain_text(pads)
        expect(page.locator(".pad-names")).to_have_count(len(pads))
    return go


def test_the_tablet_opens_whole_and_what_it_did_offline_arrives_once(visit, server):
    page = visit("about:blank", network_errors=True)
    released_family.restore_browser(page, TABLET, server.local_url)
    page.goto(f"{server.local_url}/")
    page.wait_for_function("() => !localStorage['cowcards.summaries']")
    page.reload()
    screens = released_family.read("browser/tablet-screens.json")
    go = expect_screens(page, screens["back online, under the release"])

    go("/")
    in_play = TABLET["ids"]["table in play, Marigold's"]
    page.locator(f"a[href$='{in_play}']").click()
    expect(hand(page).first).to_be_visible()
    go("/challenge")
    button(page, "Your challenges").click()
    expect(page.locator(".challenge-made li")).to_have_count(2)
    pad = server.api(f"/pads/{TABLET['ids']['pad'].removeprefix('local-')}")
    assert pad["setup"]["names"] == ["Marigold", "Cornelius"]
    for name, played in (("Marigold", [1, 4]), ("Theodric", [3, 4])):
        account = account_of(page, name)
        state = server.api(f"/players/{account['id']}", token=account["token"])
        assert (state["name"], [game["played"] for game in state["games"].values()]) == (
            name,
            played,
        )


def test_a_static_sites_players_open_whole(visit, engine, tmp_path):
    write_site(tmp_path / "www/my/cows", engine, None)
    with FileHost(tmp_path / "www") as site:
        page = visit("about:blank")
        released_family.restore_browser(page, STATIC, site.url)
        table = STATIC["ids"]["table in play, Ottoline's"]
        page.goto(f"{site.url}/my/cows/#/t/{table}")
        expect(hand(page).first).to_be_visible()
        page.wait_for_selector(READY, state="attached")
        screens = released_family.read("browser/static-screens.json")
        go = expect_screens(page, screens["as captured"])
        go("/")
        expect(page.locator("main a[href*='/t/']")).to_have_count(4)
        go(f"/r/{STATIC['ids']['replay']}")
        expect(button(page, "Download the record")).to_be_visible()
        go(f"/t/{STATIC['ids']['table in play, both players']}")
        button(page, "I'm ", exact=False).first.click()
        expect(prompt(page)).to_be_visible()
