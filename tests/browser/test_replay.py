import json
import re

from playwright.sync_api import expect

from cowcards import records
from tests.browser.chickens_moves import near_the_end
from tests.browser.cowbell_tables import hand, upload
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

    page.get_by_role("radio", name="Ada").check()
    button(page, "Move 3, Ada mistake", exact=False).click()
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
    expect(page.get_by_role("radio", name="Ada")).to_be_checked()


def test_a_match_is_reviewed_checked_downloaded_and_opened_again(server, sit, tmp_path):
    match = near_the_end(server, "Ann", "Bo")
    match.play("set CCCC", "guess SSSS", "guess SSSS")
    page = sit(match, 1, network_errors=True)
    expect(page.get_by_text("5 guesses left")).to_be_visible()
    match.play("guess CCCC")
    page.get_by_role("link", name="Replay and review").click()
    page.get_by_text("Round 9: Bo").click()
    expect(page.get_by_label("Review").get_by_text("It repeats guess 1.")).to_be_visible()
    page.get_by_text("The seals are sound").click()
    expect(page.get_by_text("This device saw 1 of them")).to_be_visible()
    assert_accessible(page)

    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    data = records.load(download.value.path()).to_dict()
    data["seals"][0]["commitment"] = "0" * 64
    (tmp_path / "cut.json").write_text(json.dumps(data)[:200])
    (tmp_path / "forged.json").write_text(json.dumps(data), encoding="utf-16")

    page.goto("/record")
    expect(page.get_by_role("main")).to_contain_text("You average 1.40 guesses a row")
    assert_accessible(page)
    page.goto("/open")
    page.get_by_label("Choose a game").set_input_files(tmp_path / "cut.json")
    expect(page.get_by_role("alert")).to_contain_text("cut short")
    assert_accessible(page)
    page.get_by_label("Choose a game").set_input_files(tmp_path / "forged.json")
    expect(page.get_by_text("A seal is broken!")).to_be_visible()
    expect(sheet(page)).to_have_count(0)
