"""Two static sites under one origin, on a file host that does nothing special."""

import pytest
from playwright.sync_api import expect

from benchmarks.file_host import FileHost
from cowcards._hosts.server.page.static_site import write_site
from tests.browser.driving import button, close_sheet, sheet


@pytest.fixture
def file_host(tmp_path):
    """Serves `tmp_path`, and gives its address."""
    with FileHost(tmp_path) as host:
        yield host.url


def test_routes_survive_sites_keep_apart_and_codes_lead_to_the_server(
    tmp_path, file_host, server, visit
):
    for name in ("a", "my.cows/b"):
        write_site(tmp_path / name, tmp_path / "no-engine", server.url)
    page = visit("about:blank", network_errors=True)
    # These sites have no engine, and a page that is saving data doesn't ask for it.
    page.add_init_script("Object.defineProperty(navigator.connection, 'saveData', {value: true})")
    page.goto(f"{file_host}/a")
    link, rules = page.get_by_role("link", name="How to play COWBELL"), "/a/#/rules/cowbell"
    expect(link).to_have_attribute("href", file_host + rules)
    link.click()
    page.reload()
    expect(button(page, "Print")).to_be_visible()
    assert page.url == file_host + rules
    page.go_back()
    button(page, "Settings").click()
    sheet(page).get_by_label("Junior").check()
    close_sheet(page)
    page.evaluate("navigator.serviceWorker.ready")

    page.goto(f"{file_host}/my.cows/b/")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    button(page, "Settings").click()
    expect(sheet(page).get_by_label("Junior")).not_to_be_checked()
    close_sheet(page)
    assert page.evaluate("caches.match('/a/index.html').then(Boolean)")

    table = server.table("cowbell", "Ann", "human")
    page.get_by_label("Got a table code?").fill(server.api(table.route("/invite"))["code"])
    button(page, "Join").click()
    expect(page).to_have_url(server.url + table.path)
    page.go_back()
    expect(button(page, "Play COWBELL")).to_be_visible()


def test_the_privacy_page_promises_no_server_and_has_the_contact(tmp_path, file_host, visit):
    write_site(tmp_path / "a", tmp_path / "no-engine", None, "cows@example.org")
    page = visit(f"{file_host}/a/#/privacy", network_errors=True)
    expect(page.get_by_role("main")).to_contain_text("no game server")
    expect(page.get_by_role("main")).not_to_contain_text("the server")
    contact = page.get_by_role("link", name="cows@example.org")
    expect(contact).to_have_attribute("href", "mailto:cows@example.org")
