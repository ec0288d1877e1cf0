import re

import pytest
from playwright.sync_api import expect

from cowcards import cowbell
from tests.browser.cowbell_tables import (
    card,
    click_move,
    corner,
    expect_on_pile,
    hand,
    table_at,
    take_turn,
)
from tests.browser.driving import (
    DESKTOP,
    PHONE_ON_ITS_SIDE,
    SMALL_PHONE,
    assert_accessible,
    assert_fits,
    button,
    choose_from_menu,
    listen,
    sheet,
)
from tests.cowbell.tables import ALL_CARDS, PHASES

RIVAL = "sea-cow-fence sea-cow-field"


def test_two_browsers_finish_a_game_by_clicking_through_a_restart(server, sit):
    table = server.table("cowbell", "Ann", "Bo", pace="instant")
    pages = [
        sit(table, n, size=s, network_errors=True) for n, s in enumerate((SMALL_PHONE, DESKTOP))
    ]
    turns = 0
    while (view := table.state()["view"])["winner"] is None:
        if (turns := turns + 1) == 2:
            server.kill()
            server.start()
        # Good moves, so that the game is short.
        own = cowbell.View.from_dict(table.state(view["turn"])["view"])
        take_turn(pages[view["turn"]], table, str(cowbell.bot("hard", 1, 0).choose(own)))
    expect(sheet(pages[view["winner"]])).to_contain_text("You win!")
    expect(sheet(pages[1 - view["winner"]])).to_contain_text("wins!")
    left = table.state(1 - view["winner"])["view"]["hand"]
    expect(sheet(pages[0]).locator(".cb-outcome .card-art")).to_have_count(len(left))
    assert_accessible(pages[0])

    pages[1].get_by_role("link", name="Replay and review").click()
    expect(pages[1].get_by_text("The seals are sound")).to_be_visible()
    pages[1].goto("/record")
    people = pages[1].get_by_role("region", name="COWBELL").get_by_role("row", name="People")
    expect(people.get_by_role("cell")).to_have_text(["1", str(view["winner"]), re.compile("%")])


@pytest.mark.parametrize(
    ("phase", "shown", "move"),
    [
        ("turn", "Play a Barn card.", "play mad-cow-barn"),
        ("milk", "Penalty +4", "draw"),
        ("cover", "Uncovered magnet", "play mad-cow-barn"),
        ("beef", "Combo 0 of 3", "play cat-cow-sky"),
        ("beef-drawn", "Add a cow, or end your turn.", "done"),
        ("call", "The next player must follow it.", "call sky"),
        ("opening-call", "you follow your own call.", "call barn"),
    ],
)
def test_a_reload_in_any_phase_returns_to_it(server, sit, phase, shown, move):
    table = table_at(server, "mad-cow-barn cat-cow-sky", RIVAL, phase=phase, **PHASES[phase])
    page = sit(table, 0)
    page.reload()
    expect(page.get_by_role("main")).to_contain_text(shown)
    assert_accessible(page)
    take_turn(page, table, move)


def test_pass_and_play_covers_one_hand_before_it_shows_the_next(server, sit):
    table = server.table("cowbell", "Ann", "Bo", pace="instant")
    page = sit(table, 0, 1)
    for _ in range(2):
        seat = table.state()["view"]["turn"]
        ready = button(page, f"I'm {('Ann', 'Bo')[seat]}")
        expect(ready).to_be_visible()
        expect(hand(page)).to_have_count(0)
        ready.click()
        for held in table.state(seat)["view"]["hand"]:
            expect(card(page, held)).to_be_visible()
        while legal := table.state(seat)["view"]["legal"]:
            take_turn(page, table, legal[0])


def test_a_closed_picker_can_be_opened_again(server, sit):
    table = table_at(server, "dont-have-a-cow cat-cow-sky mad-cow-sky", RIVAL)
    page = sit(table, 0)
    take_turn(page, table, "play dont-have-a-cow")
    expect(page.locator(".cb-picker")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator(".cb-picker")).to_have_count(0)
    button(page, "Call a scene").click()
    take_turn(page, table, "call sky")


