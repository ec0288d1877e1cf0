import re

from playwright.sync_api import expect

from tests.browser.chickens_moves import near_the_end, prompt, tap_row
from tests.browser.driving import (
    DESKTOP,
    PHONE_ON_ITS_SIDE,
    SMALL_PHONE,
    assert_accessible,
    button,
    choose_from_menu,
    close_sheet,
    listen,
    sheet,
    unfold,
)


def test_two_browsers_finish_a_match_by_clicking_and_play_again(server, sit):
    table = near_the_end(server, "Ann", "Bo")
    ann, bo = sit(table, 0, size=SMALL_PHONE), sit(table, 1, size=DESKTOP)

    button(ann, "Next round").click()
    assert_accessible(ann)
    tap_row(ann, "SHDH", "Hide")
    button(bo, "Next round").click()
    expect(bo).to_have_title(re.compile("^Your turn"))
    expect(bo.locator(".cc-barn").get_by_role("img")).to_have_count(0)

    tap_row(bo, "HHHS", "Guess")
    for page in (ann, bo):
        first = page.get_by_role("list", name="Guesses").get_by_role("listitem").first
        expect(first.get_by_role("img").first).to_have_accessible_name(
            "hearts, hearts, hearts, spades"
        )
        expect(first.get_by_role("img").last).to_have_accessible_name(
            "1 in the right place, 2 in the wrong place"
        )
    assert_accessible(bo)

    tap_row(bo, "SHDH", "Guess")
    expect(sheet(bo)).to_contain_text("You win!")
    expect(sheet(ann)).to_contain_text("Bo wins!")
    assert_accessible(ann)

    button(bo, "Rematch").click()
    expect(sheet(bo)).to_contain_text("Waiting for Ann")
    button(ann, "Rematch").click()
    for page in (ann, bo):
        expect(page.get_by_role("dialog")).to_have_count(0)
        expect(page.get_by_role("img", name="0 of 5 points")).to_have_count(2)


def test_equal_rounds_explain_a_tie_and_a_win_on_fewer_guesses(server, sit):
    table = near_the_end(server, "Ann", "Bo", rules={"equal_rounds": True})
    table.play(*["set SSSS", "guess SSSS"] * 2)
    page = sit(table, 0)
    expect(page.locator(".cc-controls")).to_contain_text("two more rounds")
    table.play("set SSSS", "guess HHHH", "guess SSSS", "set SSSS", "guess SSSS")
    expect(sheet(page)).to_contain_text("Level at 6 each, so fewer guesses win: 6 to 7.")


def test_a_match_can_be_finished_by_keyboard_and_each_move_is_announced_once(server, sit):
    table = near_the_end(server, "Ann", "Bo")
    table.play("set CDDH")
    page = sit(table, 1)
    expect(page.get_by_role("main")).to_be_focused()
    listen(page)

    for key in ["Tab", "Enter", "s", "1", "H", "c", "Backspace", "d", "Enter"]:
        page.keyboard.press(key)
    expect(prompt(page)).to_contain_text("6 guesses left")
    # The second card is mistyped, and corrected before the row is sent.
    for key in ["c", "s", "d", "h", *["ArrowLeft"] * 3, "d", "Enter"]:
        page.keyboard.press(key)

    expect(button(page, "Rematch")).to_be_focused()
    assert [text for text in page.evaluate("heard") if text.startswith("You ")] == [
        "You guessed spades, spades, hearts, diamonds: 2 blue.",
        "You guessed clubs, diamonds, diamonds, hearts: 4 red.",
        "You found clubs, diamonds, diamonds, hearts in 2 guesses. You scored 1 point.",
        "You won the match, 5–4.",
    ]


def test_colours_chips_and_a_hint_in_a_short_viewport(server, sit):
    table = server.table("chickens", "Ann", "easy", first=0, rules={"scoring": "alternative"})
    page = sit(table, 0, size=PHONE_ON_ITS_SIDE)
    choose_from_menu(page, "Settings")
    unfold(page, "More settings")
    page.get_by_role("radio", name="Colours").check()
    page.get_by_role("radio", name="Chips").check()
    assert_accessible(page)
    close_sheet(page)

    button(page, "Hint").click()
    expect(page.locator(".frame-hint")).to_contain_text("A pair and two singles")
    for name in ("purple", "orange", "yellow", "green", "Guess", "Menu"):
        expect(button(page, name)).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    button(page, "Take back a card").click()
    expect(button(page, "Guess")).to_be_disabled()
    button(page, "Hint").click()
    button(page, "Guess").click()

    button(page, "Log", exact=False).click()
    row = sheet(page).get_by_role("listitem").filter(has_text="You guessed").get_by_role("img")
    expect(row).to_have_accessible_name(re.compile(r"^((purple|orange|yellow|green)(, )?){4}$"))
    assert_accessible(page)


def test_pass_and_play_never_shows_the_guesser_the_row(server, sit):
    table = server.table("chickens", "Ann", "Bo")
    page = sit(table, 0, 1)
    hidden_row = page.get_by_role("img", name="clubs, clubs, diamonds, hearts", include_hidden=True)

    button(page, "I'm Ann").click()
    tap_row(page, "CCDH", "Hide")
    expect(button(page, "I'm Bo")).to_be_visible()
    expect(hidden_row).to_have_count(0)
    assert_accessible(page)

    page.reload()
    button(page, "I'm Bo").click()
    expect(prompt(page)).to_contain_text("7 guesses left")
    expect(hidden_row).to_have_count(0)
    tap_row(page, "CCDH", "Guess")
    expect(prompt(page)).to_have_text("You found it in one!")
