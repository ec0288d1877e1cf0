"""A player's page, and practising their mistakes."""

from playwright.sync_api import expect

from tests.browser.chickens_moves import tap_row
from tests.browser.driving import SMALL_PHONE, assert_accessible, assert_fits, button
from tests.browser.families import device_of, family
from tests.serving import Table


def test_a_game_is_reviewed_unasked_and_its_mistake_is_practised(server, visit):
    _, (ann, bo) = family(server, "Ann", "Bo")
    rules = {"equal_rounds": True, "target": 1}
    new = {"game": "chickens", "seats": ["human", "human"], "rules": rules, "first": 0}
    table = Table(server, server.api("/tables", new)["id"])
    for seat, player in enumerate((ann, bo)):
        table.tokens[seat] = server.api(table.route("/seats"), {"player": player["token"]})["token"]
    table.play("set SHSD", "guess SSHD", "guess CCCC", "guess SHSD", "set SSHD", "guess SSHD")

    page, asked = visit("/me", size=SMALL_PHONE, stored=device_of(ann)), []
    page.context.on("request", lambda request: asked.append(request.url))
    expect(page.get_by_text("Guessing a row that an answer had ruled out")).to_be_visible()
    assert_accessible(page)
    assert_fits(page)
    page.get_by_role("region", name="Past games").get_by_role("button", name="Accuracy").click()
    page.wait_for_url("**/r/*")
    page.go_back()

    page.get_by_role("link", name="Practise my mistakes").click()
    tap_row(page, "CCCC", "Guess")
    expect(page.locator(".lesson")).to_contain_text("what you played in the game")
    assert_accessible(page)
    with page.expect_response("**/exercises"):
        button(page, "Show the answer").click()
    expect(page.locator(".lesson")).not_to_contain_text("Not quite")
    button(page, "Guess").click()
    button(page, "Next").click()
    expect(page.get_by_text("1 that you missed will come back later")).to_be_visible()
    assert not [url for url in asked if "/engine/" in url]