@pytest.mark.parametrize("size", [SMALL_PHONE, (320, 440), PHONE_ON_ITS_SIDE])
def test_every_card_of_thirty_can_be_touched_and_the_controls_reached(server, sit, size):
    page = sit(table_at(server, " ".join(ALL_CARDS[5:35]), "cat-cow-sky"), 0, size=size)
    expect(hand(page)).to_have_count(30)
    for each in hand(page).all():
        each.click(position=corner(each), trial=True)
    for name in ("Draw", "Menu", "Sort by cow"):
        expect(button(page, name)).to_be_in_viewport(ratio=0.9)
    assert_fits(page)
    assert_accessible(page)


def test_a_touch_lifts_a_card_and_a_wrong_card_says_why_not(server, sit):
    table = table_at(server, "mad-cow-barn milk-it-barn cat-cow-sky", RIVAL, pace="slow")
    page = sit(table, 0, size=SMALL_PHONE, has_touch=True)
    card(page, "milk-it-barn").tap(position=corner(card(page, "milk-it-barn")))
    expect(page.locator(".cb-confirm")).to_contain_text("draws 2 and loses a turn")
    # The lifted card and its 4 px outline stay clear of the words.
    words, lifted = (page.locator(s).bounding_box() for s in (".cb-confirm", ".lifted .card-art"))
    assert lifted["y"] - 4 >= words["y"] + words["height"]
    for name in ("cat-cow-sky", "mad-cow-barn"):
        card(page, name).tap(position=corner(card(page, name)))
    expect(page.locator(".toast")).to_contain_text("That doesn't match")
    assert table.state()["view"]["top"] == "holy-cow-barn"
    button(page, "Play Mad Cow, Barn").tap()
    expect_on_pile(page, "Mad Cow, Barn")


def test_one_tap_draws_until_there_is_a_play_and_more_taps_draw_no_more(server, sit, visit):
    deck = "cowbell moon-cow-sky cat-cow-barn"
    table = table_at(server, "cat-cow-sky mad-cow-sky", RIVAL, deck=deck, pace="fast")
    page, watcher = sit(table, 0), visit(table.path)
    button(page, "Draw").click(click_count=4)
    expect(card(page, "cat-cow-barn")).to_be_visible()
    expect(hand(page)).to_have_count(5)
    expect(page.locator("[data-whereabouts]")).to_have_text("Yours, in secret")
    expect(watcher.locator("[data-seat='0']")).to_contain_text("5 cards")
    expect(watcher.locator("[data-whereabouts]")).to_have_text("Not seen yet")
    expect(watcher.locator("[data-bell]")).to_have_count(0)


def test_a_game_is_finished_by_keyboard_in_full_motion_and_each_move_is_announced_once(server, sit):
    table = table_at(server, "magnet-barn magnet-sky mad-cow-sky", f"cowbell {RIVAL}")
    page = sit(table, 0, reduced_motion="no-preference")
    expect(page.get_by_role("main")).to_be_focused()
    listen(page)
    page.keyboard.press("Tab")
    for name in ("magnet-barn", "magnet-sky", "mad-cow-sky"):
        expect(card(page, name)).to_be_focused()
        expect(page.locator(".cb[data-settled]")).to_be_visible()
        page.keyboard.press("Enter")
    expect(button(page, "Rematch")).to_be_focused()
    assert [text for text in page.evaluate("heard") if text.startswith("You ")] == [
        "You played Horseshoe Magnet (barn).",
        "You took the COWBELL from Daisy.",
        "You covered the magnet with Horseshoe Magnet (sky).",
        "You already had the COWBELL.",
        "You covered the magnet with Mad Cow (sky).",
        "You rang the COWBELL to win!",
    ]


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_the_focus_stays_on_the_screen_when_a_bot_takes_the_focused_card(server, sit, motion):
    # Daisy's magnet takes the bell, and her only cover then passes the hands.
    mine, hers = "mad-cow-barn cat-cow-sky moon-cow-sky cowbell", f"magnet-barn {RIVAL}"
    table = table_at(server, mine, hers, deck="tippin-cw", pace="fast")
    page = sit(table, 0, reduced_motion=motion)
    card(page, "cowbell").focus()
    table.play("play mad-cow-barn")
    expect(card(page, "sea-cow-fence")).to_be_visible()
    expect(page.locator(".cb :focus")).to_have_count(1)


