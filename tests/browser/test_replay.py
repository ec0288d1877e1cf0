import json
import re

from playwright.sync_api import expect

from cowcards import records
from tests.browser.chickens_moves import near_the_end, tap_row
from tests.browser.cowbell_tables import card, hand, upload
from tests.browser.driving import SMALL_PHONE, assert_accessible, assert_fits, button, sheet
from tests.cowbell.tables import play, table

LAPSE = ("magnet-barn", "sea-cow-barn", "mad-cow-barn", "cat-cow-barn")


def test_step_scrub_change_eyes_read_the_review_and_try_it_from_there(server, visit):
    hands = "magnet-barn mad-cow-barn cowbell", "magnet-barn cat-cow-barn sea-cow-barn"
    page = visit(f"/r/{upload(server, play(table(*hands, turn=1), *LAPSE))}", size=SMALL_PHONE)
    felt = page.get_by_role("region", name="Replay")
    expect(felt).to_contain_text("Cat Cow, Barn")
    button(page, "Next move").click()
    expect(felt).to_contain_text("Daisy took the COWBELL from Ada.")
    page.get_by_role("slider").press("End")
    expect(felt).to_contain_text("Daisy rang the COWBELL to win!")
    expect(page.get_by_role("img", name="Chances of winning")).to_be_visible()
    assert_accessible(page)
    assert_fits(page)

    eyes = page.get_by_role("group", name="Through whose eyes?").get_by_role("radio", name="Ada")
    eyes.check()
    moment = page.get_by_role("listitem", name="Move 3")
    button(moment, "Show why").click()
    expect(moment.get_by_role("list", name="Chances of winning")).to_contain_text("played")
    expect(moment).to_contain_text("people play like the medium bot")
    button(moment, "See it on the table").click()
    expect(hand(page)).to_have_count(2)
    expect(felt.locator(".replay-advice")).to_be_in_viewport(ratio=1)
    expect(felt).not_to_contain_text("Cat Cow")
    button(page, "Share").click()
    expect(page.get_by_label("Link", exact=True)).to_have_value(page.url)
    button(page, "Close").click()

    button(page, "Try it from here").click()
    assert_accessible(page)
    button(page, "Play on").click()
    expect(page).to_have_url(re.compile("/t/"))
    expect(page.locator("[data-hand] [data-playable]")).to_have_count(2)
    page.go_back()
    expect(page.get_by_role("slider")).to_have_value("2")
    expect(eyes).to_be_checked()

    button(moment, "Try it again").click()
    expect(sheet(page)).not_to_contain_text("Cat Cow")
    card(sheet(page), "mad-cow-barn").press("Enter")
    expect(sheet(page)).to_contain_text("That is the move that was made.")
    expect(sheet(page)).not_to_contain_text("Magnet")
    button(page, "Try another move").click()
    card(sheet(page), "magnet-barn").press("Enter")
    expect(sheet(page)).to_contain_text("Well found!")
    assert_accessible(page)
    button(page, "Play on from this move").click()
    expect(page).to_have_url(re.compile("/t/"))
    expect(page.locator(".frame-side")).to_contain_text("You took the COWBELL")


def test_a_match_is_reviewed_checked_downloaded_and_opened_again(server, sit, tmp_path):
    match = near_the_end(server, "Ann", "Bo")
    match.play("set CCCC", "guess SSSS", "guess SSSS")
    page = sit(match, 1, network_errors=True)
    expect(page.get_by_text("5 guesses left")).to_be_visible()
    match.play("guess CCCC")
    page.get_by_role("link", name="Replay and review").click()
    page.get_by_role("group", name="Whose review?").get_by_role("radio", name="Bo").check()
    button(page.get_by_role("listitem", name="Round 9, guess 2"), "Try it again").click()
    tap_row(page, "HHHH", "Guess")
    expect(sheet(page)).to_contain_text("That beats the guess that was made")
    button(page, "Show the answer").click()
    expect(sheet(page)).to_contain_text("81 rows were still possible")
    tried, best = sheet(page).get_by_role("figure").all()
    expect(tried.locator("li b")).to_have_text(["32", "24", "16", "8", "1"])
    expect(tried.locator(".held b")).to_have_text("16")
    expect(best).to_contain_text("A best guess")
    assert_accessible(page)
    button(page, "Back to the review").click()
    page.get_by_text("Round 9: Bo").click()
    expect(page.get_by_label("Move by move").get_by_text("repeats guess 1.")).to_be_visible()
    page.get_by_text("The seals are sound").click()
    expect(page.get_by_text("This device saw 1 of them")).to_be_visible()
    assert_accessible(page)

    with page.expect_download() as download:
        button(page, "Download the record").click()
    data = records.load(download.value.path()).to_dict()
    data["seals"][0]["commitment"] = "0" * 64
    (tmp_path / "cut.json").write_text(json.dumps(data)[:200])
    (tmp_path / "forged.json").write_text(json.dumps(data), encoding="utf-16")

    page.goto("/record")
    expect(page.get_by_role("main")).to_contain_text("found took 1.40 guesses")
    assert_accessible(page)
    page.goto("/open")
    page.get_by_label("Choose a game").set_input_files(tmp_path / "cut.json")
    expect(page.get_by_role("alert")).to_contain_text("cut short")
    assert_accessible(page)
    page.get_by_label("Choose a game").set_input_files(tmp_path / "forged.json")
    expect(page.get_by_text("A seal is broken!")).to_be_visible()
    expect(sheet(page)).to_have_count(0)
