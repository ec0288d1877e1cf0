"""What surrounds both games: watching, reactions, stand-ins, the clock and the host's tools."""

from playwright.sync_api import expect

from tests.browser.chickens_moves import prompt, tap_row
from tests.browser.driving import assert_accessible, button, choose_from_menu, close_sheet, sheet


def test_a_watcher_sees_no_secret_and_can_ask_for_a_lost_seat(server, sit, visit):
    table = server.table("chickens", "Ann", "Bo")
    table.play("set CCCC")
    ann, watcher = sit(table, 0), visit(table.path)
    expect(prompt(watcher)).to_have_text("Bo is guessing…")
    expect(watcher.locator(".cc-barn").get_by_role("img")).to_have_count(0)
    expect(button(watcher, "spades")).to_have_count(0)

    button(ann, "React").click()
    assert_accessible(ann)
    button(ann, "Moo!").click()
    expect(watcher.locator("[data-announcer]")).to_contain_text("Ann says: Moo!")

    button(watcher, "Get a seat").click()
    assert_accessible(watcher)
    button(watcher, "That's me: Bo").click()
    expect(watcher.get_by_label("Your name")).to_have_value("")
    watcher.get_by_label("Your name").fill("Cy")
    button(watcher, "Ask for it").click()
    expect(watcher.get_by_text("Waiting for Ann to let you in")).to_be_visible()
    expect(button(ann, "Allow")).to_be_visible()
    button(watcher, "Cancel").click()
    expect(button(ann, "Allow")).to_have_count(0)

    choose_from_menu(ann, "Scores")
    button(watcher, "Get a seat").click()
    button(watcher, "That's me: Bo").click()
    watcher.get_by_label("Your name").fill("Cy")
    button(watcher, "Ask for it").click()
    expect(sheet(ann).get_by_text("Cy asks for Bo's seat.")).to_be_visible()
    assert_accessible(ann)
    button(ann, "Allow").click()
    tap_row(watcher, "CCCC", "Guess")
    expect(prompt(ann)).to_have_text("Bo found it in one!")


def test_the_host_pauses_frees_a_seat_and_ends_the_table(server, sit):
    table = server.table("chickens", "Ann", "Bo")
    table.play("set CCCC")
    ann, bo = sit(table, 0), sit(table, 1)

    button(ann, "Menu").click()
    assert_accessible(ann)
    button(ann, "Pause").click()
    expect(bo.get_by_role("main").get_by_text("The table is paused.")).to_be_visible()
    expect(prompt(ann)).to_be_hidden()
    button(ann, "Resume").click()
    expect(ann.get_by_role("main")).to_be_focused()

    choose_from_menu(ann, "Players")
    button(ann, "Options for Bo").click()
    button(ann, "Free this seat").click()
    expect(bo.get_by_text("You're watching.")).to_be_visible()
    expect(sheet(ann)).to_contain_text("Open seat")
    close_sheet(ann)

    choose_from_menu(ann, "End table")
    button(ann, "End it for everyone").click()
    expect(sheet(bo)).to_contain_text("The table has ended")
    expect(prompt(bo)).to_have_count(0)
    expect(button(ann, "End it for everyone")).to_have_count(0)
    sheet(ann).get_by_role("link", name="Home").click()
    expect(ann.get_by_role("region", name="Finished games")).to_contain_text("Ended")


def test_a_bot_stands_in_for_someone_away_until_they_take_over(server, sit):
    table = server.table("chickens", "Ann", "Bo", pace="instant")
    table.play("set CCCC")
    ann = sit(table, 0)
    button(ann, "Let a bot play").click()
    expect(ann.get_by_text("stand-in", exact=True)).to_be_visible()

    bo = sit(table, 1)
    button(bo, "Take over").click()
    expect(ann.get_by_text("stand-in", exact=True)).to_have_count(0)


def test_the_clock_counts_from_the_servers_time(server, visit):
    table = server.table("chickens", "Ann", "Bo", clock=600)
    page = visit("about:blank")
    page.clock.install(time=0)
    page.goto(table.path)
    expect(page.get_by_role("timer")).to_be_visible()
    assert page.get_by_role("timer").locator("b").inner_text() in ("9m", "10m")