def test_a_key_skips_to_your_turn_and_the_screen_stays_awake_until_the_page_is_left(server, sit):
    table = table_at(server, "mad-cow-barn cat-cow-barn", RIVAL, deck="cowabunga-barn", pace="slow")
    page = sit(table, 0, reduced_motion="no-preference")
    # An insecure origin has no wake lock, so this one stands in.
    page.add_init_script(
        "locks = 0; navigator.wakeLock = {request: async () => (locks++, {release() { locks-- }})}"
    )
    page.reload()
    take_turn(page, table, "play mad-cow-barn")
    expect(button(page, "Skip to my turn")).to_be_visible()
    with page.expect_request(lambda request: request.post_data == '{"type":"skip"}'):
        page.keyboard.press("s")
    expect(button(page, "Draw")).to_be_visible()
    state = table.state()
    assert (state["view"]["turn"], page.evaluate("locks")) == (0, 1)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    choose_from_menu(page, "Home")
    expect(page.get_by_role("region", name="Your turn")).to_be_visible()
    assert page.evaluate("locks") == 0


def test_the_bell_is_followed_when_hands_pass(server, sit):
    cards = "magnet-barn tippin-ccw mad-cow-sky"
    table = table_at(server, cards, f"cowbell {RIVAL}", "cat-cow-sky moon-cow-sky")
    page = sit(table, 0)
    take_turn(page, table, "play magnet-barn")
    expect(page.locator("[data-whereabouts]")).to_have_text("You have it")
    take_turn(page, table, "play tippin-ccw")
    expect(page.locator("[data-whereabouts]")).to_have_text("Clover has it")
    expect(page.get_by_role("main")).to_contain_text("Anticlockwise")


def test_a_hint_and_the_rules_leave_the_game_where_it_was(server, sit):
    rules = {"milk_follows": True}
    page = sit(table_at(server, "magnet-barn mad-cow-barn cat-cow-sky", RIVAL, rules=rules), 0)
    button(page, "Hint").click()
    expect(page.locator(".frame-hint li").first).to_have_text(re.compile(r"Barn +\d+%"))
    button(page, "More about this hint").click()
    expect(sheet(page)).to_contain_text("against these bots' levels")
    button(sheet(page), "Close").click()
    choose_from_menu(page, "Rules")
    page.get_by_label("Search the rules").fill("can milk it cover a magnet")
    expect(sheet(page).get_by_role("definition").first).to_contain_text("At this table: A Milk It")
    assert_accessible(page)
    button(sheet(page), "Close").click()
    expect(page.locator(".cb-hinted")).to_have_count(1)


def test_a_turn_starts_with_the_focus_on_a_card_that_can_be_played(server, sit):
    table = table_at(
        server, "mad-cow-barn cash-cow-fence sea-cow-sky", "sea-cow-barn cat-cow-sky", pace="fast"
    )
    page = sit(table, 0)
    card(page, "mad-cow-barn").press("Enter")
    expect(page.locator(".cb[data-settled='3']")).to_be_visible()
    expect(card(page, "sea-cow-sky")).to_be_focused()


@pytest.mark.parametrize("size", [(568, 320), (320, 454)])
def test_a_short_screen_shows_the_signs_under_a_caption_and_then_the_winner(server, sit, size):
    rivals = "cowbell sea-cow-fence", "cat-cow-fence", "cat-cow-field"
    page = sit(table_at(server, "magnet-barn mad-cow-barn", *rivals), 0, size=size)
    click_move(page, "play magnet-barn")
    caption = page.locator(".cb-caption").bounding_box()
    mat = page.locator(".cb-centre").bounding_box()
    assert caption["x"] >= mat["x"] + mat["width"] or caption["y"] >= mat["y"] + mat["height"]
    click_move(page, "play mad-cow-barn")
    for shown in (page.locator(".podium h3"), button(page, "Rematch")):
        expect(shown).to_be_in_viewport(ratio=1)
