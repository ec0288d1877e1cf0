"""A child who can't read plays by following the pointer."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cowcards._runtime.tutorials import lessons
from tests.browser.chickens_moves import near_the_end
from tests.browser.cowbell_tables import hand, table_at
from tests.browser.driving import SMALL_PHONE, assert_accessible, button, choose_from_menu, sheet
from tests.cowbell.tables import ALL_CARDS, PHASES

JUNIOR = {"junior": {"on": True}}
STORED = json.loads((Path(__file__).parents[1] / "fixtures/junior/browser.json").read_bytes())
RIVAL = "sea-cow-fence sea-cow-field cat-cow-fence cat-cow-field"

_POINTED = """(pointers) => pointers.map(({ parentElement: at }) =>
    at.dataset.card ? `play ${at.dataset.card}`
    : at.closest(".cb-picker") ? `call ${at.querySelector("b").textContent.toLowerCase()}`
    : at.matches(".cb-deck") ? "draw"
    : at.querySelector(".card-art") ? "draw" : at.querySelector(".scene-icon") ? "" : "done")"""
_CORNER_IS_REACHED = """(cards) => cards.map((card) => {
    card.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = card.getBoundingClientRect();
    return width >= 76 && [0.05, 0.6].every((share) =>
        card.contains(document.elementFromPoint(x + width * share, y + height * 0.3)));
})"""


def press(pointer):
    pointer.locator("..").dispatch_event("click")


def test_the_pointer_is_at_every_legal_move_and_no_other(server, sit):
    """Through a Milk It, a combo, a call, a magnet and a draw, to the win."""
    cards = "milk-it-sky beef-it-up moon-cow-sky mad-cow-sky dont-have-a-cow magnet-barn cowbell"
    deck = "holy-cow-fence brown-cow-fence cash-cow-fence cow-poke-fence mad-cow-fence"
    table = table_at(server, cards, RIVAL, phase="milk", deck=deck, **PHASES["milk"])
    page = sit(table, 0, stored={**JUNIOR, "cowbell": {"drawUntilPlayable": False}})
    pointers = page.locator(".cb .pointer")
    expect(pointers.first).to_be_visible()
    assert_accessible(page)
    order = ["play milk-it-sky", "play beef-it-up", "play moon-cow-sky", "done"]
    order += ["play dont-have-a-cow", "call barn"]
    phases = set()
    while (view := table.state(0)["view"])["winner"] is None:
        if view["turn"] != 0:
            continue
        expect(page.locator(f".cb[data-settled='{view['history_length']}']")).to_be_visible()
        pointed = pointers.evaluate_all(_POINTED)
        assert set(pointed) - {""} == set(view["legal"])
        expect(page.locator(".cb-prompt .pictures svg").first).to_be_visible()
        phases.add(view["phase"])
        move = next(move for move in [*order, *view["legal"]] if move in pointed)
        press(pointers.nth(pointed.index(move)))
        moved_on = f".cb[data-settled]:not([data-settled='{view['history_length']}']), dialog"
        expect(page.locator(moved_on).first).to_be_visible()
    assert phases >= {"milk", "turn", "beef", "call"}
    expect(sheet(page).locator(".pointer")).to_be_visible()


def test_in_a_lesson_the_pointer_is_at_the_scripted_move_and_the_end_offers_none(visit):
    page = visit("/learn/cowbell", stored=JUNIOR)
    pointers = page.locator(".cb .pointer:visible")
    for lesson in lessons("cowbell"):
        for step in lesson["steps"]:
            expect(page.locator(".cb[data-settled] .cb-hinted").first).to_be_visible()
            moment = page.locator(".cb").get_attribute("data-settled")
            assert set(pointers.evaluate_all(_POINTED)) == {step["move"]}
            press(pointers.first)
            expect(page.locator(f".cb[data-settled='{moment}']")).to_have_count(0)
        expect(page.locator(".lesson .button")).to_be_visible()
        expect(page.locator(".cb :is(.pointer, [data-playable], .ready)")).to_have_count(0)
        page.locator(".lesson .button").click()


@pytest.mark.parametrize(
    ("cards", "fields", "shown", "not_shown"),
    [
        ("mad-cow-barn", {}, ".cb-barred", ".cb-tile"),
        ("milk-it-sky", {"phase": "milk", **PHASES["milk"]}, ".cb-barred", ".cb-tile"),
        ("milk-it-sky cowbell", {"phase": "milk", **PHASES["milk"]}, ".icon", "b"),
        (
            "mad-cow-barn cat-cow-sky",
            {
                "phase": "cover",
                "combo": 3,
                "pile": "beef-it-up holy-cow-sky holy-cow-barn magnet-barn",
            },
            ".cb-tile",
            ".cb-slot",
        ),
    ],
)
def test_the_pictures_say_what_the_advice_says(server, sit, cards, fields, shown, not_shown):
    page = sit(table_at(server, cards, RIVAL, **fields), 0, stored=JUNIOR)
    pictures = page.locator(".cb-prompt .pictures")
    expect(pictures.locator(shown).first).to_be_visible()
    expect(pictures.locator(not_shown)).to_have_count(0)


def test_each_of_thirty_big_cards_can_be_reached_on_a_small_phone(server, sit):
    cards = [name for name in ALL_CARDS if not name.startswith(("sea", "cat", "holy"))][:30]
    page = sit(table_at(server, " ".join(cards), RIVAL), 0, stored=JUNIOR, size=SMALL_PHONE)
    expect(hand(page)).to_have_count(30)
    expect(hand(page).first.locator(".pointer")).to_be_in_viewport()
    assert hand(page).evaluate_all(_CORNER_IS_REACHED) == [True] * 30


def test_the_setting_comes_and_goes_with_its_player_at_a_shared_device(server, visit):
    table = near_the_end(server, "Ann", "Mia")
    owners = {table.tokens[0]: {"player": "first"}, table.tokens[1]: {"player": "mia"}}
    held = {"tokens": list(owners), "added": 0, "owners": owners}
    page = visit(table.path, stored={**STORED, "tables": {table.id: held}})
    pointers = page.locator(".pointer")
    button(page, "I'm Ann").click()
    button(page, "Next round").click()
    expect(button(page, "spades")).to_be_enabled()
    expect(pointers).to_have_count(0)
    choose_from_menu(page, "Settings")
    expect(page.get_by_role("checkbox", name="Junior for Ann")).not_to_be_checked()
    expect(page.get_by_role("checkbox", name="Junior for Mia")).to_be_checked()
    page.keyboard.press("Escape")
    table.play("set HHHH")

    for pointed in (".hand-over .button", ".cc-next"):
        expect(page.locator(f"{pointed} .pointer")).to_be_visible()
        press(pointers)
    for _ in range(4):
        expect(page.locator(".cc-key .pointer")).to_have_count(4)
        press(pointers.nth(1))
    assert_accessible(page)
    expect(page.locator(".cc-send .pointer")).to_be_visible()
    press(pointers)
    expect(sheet(page)).to_contain_text("Mia wins")


def test_a_guest_has_the_setting_by_name(server, sit):
    page = sit(server.table("chickens", "Ann", "Bo"), 0, 1, stored=STORED)
    choose_from_menu(page, "Settings")
    expect(page.get_by_role("checkbox", name="Junior for Bo")).to_be_checked()
