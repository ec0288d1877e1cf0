"""What players keep with no server: scorepads, and a static site's record."""

import pytest
from playwright.sync_api import expect

from tests import released_family
from tests.browser import test_offline
from tests.browser.driving import (
    assert_accessible,
    button,
    choose_from_menu,
    close_sheet,
    folded_button,
    sheet,
)
from tests.browser.families import (
    answer_name,
    device_of,
    expect_player,
    family,
    names_on,
    play_match,
)
from tests.browser.test_offline import READY, go, keep_site
from tests.serving import Server

visit, site = test_offline.visit, test_offline.site


class SecureServer(Server):
    """Its page is at loopback, where a browser allows a service worker."""

    @property
    def url(self):
        return self.local_url


@pytest.fixture
def server(tmp_path, engine, monkeypatch):
    monkeypatch.setenv("COWCARDS_ENGINE", str(engine.parent))
    with SecureServer(tmp_path) as server:
        yield server


def start_pad(page):
    button(page, "Start: COWBELL scorepad").click()
    page.get_by_label("Player 2").fill("Bo")
    page.keyboard.press("Enter")


def score(page, number, chips):
    """Ann goes out, and Bo is left with `chips`."""
    button(page, f"Score game {number}").click()
    page.get_by_role("radio", name="Ann").check()
    page.get_by_label("Bo's cow chips").fill(str(chips))
    button(page, "Save").click()
    expect(button(page, f"Correct game {number}")).to_be_visible()


def expect_bos_total(page, chips):
    totals = page.get_by_role("row", name="Total").get_by_role("cell")
    expect(totals).to_have_text(["0", str(chips)])


def test_a_pad_is_written_offline_and_on_two_devices_and_is_followed_and_counted(server, visit):
    path, (ann, _) = family(server, "Ann", "Bo")
    phone = visit("/pad", stored=device_of(ann), network_errors=True)
    start_pad(phone)
    score(phone, 1, 5)
    follower, laptop = visit(phone.url), visit(phone.url, stored=device_of(ann))
    phone.wait_for_selector(READY)  # a pad's writer need not have asked for the engine

    phone.context.set_offline(True)
    phone.reload()
    expect_bos_total(phone, 5)
    score(phone, 2, 10)
    score(laptop, 2, 20)
    expect_bos_total(follower, 25)
    phone.context.set_offline(False)
    expect(sheet(phone)).to_contain_text("Changed on two devices")
    assert_accessible(phone)
    button(phone, "Show the pad").click()
    expect_bos_total(phone, 35)
    expect_bos_total(follower, 35)

    phone.context.set_offline(True)
    phone.goto("/pad")
    start_pad(phone)
    score(phone, 1, 15)
    assert_accessible(phone)
    phone.context.set_offline(False)
    choose_from_menu(phone, "Count for a group")
    button(phone, "Count its games").click()
    expect(phone.locator(".toast")).to_contain_text("One game counts for the group")
    follower.goto(phone.url)
    expect_bos_total(follower, 15)
    laptop.goto(path)
    expect(button(laptop, "Scorepad: Ann beat Bo")).to_be_visible()

    # Clearing the pad would take its game from the group.
    phone.context.set_offline(True)
    phone.reload()
    button(phone, "Menu").click()
    expect(button(phone, "Start the next pad")).to_be_visible()
    expect(button(phone, "Start afresh")).to_have_count(0)


def load(page, file):
    with page.expect_file_chooser() as chooser:
        folded_button(page, "Load a download").click()
    chooser.value.set_files(file)


def download(page, press="Download"):
    with page.expect_download() as saved:
        (folded_button if press == "Download" else button)(page, press).click()
    return saved.value.path()


def test_a_download_moves_between_a_server_and_a_static_site(server, site, visit):
    _, (ann, bo) = family(server, "Ann", "Bo")
    play_match(server, ann, bo)
    laptop = visit("/me", stored=device_of(ann), network_errors=True)
    phone = keep_site(site, visit)
    expect(button(phone, "Save a copy")).to_have_count(0)
    go(phone, "/me")
    load(phone, download(laptop))
    expect_player(phone, "Ann", "People 1 1")

    load(phone, {"name": "a.json", "mimeType": "application/json", "buffer": b'{"cut'})
    button(sheet(phone), "A new player").click()
    expect(phone.locator(".toast").last).to_contain_text("was cut short")
    close_sheet(phone)
    load(phone, released_family.FOLDER / "downloads/static-ottoline.json")
    assert_accessible(phone)
    button(sheet(phone), "A new player").click()
    expect_player(phone, "Ottoline", "In all 2 1")
    assert names_on(phone) == ["Ann", "Ottoline"]

    button(phone, "Name and face").click()
    answer_name(phone, "Ann")
    button(phone, "Same person: merge").click()
    expect_player(phone, "Ann", "In all 3 2")
    assert names_on(phone) == ["Ann"]

    go(phone, "/")
    button(phone, "Save a copy").scroll_into_view_if_needed()
    assert_accessible(phone)
    copy = download(phone, "Save a copy")
    expect(button(phone, "Save a copy")).to_have_count(0)
    for outcome in ("with 2 new games", "is here already"):
        load(laptop, copy)
        button(sheet(laptop), "Ann's").click()
        expect(laptop.locator(".toast").last).to_contain_text(outcome)
        expect_player(laptop, "Ann", "In all 3 2")
