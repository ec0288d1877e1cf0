"""The tutorials, the rules pages, the scorepads, and life without a network."""

import re

import pytest
from playwright.sync_api import expect

from cowcards._runtime.tutorials import lessons
from cowcards._text import say
from tests.browser.chickens_moves import prompt, tap_row
from tests.browser.cowbell_tables import click_move
from tests.browser.driving import (
    SMALL_PHONE,
    assert_accessible,
    assert_fits,
    button,
    choose_from_menu,
    sheet,
)


def test_the_cowbell_tutorial_is_played_through_skipped_and_resumed(visit):
    page = visit(size=SMALL_PHONE)
    page.get_by_role("link", name="How to play COWBELL").click()
    page.get_by_role("link", name="Learn by playing").click()
    button(page, "Skip this lesson").click()
    page.reload()
    for lesson in lessons("cowbell")[1:]:
        key = f"lesson-{lesson['name']}"
        for number, step in enumerate(lesson["steps"], 1):
            expect(page.locator(".lesson")).to_contain_text(say(f"{key}-step-{number}"))
            click_move(page, step["move"])
        expect(page.locator(".lesson")).to_contain_text(say(f"{key}-end"))
        if lesson["name"] == "going-out":
            assert_accessible(page)
        page.locator(".lesson .button").click()
    expect(page).to_have_url(re.compile("/t/"))


def test_the_chickens_tutorial_takes_back_a_wrong_row_and_teaches_hiding_and_scoring(visit):
    page = visit("/learn/chickens", network_errors=True)
    tap_row(page, "CCCC", "Guess")
    expect(page.locator(".lesson")).to_contain_text("follow the lesson for now. Daisy hid")
    expect(button(page, "Card 1: empty")).to_be_visible()
    for rows in ("SHDC SHCD", "HHHH HHDD DHDH HDHD"):
        for number, row in enumerate(rows.split()):
            expect(prompt(page)).to_contain_text(f"{7 - number} guesses left")
            tap_row(page, row, "Guess")
        expect(button(page, "Next")).to_be_focused()
        button(page, "Next").click()
    tap_row(page, "CCDH", "Hide")
    expect(prompt(page)).to_contain_text("Daisy found it")
    button(page, "Next").click()
    tap_row(page, "CCDS", "Guess")
    expect(page.locator(".lesson")).to_contain_text("5–4, you win!")
    assert_accessible(page)
    button(page, "Play!").click()
    expect(page).to_have_url(re.compile("/t/"))


@pytest.mark.parametrize(("game", "search"), [("cowbell", "Shuffle DECK"), ("chickens", "blues")])
def test_a_rules_page_is_searched_and_printed(visit, game, search):
    page = visit(f"/rules/{game}", size=SMALL_PHONE)
    expect(page.get_by_text("Our ruling").first).to_be_visible()
    assert_accessible(page)
    assert_fits(page)
    page.get_by_label("Search the rules").fill(search)
    expect(page.get_by_role("status")).to_have_text(re.compile(r"^\d+ found"))
    page.get_by_label("Search the rules").fill("zebra")
    expect(page.get_by_role("status")).to_contain_text("Nothing found")
    page.emulate_media(media="print")
    expect(page.get_by_label("Search the rules")).to_be_hidden()


def start_pad(page, title, *names):
    button(page, f"Start: {title}").click()
    for number, name in enumerate(names, 1):
        page.get_by_label(f"Player {number}").fill(name)
    if names:
        assert_accessible(page)
        button(page, "Start").click()


