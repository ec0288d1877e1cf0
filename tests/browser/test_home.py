import gzip
import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    SMALL_PHONE,
    assert_accessible,
    assert_fits,
    button,
    close_sheet,
    sheet,
    unfold,
)

# Both readings are in one task, so nothing else can change the page between them.
CHANGED_BY_LATER_STYLES = """() => {
    const read = () => [...document.querySelectorAll("body *")].flatMap((element) => {
        const style = getComputedStyle(element);
        const name = `${element.localName}.${element.classList}`;
        const properties = [...style].filter((each) => !each.startsWith("--"));
        return properties.map((each) => `${name} ${each}: ${style.getPropertyValue(each)}`);
    });
    for (const element of document.querySelectorAll("*")) {
        element.style.setProperty("transition", "none", "important");
    }
    const withIt = read();
    for (const later of [...document.styleSheets].slice(1)) later.disabled = true;
    const without = read();
    return withIt.filter((line, at) => line !== without[at]).slice(0, 10);
}"""


@pytest.mark.parametrize("locale", ["en", "fr"])
def test_the_home_page_is_light_and_loads_from_this_server_alone(visit, server, locale):
    page = visit("about:blank", locale=locale)
    responses = []
    page.on("response", lambda response: responses.append(response))
    page.goto("/")
    expect(button(page, "COWBELL", exact=False).first).to_be_visible()
    page.evaluate("document.fonts.ready")

    assert {response.url.rpartition(".")[2] for response in responses} >= {"js", "css", "woff2"}
    assert all(response.url.startswith(server.url) for response in responses)
    assert sum(len(gzip.compress(response.body())) for response in responses) <= 100_000
    assert "'unsafe" not in responses[0].headers["content-security-policy"]


@pytest.mark.parametrize("opened", ["", "Settings", "medium bots", "1 medium bot", "Change player"])
def test_the_home_page_needs_none_of_the_styles_that_load_later(server, sit, opened):
    everyone = [{"key": key, "name": key, "face": "fox"} for key in ("first", "Bo")]
    players = {"current": "first", "list": everyone}
    page = sit(server.table("cowbell", "Ann", "Bo", first=0), 0, stored={"players": players})
    page.goto("/")
    expect(page.get_by_role("region", name="Your turn")).to_be_visible()
    if opened:
        button(page, opened, exact=False).first.click()
        expect(sheet(page)).to_be_visible()
    page.add_style_tag(url=page.locator("[name=cowcards-styles]").get_attribute("content"))
    assert page.evaluate(CHANGED_BY_LATER_STYLES) == []


def test_one_click_plays_the_chosen_bots_and_home_lists_the_table(visit, server):
    page = visit(size=SMALL_PHONE)
    button(page, "2 medium bots", exact=False).click()
    page.get_by_role("radio", name="Easy").check()
    page.get_by_role("radio", name="Three").check()
    assert_accessible(page)
    close_sheet(page)

    button(page, "Play COWBELL").click()
    expect(button(page, "Menu")).to_be_visible()
    state = server.api(f"/tables/{page.url.rpartition('/')[2]}")
    assert [seat["level"] for seat in state["seats"]] == [None, "easy", "easy", "easy"]

    page.go_back()
    button(page, "Play Cows & Chickens").click()
    expect(page).to_have_title(re.compile("^Your turn"))
    page.go_back()
    tables = page.get_by_role("region", name=re.compile("^Your t(urn|ables)$")).get_by_role("link")
    expect(tables).to_have_count(2)
    expect(tables.filter(has_text="Cows & Chickens")).to_contain_text("Your turn")
    assert_accessible(page)
    assert_fits(page)

    button(page, "Forget COWBELL", exact=False).click()
    button(sheet(page), "Forget it").click()
    expect(tables).to_have_count(1)


def test_a_newcomer_meets_at_most_17_controls(visit):
    page = visit()
    expect(page.get_by_role("link", name="Puzzles")).to_contain_text("2 new today")
    expect(page.get_by_role("link", name="Game night")).to_be_visible()
    controls = page.locator("a, button, input, select, textarea, summary").filter(visible=True)
    assert controls.count() <= 17
    expect(page.locator("a[href$='/me'], a[href$='/record'], a[href$='/open']")).to_have_count(1)


def test_play_resumes_the_game_against_bots_until_the_options_change(visit):
    page = visit()
    tables = page.get_by_role("region", name=re.compile("^Your t(urn|ables)$")).get_by_role("link")

    def table_behind(name):
        button(page, name).click()
        page.wait_for_url("**/t/*")
        url = page.url
        expect(button(page, "Menu")).to_be_visible()
        page.go_back()
        expect(tables).to_have_count(1)
        expect(tables).to_have_attribute("href", url)
        return url

    first = table_behind("Play Cows & Chickens")
    page.reload()
    assert table_behind("Play Cows & Chickens") == first
    button(page, "1 medium bot", exact=False).click()
    unfold(page, "Change the rules")
    page.get_by_label("Short match").check()
    close_sheet(page)
    short = table_behind("Play Cows & Chickens")
    assert short != first
    assert table_behind("Play Cows & Chickens") == short
    button(page, "1 medium bot · First to 3", exact=False).click()
    assert table_behind("New game") != short


def test_a_junior_starts_and_resumes_a_game_by_its_picture(visit):
    page = visit(size=SMALL_PHONE)
    button(page, "Settings").click()
    page.get_by_label("Junior").check()
    close_sheet(page)
    pictures = page.get_by_role("main").get_by_role("button")
    expect(pictures).to_have_count(2)
    expect(pictures.locator(".pointer")).to_have_count(2)
    assert_accessible(page)
    assert_fits(page)

    pictures.first.click()
    expect(button(page, "Menu")).to_be_visible()
    table = page.url
    page.goto("/")
    button(page, "Carry on with COWBELL", exact=False).click()
    expect(page).to_have_url(table)


def test_a_code_finds_its_table_however_it_is_typed(visit, server):
    table = server.table("chickens", "Ann", "human", wait_for_host=True)
    code = server.api(table.route("/invite"), token=table.tokens[0])["code"]
    page = visit(network_errors=True)
    field = page.get_by_label("Got a table code?")

    field.fill("no/such?")
    field.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("code")

    field.fill(f" {code[:3]}-{code[3:]} ".lower())
    field.press("Enter")
    expect(page.get_by_role("heading", name="Ann saved you a seat")).to_be_visible()


def test_dead_ends_have_a_way_home(visit):
    page = visit("/t/no-such-table", network_errors=True)
    expect(page.get_by_role("heading", name="No table here")).to_be_visible()
    assert_accessible(page)
    page.goto("/no/such/page")
    page.get_by_role("link", name="Back to the farm").click()
    expect(button(page, "Play COWBELL")).to_be_visible()


def test_stored_settings_survive_damage_and_later_releases(visit):
    page = visit()
    later = {"version": 9, "data": {"theme": "dark", "unheard_of": 1}}
    page.evaluate("value => localStorage.setItem('cowcards.settings', value)", json.dumps(later))
    page.evaluate("localStorage.setItem('cowcards.tables', '{not json')")
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")

    button(page, "Settings").click()
    unfold(page, "More settings")
    page.get_by_role("radio", name="Day").check()
    assert_accessible(page)
    saved = json.loads(page.evaluate("localStorage.getItem('cowcards.settings')"))
    assert (saved["version"], saved["data"]["theme"], saved["data"]["unheard_of"]) == (
        9,
        "light",
        1,
    )
