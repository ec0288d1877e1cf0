"""The daily row and challenges."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from cowcards import chickens
from tests.browser.chickens_moves import prompt, tap_row
from tests.browser.driving import assert_accessible, button, open_puzzle_door, sheet


def solve(page):
    clues = []
    while not clues or clues[-1][1] != (4, 0):
        expect(prompt(page)).to_contain_text(f"{7 - len(clues)} guesses left")
        tap_row(page, guess := chickens.best_guess(clues), "Guess")
        answer = page.locator(".cc-row .cc-answer").nth(len(clues)).get_attribute("aria-label")
        clues.append((guess, tuple(map(int, re.findall(r"\d", answer)))))
    return clues


def test_a_friend_in_another_zone_plays_the_links_day_and_then_sees_the_result(visit):
    page = visit("/daily", timezone_id="Pacific/Kiritimati")
    clues = solve(page)
    page.reload()
    result = page.get_by_label("Your result, with no spoilers").input_value
    expect(page.get_by_label("Your result")).to_have_value(re.compile("/daily/"))
    assert f"{len(clues)}/7" in result()
    assert clues[-1][0] not in result()
    expect(page.get_by_text("Streak: 1")).to_be_attached()
    expect(sheet(page)).to_contain_text(f"You matched the solver, which also took {len(clues)}")
    expect(page.locator(".daily-histogram .own")).to_contain_text(f"Found in {len(clues)}: 1 row")
    assert_accessible(page)

    friend = visit(result().split()[-1], network_errors=True, timezone_id="Etc/GMT+12")
    expect(friend.get_by_role("main")).to_contain_text("No spoilers")
    assert solve(friend) == clues
    expect(sheet(friend)).to_contain_text(f"Your friend found it in {len(clues)}")
    friend.goto("/daily/2027-13-45/x")
    expect(friend.get_by_role("main")).to_contain_text("doesn't lead to a day's row")

    friend.goto("/daily/2026-01-02")
    expect(friend.get_by_text("won't count for your streak")).to_be_visible()
    solve(friend)
    expect(friend.get_by_label("Your result")).to_have_value(re.compile("Played late"))
    friend.keyboard.press("Escape")
    button(friend, "Your days").click()
    expect(
        friend.get_by_role("link", name=re.compile(r"^2 January: found in \d, late"))
    ).to_be_visible()
    assert_accessible(friend)
    friend.get_by_role("link", name="Today's bigger row").click()
    expect(prompt(friend)).to_contain_text("10 guesses left")

    with page.expect_response("**/api/daily/puzzles") as answer:
        page.reload()
    day = "2999-01-01"
    tomorrow = answer.value.json() | {"day": day, "today": day, "rows": [], "review": None}
    expect(sheet(page)).to_be_visible()
    ours = {"cowcards-server": "1"}
    page.route("**/api/daily/puzzles", lambda route: route.fulfill(json=tomorrow, headers=ours))
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    button(sheet(page), "Play today's row").click()
    expect(prompt(page)).to_contain_text("7 guesses left")


def test_a_challenge_is_hidden_played_and_reported(visit):
    page = visit("/", stored={"settings": {"name": "Ann <b>"}})
    open_puzzle_door(page, "Challenge a friend")
    button(page, "4 suits", exact=False).click()
    sheet(page).get_by_label("Little").check()
    button(page, "Done").click()
    tap_row(page, "SHD", "Hide")
    link = page.get_by_label("Link", exact=True).input_value()

    friend = visit(link)
    expect(friend.get_by_text("Ann <b> hid this row")).to_be_visible()
    tap_row(friend, "SDH", "Guess")
    expect(prompt(friend)).to_contain_text("5 guesses left")
    friend.reload()
    tap_row(friend, "SHD", "Guess")
    friend.get_by_label("Put your name").fill("Bo")
    assert_accessible(friend)
    button(friend, "Save").click()
    expect(friend.get_by_label("Put your name")).to_have_count(0)

    page.goto("/challenge")
    button(page, "Your challenges").click()
    sheet(page).get_by_role("link").click()
    expect(page.get_by_text("Bo found it in 2.")).to_be_visible()
    assert_accessible(page)


def test_a_stored_offline_day_and_a_stored_challenge_reach_the_server(visit):
    sample = Path(__file__).parents[1] / "fixtures/daily-2/browser.json"
    page = visit("/daily/2026-03-02", stored=json.loads(sample.read_bytes()))
    expect(sheet(page)).to_contain_text("You played the offline row")
    expect(page.locator(".daily-histogram .own")).to_contain_text("Found in 2: 1 row")
    page.goto("/challenge")
    button(page, "Your challenges").click()
    sheet(page).get_by_role("link", name="2 March 2026").click()
    expect(page.get_by_text("Nobody has guessed yet")).to_be_visible()
