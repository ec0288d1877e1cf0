"""COWBELL's daily puzzle and endless run."""

import json
from datetime import UTC, date, datetime
from pathlib import Path

from playwright.sync_api import expect

from cowcards.cowbell.internal import daily_puzzle, run_puzzle
from tests.browser.cowbell_tables import click_move, hand
from tests.browser.driving import assert_accessible, button, sheet
from tests.cowbell.puzzle_moves import longest_mistake, solution_of

STORED = json.loads(
    (Path(__file__).parents[1] / "fixtures/puzzles-1/browser.json").read_text(encoding="utf-8")
)


def link(page, name):
    return page.get_by_role("link", name=name)


def play(page, moves):
    for move in moves:
        expect(page.locator(".cb[data-settled]")).to_be_visible()
        moment = page.locator(".cb").get_attribute("data-settled")
        click_move(page, move)
        expect(page.locator(f".cb[data-settled='{moment}']")).to_have_count(0)


def test_the_daily_puzzle_is_that_of_the_players_date_and_counts_for_them_alone(visit):
    page = visit("/", stored=STORED, timezone_id="Pacific/Auckland")
    page.clock.set_fixed_time(datetime(2027, 1, 12, 20, tzinfo=UTC))
    page.get_by_role("link", name="Puzzles").click()
    expect(page.get_by_text("11 January: solved")).to_be_attached()
    assert_accessible(page)
    link(page, "Solve it").click()
    expect(page.get_by_role("heading", name="Puzzle for 13 January")).to_be_visible()
    strip, solution = page.locator(".puzzle-strip"), solution_of(daily_puzzle(date(2027, 1, 13)))
    expect(strip).to_contain_text("COWBELL")
    assert_accessible(page)
    button(page, "Help").click()
    button(sheet(page), "Give me a hint").click()
    expect(strip).to_contain_text("next.")
    page.clock.set_fixed_time(datetime(2027, 1, 13, 20, tzinfo=UTC))
    play(page, solution)
    expect(strip).to_contain_text("Solved!")

    button(page, "More puzzles").click()
    expect(page.get_by_text("13 January: solved")).to_be_attached()
    link(page, "Solve it").click()
    button(page, "Help").click()
    button(sheet(page), "Show the solution").click()
    solution = solution_of(daily_puzzle(date(2027, 1, 14)))
    expect(sheet(page).get_by_role("listitem")).to_have_count(len(solution))
    button(sheet(page), "Play it").click()
    play(page, solution)
    expect(strip).to_contain_text("doesn't count")
    button(page, "More puzzles").click()
    expect(page.get_by_text("14 January: not solved")).to_be_attached()

    tab = page.context.new_page()
    tab.goto("/")
    button(tab, "Ann", exact=False).click()
    button(sheet(tab), "Bo", exact=False).click()
    expect(page.get_by_text("13 January: not solved")).to_be_attached()
    expect(link(page, "Start a run")).to_be_visible()


def test_a_run_outlives_a_reload_and_ends_with_its_third_miss(visit):
    page = visit("/puzzles", stored=STORED)
    expect(page.get_by_text("Your best run is 10 puzzles.")).to_be_visible()
    link(page, "Go on with puzzle 12").click()
    strip = page.locator(".puzzle-strip")
    expect(strip).to_contain_text("Score 10")
    play(page, solution_of(run_puzzle(1, 12)))
    expect(strip).to_contain_text("Score 11")
    button(page, "Next").click()

    puzzle = run_puzzle(1, 13)
    expect(strip).to_contain_text("Difficulty 5/5")
    cards = hand(page).count()
    for _ in range(2):
        play(page, [longest_mistake(puzzle)])
        expect(strip).to_contain_text("1 life")
        expect(button(page, "Try again")).to_be_focused()
        button(page, "Try again").click()
        expect(hand(page)).to_have_count(cards)
    page.reload()
    play(page, solution_of(puzzle))
    expect(strip).to_contain_text("doesn't count")
    button(page, "Next").click()

    expect(page.get_by_role("heading", name="Puzzle 14")).to_be_visible()
    button(page, "Help").click()
    button(sheet(page), "Give me a hint").click()
    play(page, solution_of(run_puzzle(1, 14)))
    expect(strip).to_contain_text("You scored 11, and your best is 11.")
    button(page, "New run").click()
    expect(strip).to_contain_text("3 lives")
