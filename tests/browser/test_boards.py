"""Cows & Chickens beyond the printed game: fair matches, boards, strict and solo play, notes."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.chickens_moves import near_the_end, prompt, tap_row
from tests.browser.driving import (
    SMALL_PHONE,
    assert_accessible,
    button,
    choose_from_menu,
    close_sheet,
    listen,
    sheet,
    unfold,
)

GIANT = {"places": 6, "suits": 8, "guesses": 12}


def choose(page, group, option):
    page.get_by_role("group", name=group).get_by_role("radio", name=option, exact=True).check()


def table_rules(server, page):
    page.wait_for_url("**/t/*")
    return server.api(f"/tables/{page.url.rsplit('/', 1)[1]}")["settings"]["rules"]


def test_the_choice_of_match_is_remembered_for_play_the_lobby_and_the_referee(server, visit):
    page = visit(size=SMALL_PHONE)
    button(page, "1 medium bot", exact=False).click()
    unfold(page, "Change the rules")
    choose(page, "Match", "Fair match")
    page.get_by_label("Short match").check()
    choose(page, "Scoring", "First to 18")
    choose(page, "Board", "Custom")
    choose(page, "Places", "6")
    page.get_by_label("Repeats").uncheck()
    expect(sheet(page)).to_contain_text("6 places, 6 suits, 7 guesses, no repeats")
    assert_accessible(page)

    page.reload()
    expect(button(page, "Fair match · First to 18 · Custom board", exact=False)).to_be_visible()
    button(page, "Invite", exact=False).last.click()
    chosen = {"scoring": "alternative", "equal_rounds": True, "target": 18}
    board = {"places": 6, "suits": 6, "guesses": 7, "repeats": False}
    assert table_rules(server, page) == chosen | board
    button(page, "Rules").click()
    page.get_by_role("radio", name="Little").click()
    expect(sheet(page)).to_contain_text("3 places, 4 suits, 6 guesses")

    page.goto("/")
    button(page, "Play Cows & Chickens").click()
    assert table_rules(server, page).items() >= (chosen | {"places": 3}).items()
    page.goto("/pad")
    button(page, "Start: Referee").click()
    expect(page.get_by_role("radio", name="Little")).to_be_checked()
    expect(page.get_by_role("radio", name="Fair match")).to_be_checked()


def test_a_match_that_ends_a_round_short_offers_a_fair_rematch(server, sit):
    table = near_the_end(server, "Ann", "Bo")
    table.play("set SSSS", "guess SSSS")
    ann, bo = sit(table, 0), sit(table, 1)
    expect(sheet(ann)).to_contain_text("You had one round fewer")
    expect(sheet(bo)).to_contain_text("Ann had one round fewer")

    button(bo, "Rematch").click()
    expect(sheet(bo)).to_contain_text("Waiting for Ann")
    button(ann, "Fair rematch").click()
    # Bo agreed to other rules, so is asked again.
    expect(sheet(bo)).to_contain_text("The rematch will be a fair match")
    button(bo, "Rematch").click()
    expect(ann.get_by_role("dialog")).to_have_count(0)
    table.play("set SSSS", "guess HHHH")
    expect(ann.locator(".cc-tally")).to_have_text(["0 of 51 guess", "0 of 50 guesses"])
    ann.goto("/")
    expect(button(ann, "Fair match", exact=False)).to_be_visible()


def test_strict_play_and_pencil_notes_on_the_biggest_board(server, sit):
    table = server.table("chickens", "Ann", "Bo", rules=GIANT | {"strict": True})
    table.play("set SHALBM")
    page = sit(table, 1, size=SMALL_PHONE)
    tap_row(page, "MMBBLL", "Guess")
    expect(prompt(page)).to_contain_text("11 guesses left")

    listen(page)
    page.keyboard.type("567856\n")
    expect(page.locator(".toast")).to_contain_text("breaks answer 1")
    expect(page.locator(".toast .cc-card")).to_have_count(12)
    assert "acorns, leaves, bells, moons, acorns, leaves breaks" in page.evaluate("heard.at(-1)")

    page.keyboard.type("n8")
    button(page, "Card 3", exact=False).click()
    button(page, "acorns").dblclick()
    expect(button(page, "acorns, locked in")).to_be_visible()
    assert_accessible(page)

    page.reload()
    expect(button(page, "Card 3: acorns, locked in")).to_be_visible()
    expect(button(page, "moons, crossed out")).to_be_visible()
    expect(page.locator(".cc-row").first.locator(".crossed")).to_have_count(1)
    page.keyboard.type("shlbm\n")
    expect(prompt(page)).to_have_text("You found it in 2!")

    table.play("set SSSSSS", "guess SSSSSS", "set SSSSSS")
    expect(prompt(page)).to_have_text("Ann found it in one!")
    button(page, "Next round").click()
    expect(button(page, "moons")).to_be_enabled()
    expect(page.locator(".crossed, .locked")).to_have_count(0)


@pytest.mark.parametrize("junior", [False, True])
def test_a_long_boards_rows_keep_their_size_and_scroll(server, sit, junior):
    table = server.table("chickens", "Ann", "Bo", rules=GIANT)
    table.play("set SHALBM", *["guess MMBBLL"] * 9)
    page = sit(table, 1, size=SMALL_PHONE, stored={"junior": {"on": junior}})
    expect(page.locator(".cc-draft")).to_be_in_viewport(ratio=0.95)
    assert page.locator(".cc-board").bounding_box()["width"] > 0.9 * SMALL_PHONE[0]
    assert page.locator(".cc-row .cc-card").first.bounding_box()["width"] > 25
    if not junior:
        page.keyboard.type("n1")
        assert page.locator(".cc-left .cc-card").first.bounding_box()["width"] > 11
        expect(page.locator(".cc-draft")).to_be_in_viewport(ratio=0.95)


def test_a_stored_choice_and_stored_notes_open(server, sit):
    table = server.table("chickens", "Ann", "Bo", rules=GIANT)
    table.play("set SHALBM")
    sample = Path(__file__).parents[1] / "fixtures/boards/browser-storage.json"
    page = sit(table, 1, stored=json.loads(sample.read_text("utf-8").replace("TABLE", table.id)))
    expect(button(page, "Card 3: acorns, locked in")).to_be_visible()
    expect(button(page, "moons, crossed out")).to_be_visible()
    page.goto("/")
    name = "Fair match · First to 3 · Classic board · Strict play"
    expect(button(page, name, exact=False)).to_be_visible()


def test_solo_play_goes_row_after_row_against_par(visit):
    page = visit(size=SMALL_PHONE, stored={"chickens-match": {"places": 3, "equal_rounds": True}})
    button(page, "1 medium bot", exact=False).click()
    button(page, "Play solo").click()
    expect(page.locator(".cc-fact")).to_have_text(["Row 1", re.compile(r"Par \d\.\d")])
    rows = page.get_by_role("list", name="Guesses").locator(".cc-answer")
    for made in range(1, 8):
        button(page, "Hint").click()
        button(page, "Guess").click()
        expect(rows).to_have_count(made)
        if page.locator(".cc-barn.open").count():
            break
    expect(page.locator(".cc-round-end")).to_contain_text(re.compile(r"Found 1 of 1, .* par\."))
    assert_accessible(page)

    button(page, "Next row").click()
    expect(page.locator(".cc-fact").first).to_have_text("Row 2")
    expect(prompt(page)).to_contain_text("7 guesses left")
    choose_from_menu(page, "Scores")
    page.get_by_role("link", name=f"Row 1: found in {made}").click()
    expect(page.locator(".cc-report-row").first.locator(".cc-card")).to_have_count(3)


def test_the_referee_and_the_helper_take_a_board(visit):
    choice = {"places": 5, "suits": 6, "repeats": False, "target": 1}
    page = visit("/pad", stored={"chickens-match": choice})
    button(page, "Start: Referee").click()
    page.get_by_label("Player 1").fill("Ann")
    page.get_by_label("Player 2").fill("Bo")
    button(sheet(page), "Start").click()
    # Without repeats, a suit that is laid again leaves its first place.
    tap_row(page, "SHSDCA", "Hide")
    expect(prompt(page)).to_contain_text("guess 1 of 7")
    expect(page.locator(".toast")).to_contain_text("No repeats on this board")
    expect(page.locator(".cc-barn")).to_contain_text("No repeats")
    tap_row(page, "AHSDC", "Guess")
    expect(page.locator(".cc-round-end")).to_contain_text("Ann had one round fewer")
    button(page, "Fair rematch").click()
    expect(page.locator(".cc-tally")).to_have_count(2)

    page.goto("/pad")
    button(page, "Start: Guess helper").click()
    choose_from_menu(page, "Change the board")
    choose(page, "Board", "Classic")
    button(page, "Save").click()
    button(page, "1,296 possible").click()
    expect(sheet(page)).to_contain_text("too many to list")
    close_sheet(page)
    tap_row(page, "SHDC", "Answer")
    button(page, "Save").click()
    button(page, "16 possible").click()
    expect(sheet(page).get_by_role("img", name="acorns, leaves, leaves, acorns")).to_be_visible()
