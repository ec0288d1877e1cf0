"""Players on one device, and on their way to another."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.chickens_moves import prompt
from tests.browser.cowbell_tables import hand
from tests.browser.driving import (
    assert_accessible,
    button,
    close_sheet,
    folded_button,
    open_puzzle_door,
    sheet,
)
from tests.browser.families import (
    account_of,
    answer_name,
    bring,
    device_of,
    expect_player,
    family,
    names_on,
    play_match,
    stored_text,
    table_on,
)
from tests.serving import Server

FIXTURE = Path(__file__).parents[1] / "fixtures/players-1/browser.json"
MATCH = ["set SSSS", "guess SSSS"] * 8 + ["set SHDH", "guess HHHS", "guess SHDH"]
OLD_DIARY = "d" * 48
UNKNOWN = "The server doesn't know"


def on_server(server, account, tail=""):
    return server.api(f"/players/{account['id']}{tail}", token=account["token"])


def test_pass_and_play_counts_for_each_and_a_player_can_take_their_data_and_go(server, visit):
    page = visit(server.table("chickens", "human", "human", first=0).path)
    page.get_by_label("Your name").fill("Ann")
    button(page, "Sit down").click()
    page.get_by_role("button", name=re.compile("this device")).click()
    answer_name(page, "Bo")
    expect(page.locator(".hand-over")).to_be_visible()
    table = table_on(server, page, account_of(page, "Ann"), bo := account_of(page, "Bo"))
    table.play(*MATCH)
    expect(page.locator(".podium")).to_be_visible()

    tab = page.context.new_page()
    tab.goto("/me")
    expect_player(tab, "Ann", "People 1 1")
    expect(tab.get_by_role("main")).to_contain_text("found took 1.20 guesses")
    page.goto("/")
    button(page, "Playing as Ann. Change player").click()
    button(sheet(page), "Bo").click()
    expect_player(tab, "Bo", "People 1 0")
    expect(tab.get_by_role("main")).to_contain_text("found took 1.00 guesses")
    assert_accessible(tab)

    button(tab, "Name and face").click()
    tab.get_by_role("radio", name="Hedgehog").click()
    answer_name(tab, "ann")
    expect(sheet(tab)).to_contain_text("already plays on this device")
    assert_accessible(tab)
    close_sheet(tab)
    answer_name(tab, "<b>Bob")
    expect_player(tab, "<b>Bob")
    expect(page.locator(".player-now [data-face=hedgehog]")).to_be_visible()

    with tab.expect_download() as download:
        folded_button(tab, "Download").click()
    text = download.value.path().read_text()
    assert bo["token"] not in text
    saved = json.loads(text)
    assert (saved["name"], saved["face"]) == ("<b>Bob", "hedgehog")
    assert {fact["result"] for fact in saved["facts"] if "result" in fact} == {f"{table.id}/1"}

    page.close()
    folded_button(tab, "Delete this player").click()
    button(sheet(tab), "Delete this player").click()
    expect_player(tab, "Ann", "People 1 1")
    expect(tab.locator(".toast")).to_contain_text("<b>Bob was deleted")
    assert "Bob" not in stored_text(tab) + json.dumps(table.state())
    assert server.api("/device/players", {"tokens": [bo["token"]]})["players"] == []
    assert on_server(server, account_of(tab, "Ann"))["games"]["chickens"]["played"] == 1


def test_a_shared_tablet_covers_a_parents_hand_and_lists_each_players_own_tables(server, visit):
    _, (mum, kit) = family(server, "Mum", "Kit")
    own, both = (server.table("cowbell", "human", other, first=0) for other in ("Gran", "human"))
    for table, player in ((own, mum), (both, mum), (both, kit)):
        server.api(table.route("/seats"), {"player": player["token"]})
    page = visit(stored=device_of(kit, mum))
    expect(page.locator("main a[href*='/t/']")).to_have_text([re.compile("Playing with Mum")])
    expect(page.get_by_role("region", name="Your turn")).to_have_count(0)
    page.goto(own.path)
    expect(button(page, "I'm Mum")).to_be_visible()
    expect(hand(page)).to_have_count(0)

    page.goto("/")
    button(page, "Forget", exact=False).click()
    button(page, "Forget it").click()
    expect(page.locator("main a[href*='/t/']")).to_have_count(0)
    page.goto(both.path)
    expect(button(page, "I'm Mum")).to_be_visible()
    expect(hand(page)).to_have_count(0)
    page.goto("/ladder")
    expect(page.get_by_role("heading", name="Kit's ladder")).to_be_visible()


def test_namesakes_on_a_device_are_told_apart_and_can_be_merged(server, visit):
    _, (ann, twin, bo) = family(server, "Ann", "Ann", "Bo")
    play_match(server, ann, bo)
    play_match(server, bo, twin)
    secret = server.api(f"/players/{ann['id']}/links", {}, ann["token"])["secret"]
    anns_phone = server.api("/device/link", {"secret": secret})
    page = visit(server.table("chickens", "human", "Cy").path, stored=device_of(bo, ann, twin))
    page.get_by_label("Your name").fill("ANN")
    assert_accessible(page)
    button(page, "Sit down").click()
    expect(button(sheet(page), "Ann")).to_have_count(2)
    assert_accessible(page)
    button(sheet(page), "Ann").last.click()
    expect(prompt(page)).to_be_visible()
    assert table_on(server, page, twin).state(0)["you"]["seat"] == 0

    page.goto("/me")
    expect_player(page, "Ann", "People 1 0")
    folded_button(page, "Merge two players").click()
    assert_accessible(page)
    button(sheet(page), "Ann").click()
    assert_accessible(page)
    button(page, "Merge them").click()
    expect_player(page, "Ann", "People 2 1")
    assert names_on(page) == ["Bo", "Ann"]
    # A device that had the other Ann follows her.
    expect_player(visit("/me", stored=device_of(anns_phone)), "Ann", "People 2 1")


def test_what_a_browser_had_goes_to_other_phones_and_a_lost_one_is_shut_out(server, sit, visit):
    table = server.table("chickens", "Zoë", "Bo", first=1)
    day = server.api("/daily", {}, OLD_DIARY)["day"]
    server.api("/daily/guesses", {"day": day, "number": 1, "row": "SSHH"}, OLD_DIARY)
    games = {f"old/{n}": {"game": "cowbell", "won": n < 30, "level": "hard"} for n in range(120)}
    before = {"settings": {"name": "Zoë"}, "daily": {"token": OLD_DIARY}, "record": games}
    old = sit(table, 0, stored=before | {"profile": {"rung": 3}}, network_errors=True)
    old.wait_for_function("() => !localStorage['cowcards.daily']")
    old.goto("/record")
    folded_button(old, "Show a QR code").click()
    link = sheet(old).get_by_role("textbox").input_value()
    close_sheet(old)
    route = link[link.index("/me#link=") :]

    new = visit(route + ".", network_errors=True)
    expect_player(new, "Zoë", "Hard bots 120 30 25%")
    assert on_server(server, account_of(new, "Zoë"))["profile"] == {"rung": 3}
    assert names_on(new) == ["Zoë"]
    assert len(server.api("/daily", {}, account_of(new, "Zoë")["token"])["rows"]) == 1

    # As Safari does after a week.
    new.goto("/healthz")
    erased = {"origin": server.url, "storageTypes": "local_storage,indexeddb"}
    new.context.new_cdp_session(new).send("Storage.clearDataForOrigin", erased)
    new.goto("/")
    new.locator(f"a[href$='{table.path}']").click()
    expect(prompt(new)).to_contain_text("Hide")
    new.goto("/me")
    expect_player(new, "Zoë", "Hard bots 120 30 25%")

    folded_button(new, "Devices").click()
    button(new, "Shut out").click()
    button(sheet(new), "Shut out").click()
    expect(sheet(new).get_by_role("listitem")).to_have_count(1)
    close_sheet(new)
    folded_button(new, "Recovery phrase").click()
    button(new, "Make a phrase").click()
    phrase = sheet(new).get_by_role("textbox").input_value()

    old.goto("/")
    expect(old.locator(".toast")).to_contain_text("This device no longer has Zoë")
    old.goto(route)
    expect(old.get_by_role("main")).to_contain_text("That link has been used")
    assert "Zoë" not in stored_text(old)
    folded_button(old, "Bring a player here").click()
    bring(old, phrase.replace(" ", " x", 1))
    expect(sheet(old)).to_contain_text("Word 2 isn't one")
    bring(old, phrase.upper())
    expect_player(old, "Zoë", "Hard bots 120 30 25%")
    expect(old.get_by_role("main")).not_to_contain_text("That link has been used")
    old.goto(table.path)
    expect(prompt(old)).to_contain_text("Hide")
    assert len(on_server(server, account_of(old, "Zoë"), "/devices")["devices"]) == 2


def test_stored_players_open_and_a_new_server_gets_each_game_once(server, visit):
    stored = json.loads(FIXTURE.read_bytes())
    page = visit("/me", stored=stored, network_errors=True)
    expect_player(page, "Bo")
    expect(page.locator(".person [data-face=hedgehog]")).to_be_visible()
    button(page, "Ann").click()
    lost = set()

    def lose_first_answer(route):
        if route.request.method != "POST" or route.request.url in lost:
            return route.continue_()
        lost.add(route.request.url)
        local = route.request.url.replace(server.url, server.local_url)
        assert route.fetch(
            url=local, headers=route.request.headers | {"origin": server.local_url}
        ).ok
        return route.abort()

    page.route(re.compile(r"/api/players(/\w+/data)?$"), lose_first_answer)
    button(page, "Go on as a new player").click()
    expect_player(page, "Ann", "People 1 1", "Easy bots 1 1")
    assert len(lost) == 2
    ann = on_server(server, account_of(page, "Ann"))
    assert [game["played"] for game in ann["games"].values()] == [1, 1]
    assert ann["profile"] == stored["profile"]
    page.reload()
    folded_button(page, "Devices").click()
    expect(sheet(page).get_by_role("listitem")).to_have_count(1)
    assert names_on(page) == ["Ann", "Bo"]


def test_neither_the_wrong_database_nor_a_failed_deletion_costs_a_player(tmp_path, server, visit):
    path, (ann, bo) = family(server, "Ann", "Bo")
    play_match(server, ann, bo)
    page = visit("/me", stored=device_of(ann), network_errors=True)
    expect_player(page, "Ann", "People 1 1")

    with Server(tmp_path) as empty:

        def ask_empty(route):
            url = route.request.url.replace(server.url, empty.local_url)
            headers = route.request.headers | {"origin": empty.local_url}
            route.fulfill(response=route.fetch(url=url, headers=headers))

        page.route("**/api/**", ask_empty)
        page.reload()
        expect(page.get_by_role("main")).to_contain_text(UNKNOWN)
        expect_player(page, "Ann", "People 1 1")
        assert_accessible(page)
        page.get_by_role("link", name="Home").click()
        open_puzzle_door(page, "The daily row")
        expect(prompt(page)).to_contain_text("7 guesses left")
        assert account_of(page, "Ann")["id"] != ann["id"]
        page.unroute_all(behavior="wait")
    page.goto(path)
    expect(page.get_by_text("Ann beat Bo")).to_be_visible()

    page.goto("/me")
    expect_player(page, "Ann", "People 1 1")
    page.context.set_offline(True)
    folded_button(page, "Delete this player").click()
    button(sheet(page), "Delete this player").click()
    expect(page.locator(".toast")).to_be_visible()
    button(page, "Keep it").click()
    with page.expect_response("**/device/players"):
        page.context.set_offline(False)
    page.reload()
    folded_button(page, "Devices").click()
    expect(sheet(page).get_by_role("listitem")).to_have_count(1)
    assert on_server(server, ann)["name"] == "Ann"


def test_a_slow_exchange_does_not_take_back_a_new_name(server, visit):
    _, (ann,) = family(server, "Ann")
    page, asked = visit("/me", stored=device_of(ann)), []
    expect_player(page, "Ann")
    page.wait_for_load_state("networkidle")
    page.route("**/device/players", lambda route: asked.append(route))
    with page.expect_request("**/device/players"):
        page.evaluate("dispatchEvent(new Event('online'))")
    button(page, "Name and face").click()
    headers = asked[0].request.headers | {"origin": server.local_url}
    stale = asked[0].fetch(url=f"{server.local_url}/api/device/players", headers=headers)
    answer_name(page, "Annie")
    expect_player(page, "Annie")
    with page.expect_request("**/device/players"):
        asked[0].fulfill(response=stale)
    assert names_on(page) == ["Annie"]


def test_the_home_page_reads_none_of_a_long_history(server, visit):
    ann = server.api("/players", {"name": "Ann", "face": "fox"})
    won = {"type": "result", "game": "cowbell", "won": True, "level": "hard"}
    facts = [won | {"result": f"old/{n}", "at": n} for n in range(20_000)]
    file = {"format": "cowcards-player", "version": 2, "facts": facts}
    server.api(f"/players/{ann['id']}/data", file, ann["token"])
    page = visit("/me", stored=device_of(ann))
    expect(page.get_by_role("row", name=re.compile("Hard bots 20,?000"))).to_be_visible(
        timeout=120_000
    )
    assert page.evaluate("JSON.stringify(localStorage).length") < 2000

    page.add_init_script(
        """window.rowsRead = 0;
        const { getAll } = IDBObjectStore.prototype;
        IDBObjectStore.prototype.getAll = function (...range) {
            const request = getAll.apply(this, range);
            request.addEventListener("success", () => (rowsRead += request.result.length));
            return request;
        };"""
    )
    with page.expect_response("**/device/players") as exchange:
        page.goto("/")
    assert len(exchange.value.body()) < 2000
    page.wait_for_load_state("networkidle")
    assert 0 < page.evaluate("rowsRead") < 20
