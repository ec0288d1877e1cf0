"""A game night on phones and a big screen."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.cowbell_tables import hand
from tests.browser.driving import assert_accessible, button, choose_from_menu, sheet
from tests.browser.families import device_of, family, stored_text

TELEVISION = (1280, 720)
STORED = Path(__file__).parents[1] / "fixtures/nights-browser/browser.json"


def join(page, name):
    page.get_by_label("Your name").fill(name)
    button(page, "Join").click()
    expect(page.locator("button.night-person")).to_have_text(name)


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
    shared.locator("button.night-person").click()
    button(sheet(shared), "Bo is leaving").click()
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


def test_a_stored_night_gives_a_guest_their_table(server, visit):
    made = server.api("/nights", {"game": "cowbell", "rounds": 1})
    path = f"/nights/{made['id']}"
    guests = [server.api(f"{path}/entrants", {"name": name}) for name in ("Ann", "Bo", "Cy")]
    (table,) = server.api(f"{path}/commands", {"type": "next"}, made["host_token"])["tables"]
    ids = {"NIGHT": made["id"], "TOKEN": guests[0]["token"], "TABLE": table["id"]}
    stored = re.sub("|".join(ids), lambda found: ids[found[0]], STORED.read_text(encoding="utf-8"))
    page = visit("/night", stored=json.loads(stored))
    page.get_by_role("link", name="Barn dance").click()
    button(page, "Go to your table").click()
    expect(hand(page)).to_have_count(7)


def test_a_night_leaves_the_list_of_a_device_with_the_last_of_its_players(server, visit):
    _, (ann, bo) = family(server, "Ann", "Bo")
    plan = {"game": "cowbell", "rounds": 1, "name": "Barn dance"}
    path = f"/nights/{server.api('/nights', plan, ann['token'])['id']}"
    server.api(f"{path}/entrants", {"name": "Bo", "player": bo["token"]})
    page = visit(path.replace("nights", "n"), stored=device_of(ann, bo), network_errors=True)
    page.wait_for_function("() => localStorage['cowcards.nights']?.includes('Barn dance')")
    for player, is_listed in ((ann, True), (bo, False)):
        own = f"/players/{player['id']}"
        (lost,) = server.api(f"{own}/devices", token=player["token"])["devices"]
        secret = server.api(f"{own}/links", {}, player["token"])["secret"]
        headers = {
            "Authorization": f"Bearer {server.api('/device/link', {'secret': secret})['token']}"
        }
        page.request.delete(f"{server.local_url}/api{own}/devices/{lost['id']}", headers=headers)
        page.goto("/night")
        expect(page.locator(".toast")).to_contain_text(f"no longer has {player['name']}")
        expect(page.get_by_role("link", name="Barn dance")).to_have_count(int(is_listed))
    assert "Barn dance" not in stored_text(page)


def test_a_big_screen_is_sent_no_hand_on_a_device_that_has_a_seat(server, sit):
    table = server.table("cowbell", "Ann", "Bo", first=0)
    page, views = sit(table, 0, size=TELEVISION), []
    expect(hand(page).first).to_be_visible()
    page.on("websocket", lambda socket: socket.on("framereceived", lambda text: views.append(text)))
    choose_from_menu(page, "Big screen")
    expect(page.locator(".big .cb-seat")).to_have_count(2)
    expect(hand(page)).to_have_count(0)
    assert re.findall(r'"hand": ?(\[.*?\])', "".join(views)) == ["[]"]
