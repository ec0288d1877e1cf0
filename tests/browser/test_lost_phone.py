"""A family of three on two devices plays both games, and one of them loses her phone."""

import re

from playwright.sync_api import expect

from cowcards import cowbell
from tests.browser.chickens_moves import prompt, tap_row
from tests.browser.cowbell_tables import hand
from tests.browser.driving import assert_accessible, button, close_sheet, folded_button, sheet
from tests.browser.families import (
    account_of,
    answer_name,
    bring,
    expect_player,
    stored_text,
    table_on,
)


def invite(host, game):
    """The path of a new lobby."""
    host.goto("/")
    button(host, f"Invite friends to {game}").click()
    host.wait_for_url("**/t/*")
    return host.url[host.url.index("/t/") :]


def play_out(table):
    while (view := table.state()["view"])["winner"] is None:
        own = cowbell.View.from_dict(table.state(view["turn"])["view"])
        table.play(str(cowbell.bot("greedy", 1).choose(own)))


def test_the_new_phone_has_everything_and_the_lost_one_nothing(server, visit):
    tablet, phone = visit(), visit(network_errors=True)
    phone.goto(invite(tablet, "COWBELL"))
    tablet.get_by_label("What shall we call you?").fill("Dad")
    assert_accessible(tablet)
    button(tablet, "Save").click()
    button(tablet, "Add a player on this device").click()
    assert_accessible(tablet)
    answer_name(tablet, "Kit")
    expect(tablet.locator(".seats")).to_contain_text("Kit")
    phone.get_by_label("Your name").fill("Marigold")
    button(phone, "Sit down").click()
    button(tablet, "Start with 3 players").click()
    expect(hand(phone).first).to_be_visible()
    expect(hand(tablet)).to_have_count(0)
    dad, kit, mum = *(account_of(tablet, n) for n in ("Dad", "Kit")), account_of(phone, "Marigold")
    finished = table_on(server, phone, dad, kit, mum)
    play_out(finished)

    phone.goto("/me")
    expect_player(phone, "Marigold", "People 1")
    folded_button(phone, "Recovery phrase").click()
    button(phone, "Make a phrase").click()
    phrase = sheet(phone).get_by_role("textbox").input_value()
    phone.goto("/pad")
    button(phone, "Start: COWBELL scorepad").click()
    phone.get_by_label("Player 2").fill("Gran")
    phone.keyboard.press("Enter")
    expect(button(phone, "Score game 1")).to_be_visible()
    pad = phone.url
    phone.goto("/daily")
    tap_row(phone, "SSHH", "Guess")
    expect(prompt(phone)).to_contain_text("6 guesses left")

    match = server.table("chickens", "human", "human")
    for page in (phone, tablet):
        page.goto(match.path)
        button(page, "Sit down").click()
        expect(button(page, "Sit down")).to_have_count(0)
    tap_row(phone, "SHDC", "Hide")
    hidden_row = phone.locator(".cc-barn").get_by_role("img")
    expect(hidden_row.first).to_be_visible()

    new = visit("/me")
    folded_button(new, "Bring a player here").click()
    bring(new, phrase)
    expect_player(new, "Marigold", "People 1")
    folded_button(new, "Devices").click()
    button(new, "Shut out").click()
    button(sheet(new), "Shut out").click()
    expect(sheet(new).get_by_role("listitem")).to_have_count(1)
    close_sheet(new)

    expect(hidden_row).to_have_count(0)
    expect(phone.get_by_text("This device no longer has Marigold").first).to_be_visible()
    assert_accessible(phone)
    phone.goto(pad)
    expect(phone.get_by_text("You're following this pad")).to_be_visible()
    phone.goto("/")
    phone.wait_for_load_state("networkidle")
    expect(phone.locator("main a[href*='/t/']")).to_have_count(0)
    assert not re.search(f"Marigold|Gran|SSHH|{finished.id}|{match.id}", stored_text(phone))

    new.goto(pad)
    expect(button(new, "Score game 1")).to_be_visible()
    new.goto("/daily")
    expect(prompt(new)).to_contain_text("6 guesses left")
    new.goto("/")
    expect(new.get_by_role("region", name="Finished games")).to_contain_text("with Dad and Kit")
    new.locator(f"a[href$='{match.path}']").click()
    expect(new.locator(".cc-barn").get_by_role("img").first).to_be_visible()
    tap_row(tablet, "SHDC", "Guess")
    expect(prompt(new)).to_have_text("Dad found it in one!")
