from playwright.sync_api import expect

from tests.browser.driving import SMALL_PHONE, assert_accessible, button, sheet
from tests.browser.families import device_of, table_on


def beat_dizzy(table):
    """Dizzy hides four of a suit, and next to never finds three rows."""
    while (view := table.state(0)["view"])["winner"] is None:
        if view["turn"] == 0:
            guessing = view["phase"] == "guess"
            table.play(f"guess {'SHDC'[len(view['rows'])] * 4}" if guessing else "set SHDH")
    return view["winner"] == 0


def test_a_win_opens_the_next_rival_on_every_device(server, visit):
    ann = server.api("/players", {"name": "Ann", "face": "fox"})
    lost = {"game": "chickens", "won": False, "level": "dizzy", "ended_at": 1}
    losses = {f"local-old/{n}": lost for n in (1, 2, 3)}
    stored = device_of(ann) | {f"record-{ann['id']}": losses, "opponents": {"pace": "instant"}}
    page = visit(size=SMALL_PHONE, stored=stored)
    page.get_by_role("link", name="The ladder").click()
    expect(page.get_by_text("0 of 12 beaten")).to_be_visible()
    expect(button(page, "Play Shelly")).to_have_count(0)
    button(page, "Play Dizzy").first.click()
    page.wait_for_url("**/t/*")
    address = page.url

    page.go_back()
    button(page, "Carry on with Dizzy").click()
    page.wait_for_url(address)
    expect(button(page, "spades")).to_be_visible()
    while not beat_dizzy(table_on(server, page, ann)):
        button(page, "Rematch").click()
        expect(page.get_by_role("dialog")).to_have_count(0)
    expect(button(page, "Play Shelly next")).to_be_focused()
    expect(sheet(page).locator(".earned").first).to_contain_text("Never say die")
    assert_accessible(page)
    button(page, "Play Shelly next").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_role("main").locator("[data-face=hen]").first).to_be_visible()

    phone = visit("/ladder", stored=device_of(ann))
    expect(phone.get_by_text("1 of 12 beaten")).to_be_visible()
    expect(button(phone, "Carry on with Shelly")).to_be_visible()
    expect(phone.locator(".earned").first).to_contain_text("Never say die")
    assert_accessible(phone)