def test_a_scorepad_is_kept_corrected_followed_and_exported(visit):
    page = visit("/pad", size=SMALL_PHONE, network_errors=True)
    assert_accessible(page)
    start_pad(page, "COWBELL scorepad", "<b>Ann</b>", "Bo")
    button(page, "Score game 1").click()
    follower = visit(page.url)
    page.get_by_role("radio", name="<b>Ann</b>").check()
    page.get_by_label("Bo's cow chips").fill("12")
    button(page, "Save").click()
    expect(page.get_by_role("alert")).to_contain_text("No hand makes Bo's 12")
    assert_accessible(page)
    button(page, "Count again").click()
    for kind in ("cow", "cow", "wild"):
        button(page, f"Add a {kind}", exact=False).click()
    button(page, "Close").click()
    button(page, "Score game 1").click()
    button(page, "Save").click()

    totals = [
        each.get_by_role("row", name="Total").get_by_role("cell") for each in (page, follower)
    ]
    expect(totals[1]).to_have_text(["0", "35"])
    expect(button(follower, "Undo")).to_have_count(0)
    page.reload()
    expect(page.get_by_text("Game 2 of 3: Bo deals")).to_be_visible()
    button(page, "Correct game 1").click()
    tab = page.context.new_page()
    tab.goto(page.url)
    button(tab, "Correct game 1").click()
    page.get_by_label("Bo's cow chips").fill(" 40 ")
    button(page, "Add a cow", exact=False).click()
    button(page, "Save").click()
    expect(totals[0]).to_have_text(["0", "45"])
    tab.get_by_label("Bo's cow chips").fill("50")
    button(tab, "Save").click()
    expect(sheet(tab)).to_contain_text("Game 1 is saved as <b>Ann</b> 0 and Bo 45.")
    button(tab, "Save mine instead").click()
    expect(totals[0]).to_have_text(["0", "50"])
    button(page, "Undo").click()
    expect(totals[0]).to_have_text(["0", "45"])
    choose_from_menu(page, "Start afresh")
    button(page, "Keep it").click()
    assert_accessible(page)
    assert_fits(page)

    button(page, "Menu").click()
    with page.expect_download() as download:
        button(page, "Export as CSV").click()
    assert "Won by <b>Ann</b>" in download.value.path().read_text(encoding="utf-8-sig")

    button(page, "Names and options").click()
    page.get_by_label("Player 2").fill("Cy")
    button(page, "Save").click()
    expect(page.get_by_role("columnheader", name="Cy")).to_be_visible()
    tab.goto("/pad")
    button(tab, "Remove from this list: COWBELL scorepad <b>Ann</b> and Cy").click()
    button(tab, "Remove").click()
    expect(tab.get_by_text("Your pads")).to_have_count(0)


def test_the_referee_hides_the_row_answers_and_takes_a_correction(visit):
    page = visit("/pad", network_errors=True)
    start_pad(page, "Referee", "Ann", "Bo")
    tap_row(page, "SHDH", "Hide")
    expect(prompt(page)).to_have_text("Bo: guess 1 of 7")
    expect(page.locator(".cc-barn").get_by_role("img")).to_have_count(0)
    tap_row(page, "HHHS", "Guess")
    expect(page.get_by_role("img", name="1 in the right place, 2 in the wrong")).to_be_visible()
    assert_accessible(page)
    tap_row(page, "HHHS", "Guess")
    expect(sheet(page)).to_contain_text("This was guess 1")
    button(page, "Use it anyway").click()
    expect(prompt(page)).to_have_text("Bo: guess 3 of 7")

    choose_from_menu(page, "Correct entry 2")
    replaced = page.locator(".banner").get_by_role("img")
    expect(replaced).to_have_accessible_name("hearts, hearts, hearts, spades")
    tap_row(page, "SHDH", "Guess")
    expect(page.get_by_text("would change when the round ended").first).to_be_visible()
    button(page, "Undo").click()
    expect(prompt(page)).to_have_text("Bo: guess 3 of 7")
    choose_from_menu(page, "Correct entry 3")
    tap_row(page, "SHDH", "Guess")
    expect(prompt(page)).to_have_text("Bo found it!")
    button(page, "Next round").click()
    expect(prompt(page)).to_have_text("Bo: hide a row, in secret")


def test_the_helper_spots_a_wrong_answer_and_lets_it_be_mended(visit):
    page = visit("/pad", size=SMALL_PHONE, network_errors=True)
    start_pad(page, "Guess helper")

    def answer(red, blue):
        for group, count in (("Reds", red), ("Blues", blue)):
            page.get_by_role("group", name=group).get_by_role("radio", name=str(count)).check()
        button(page, "Save").click()

    tap_row(page, "SSHD", "Answer")
    answer(3, 1)
    expect(sheet(page).get_by_role("alert")).to_contain_text("Three reds and a blue")
    assert_accessible(page)
    answer(0, 0)
    expect(button(page, "1 possible")).to_be_visible()
    tap_row(page, "CCCC", "Answer")
    answer(1, 0)
    expect(page.get_by_role("alert").first).to_contain_text("No row fits")
    assert_accessible(page)
    button(page, "Fix 1").click()
    answer(1, 1)
    button(page, "possible", exact=False).click()
    expect(sheet(page).get_by_role("img", name="spades, clubs, spades, spades")).to_be_visible()


def test_on_a_secure_origin_the_page_can_be_installed_and_says_when_it_is_offline(visit, server):
    page = visit(server.local_url, network_errors=True)
    page.evaluate("navigator.serviceWorker.ready")
    page.reload()
    verdict = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
    # Playwright's contexts are private windows, which never offer to install.
    assert {error["errorId"] for error in verdict["installabilityErrors"]} <= {"in-incognito"}

    server.kill()
    try:
        page.reload()
        expect(button(page, "Play COWBELL")).to_be_visible()
        expect(page.get_by_text("You're offline")).to_be_visible()
        assert_accessible(page)
    finally:
        server.start()
    expect(page.get_by_text("You're offline")).to_have_count(0)
    page.context.set_offline(True)
    expect(page.get_by_text("You're offline.")).to_be_visible()
