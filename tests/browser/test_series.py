from playwright.sync_api import expect

from cowcards import cowbell
from tests.browser.driving import SMALL_PHONE, assert_accessible, button, sheet


def test_a_series_shows_its_scores_between_games_and_ends_with_a_champion(server, sit):
    table = server.table("cowbell", "Ann", "easy", "easy", games=3, pace="instant")
    page = sit(table, 0, size=SMALL_PHONE)
    expect(button(page, "Menu")).to_be_visible()
    for heading in ("After game 1 of 3", "After game 2 of 3", "Final scores"):
        while (view := cowbell.View.from_dict(table.state(0)["view"])).winner is None:
            if view.legal:
                table.play(str(cowbell.bot("hard", seed=1).choose(view)))
        expect(sheet(page)).to_contain_text(heading)
        if heading != "Final scores":
            button(page, "Next game").click()
            expect(page.get_by_role("dialog")).to_have_count(0)
    totals = sorted(table.state()["standings"]["totals"])
    expect(sheet(page).locator("td b")).to_have_text(list(map(str, totals)))
    assert_accessible(page)
    page.goto("/record")
    easy = page.get_by_role("region", name="COWBELL").get_by_role("row", name="Easy")
    expect(easy.get_by_role("cell").first).to_have_text("3")
