"""What release fe3979c's page stored on a family's devices opens."""

import pytest
from playwright.sync_api import expect

from benchmarks.file_host import FileHost
from cowcards._hosts.server.page.static_site import write_site
from tests import released_family, seeding
from tests.browser.cowbell_tables import hand
from tests.serving import Server

TABLET = released_family.read("browser/tablet.json")
STATIC = released_family.read("browser/static.json")
ENGINE_PATIENCE = 60_000


@pytest.fixture
def server(tmp_path, monkeypatch):
    seeding.set_clock(monkeypatch, STATIC["captured_at"])
    with Server(tmp_path, database=released_family.sqlite_database(tmp_path)) as server:
        yield server


def test_the_tablets_cookies_alone_bring_its_players_back(visit, server):
    page = visit("about:blank")
    released_family.restore_browser(page, TABLET | {"localStorage": {}}, server.url)
    page.goto("/me")
    for name in ("Marigold", "Thaddeus"):
        expect(page.get_by_role("main")).to_contain_text(name)


def test_a_static_sites_player_and_game_in_play_open(visit, engine, tmp_path):
    write_site(tmp_path / "www/my/cows", engine, None)
    with FileHost(tmp_path / "www") as site:
        page = visit("about:blank")
        released_family.restore_browser(page, STATIC, site.url)
        table = STATIC["ids"]["table in play, Ottoline's"]
        page.goto(f"{site.url}/my/cows/#/t/{table}")
        expect(hand(page).first).to_be_visible(timeout=ENGINE_PATIENCE)
        page.goto(f"{site.url}/my/cows/#/me")
        expect(page.get_by_role("heading", name="Ottoline")).to_be_visible()
        expect(page.get_by_role("row", name="In all 2 1 50%")).to_be_visible()
