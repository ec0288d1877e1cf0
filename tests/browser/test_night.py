"""A game night on phones and a big screen."""

import re

from playwright.sync_api import expect

from tests.browser.cowbell_tables import hand
from tests.browser.driving import assert_accessible, button, choose_from_menu, sheet

TELEVISION = (1280, 720)


def join(page, name):
    page.get_by_label("Your name").fill(name)
    button(page, "Join").click()
    expect(page.get_by_text("You're in")).to_be_visible()


def test_nine_with_a_shared_phone_a_real_deck_and_a_latecomer(server, visit):
    organiser = visit("/night")
    organiser.get_by_role("radio", name="30 min").check()
    button(organiser, "Start a game night").click()
    code = organiser.locator(".invite-code").inner_text()
    night = organiser.url.rpartition("/")[2]
    screen = visit(f"/n/{night}/screen", size=TELEVISION)
    expect(screen.locator(".big-code")).to_have_text(code)

    shared = visit(f"/?code={code}")
    join(shared, "Bo")
    button(shared, "Add someone").click()
    sheet(shared).get_by_label("Their name").fill("Kit")
    button(sheet(shared), "Add").click()
    # Four with no phone fill the real deck's table, which leaves the other to the shared phone.
    for name in ("Cy", "Di", "Ed", "Flo", "Gus", "Hal"):
        server.api(f"/nights/{night}/entrants", {"name": name, "phone": name in ("Cy", "Di")})
    expect(screen.get_by_text("8 people are here")).to_be_visible()

    button(organiser, "Start round 1").click()
    expect(shared.locator(".night-call")).to_contain_text("Table 2")
    expect(shared.locator(".hand-over")).to_be_visible()
    late = visit(f"/n/{night}")
    join(late, "Ivy")

    button(organiser, "Scorepad").click()
    winner = organiser.locator(".choice label").first.inner_text()
    organiser.get_by_role("radio", name=winner).check()
    for number, field in enumerate(organiser.locator(".pad-hand .input").all(), 1):
        field.fill(str(5 * number))
    button(organiser, "Save").click()
    button(organiser, "Call time").click()
    button(sheet(organiser), "Call time").click()
    expect(screen.get_by_text("Round 1 of 1 is over")).to_be_visible()
    expect(shared.locator(".night-standings tr").last).to_contain_text(re.compile(r"Ivy\d+\*"))
    assert_accessible(shared)

    button(organiser, "Start the final").click()
    button(organiser, "Scorepad").click()
    button(organiser, "Just type the scores").click()
    for number, field in enumerate(organiser.locator(".night-typed input").all()):
        field.fill(str(10 * number))
    button(sheet(organiser), "Save").click()
    for page in (organiser, shared, late, screen):
        expect(page.get_by_role("heading", name=f"{winner} is the champion!")).to_be_visible()
    assert_accessible(screen)


def test_a_big_screen_is_sent_no_hand_on_a_device_that_has_a_seat(server, sit):
    table = server.table("cowbell", "Ann", "Bo", first=0)
    page, views = sit(table, 0, size=TELEVISION), []
    expect(hand(page).first).to_be_visible()
    page.on("websocket", lambda socket: socket.on("framereceived", lambda text: views.append(text)))
    choose_from_menu(page, "Big screen")
    expect(page.locator(".big .cb-seat")).to_have_count(2)
    expect(hand(page)).to_have_count(0)
    assert re.findall(r'"hand": ?(\[.*?\])', "".join(views)) == ["[]"]
