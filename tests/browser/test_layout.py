"""On every page and every kind of screen, nothing is clipped, covered or out of reach."""

import json
from contextlib import contextmanager
from functools import partialmethod

import pytest
from playwright.sync_api import BrowserType, expect

from cowcards import cowbell, records
from cowcards._runtime.games.ladders import rivals_in
from cowcards._runtime.names import bot_names
from cowcards.cowbell.internal import run_puzzle
from tests import pseudo_language
from tests.browser.chickens_moves import near_the_end, prompt, tap_row
from tests.browser.cowbell_tables import NAMES, card, click_move, corner, hand, table_at
from tests.browser.driving import button, close_sheet, folded_button, sheet, unfold
from tests.browser.families import GROUP_NAME, device_of, family, play_match, play_the_daily_row
from tests.browser.layout_sweep import SHORT_PHONE, Sweep
from tests.browser.test_daily import solve
from tests.cowbell.puzzle_moves import longest_mistake
from tests.cowbell.tables import ALL_CARDS, PHASES, play, table
from tests.server.test_progress import DOWNLOAD
from tests.serving import Table

LONG_NAMES = ["W" * 23 + last for last in "ABCD"]
FAMILY = ["Grandma", "Grandpa", "Farmer Joe", "Farmer Jo"]
COWS = ["cowabunga", "brown-cow", "cash-cow", "cow-poke", "mad-cow", "moon-cow"]
LADDER = [level.title() for level in rivals_in("cowbell")]
RIVALS = ["sea-cow-fence sea-cow-field", "cat-cow-fence", "cat-cow-field"]


@pytest.fixture(scope="module", autouse=True)
def scrollbars_that_take_up_room():
    launch = partialmethod(BrowserType.launch, ignore_default_args=["--hide-scrollbars"])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(BrowserType, "launch", launch)
        yield


@contextmanager
def sweeping():
    """Fails at the end, with every fault that was found."""
    sweep = Sweep([*LONG_NAMES, *FAMILY, *NAMES, *bot_names([]), *LADDER, GROUP_NAME, "Ann"])
    try:
        yield sweep
    finally:
        if report := sweep.report():
            pytest.fail(report, pytrace=False)


def sweep_sheet(sweep, page, name, *presses):
    for press in presses:
        button(page, press).last.click()
    expect(sheet(page)).to_be_visible()
    sweep(page, name)
    close_sheet(page)


def all_in_sight(page, screen):
    """With ordinary names and text, a table needs no scrolling."""
    if screen.text > 100 or pseudo_language.WANTED:
        return []
    return page.evaluate(
        """() => [...document.querySelectorAll("main, main *")]
            .filter((box) => /auto|scroll/.test(getComputedStyle(box).overflowY))
            .filter((box) => box.scrollHeight > box.clientHeight)
            .map((box) => `${box.className} scrolls by ${box.scrollHeight - box.clientHeight}px`)"""
    )


def hidden_faces(page):
    """The cards in the hand whose cow's face is under another card."""
    return hand(page).evaluate_all(
        """(cards) => cards.filter((card) => {
            const { x, y, width, height } = card.firstChild.getBoundingClientRect();
            return !card.contains(document.elementFromPoint(x + width * 0.65, y + height * 0.55));
        }).map((card) => `the face of ${card.dataset.card} is hidden`)"""
    )


def in_sight_with_faces(page, screen):
    return all_in_sight(page, screen) + (hidden_faces(page) if screen.text == 100 else [])


def test_the_sweep_finds_each_kind_of_fault(visit):
    page = visit("about:blank")
    page.set_content(
        """<!doctype html>
        <p style="width: 30px; overflow: hidden; white-space: nowrap">Your turn</p>
        <p style="width: 30px; background: gold; white-space: nowrap">28 cards</p>
        <p style="width: 30px; overflow-wrap: anywhere">Daisy</p>
        <p style="width: 20rem; height: 200vh"></p>
        <p><button>Draw</button><b style="position: absolute; left: 0; width: 9em">&nbsp;</b></p>
        <button style="position: fixed; top: 400px">Guess</button>"""
    )
    with pytest.raises(pytest.fail.Exception) as failure, sweeping() as sweep:
        sweep(page, "sample")
    if pseudo_language.WANTED:
        assert '"Your turn" is not from the catalog' in str(failure.value)
        return
    for fault in (
        '"Your turn" is cut off',
        '"28 cards" leaves',
        'breaks the word "Daisy"',
        "the page scrolls sideways [320x454-100 390x844-200",
        '"Draw" is covered',
        '"Guess" is cut off by the screen [568x320-100 568x320-200]',
    ):
        assert fault in str(failure.value)
    assert page.evaluate("document.documentElement.clientWidth < innerWidth")


def test_home_and_the_pages_to_read(server, sit):
    page = sit(server.table("cowbell", *LONG_NAMES, first=0, clock=86_400), 0, network_errors=True)
    with sweeping() as sweep:
        for path, shown in (
            ("/", "23 hours left"),
            ("/rules/cowbell", "Our ruling"),
            ("/rules/chickens", "Our ruling"),
            ("/privacy", "deletes nothing by itself"),
            ("/open", "Choose a game"),
            ("/no-such-page", "There is no page"),
        ):
            page.goto(path)
            expect(page.get_by_text(shown).first).to_be_visible()
            sweep(page, path)
        page.goto("/")
        sweep_sheet(sweep, page, "settings", "Settings")
        page.locator(".game-links button").first.click()
        sweep_sheet(sweep, page, "rivals")


def test_the_ladder(visit):
    wins = {
        level: {"game": "cowbell", "won": True, "level": level} for level in rivals_in("cowbell")
    }
    page = visit("/ladder", stored={"record": dict(list(wins.items())[:3])})
    with sweeping() as sweep:
        expect(page.get_by_text("3 of 12 beaten")).to_be_visible()
        sweep(page, "ladder")


def test_a_players_page(server, visit):
    everyone = [{"key": name, "name": name, "face": "fox"} for name in [LONG_NAMES[0], *FAMILY]]
    page = visit(stored={"players": {"current": LONG_NAMES[0], "list": everyone}})
    with sweeping() as sweep:
        sweep_sheet(sweep, page, "who plays", f"Playing as {LONG_NAMES[0]}. Change player")
        page.goto("/me")
        sweep_sheet(sweep, page, "faces", "Name and face")
        unfold(page, "playing?")
        sweep_sheet(sweep, page, "bring a player", "Bring a player here")
        folded_button(page, "Recovery phrase").click()
        button(page, "Make a phrase").click()
        expect(page.locator(".phrase")).to_be_visible()
        sweep_sheet(sweep, page, "phrase")
        sweep(page, "player")


def test_the_lobby(server, sit, visit):
    lobby = server.table("cowbell", *LONG_NAMES[:2], "easy", "human", clock=604_800)
    page, guest = sit(lobby, 0), visit(lobby.path)
    with sweeping() as sweep:
        expect(page.locator(".invite-qr")).to_be_visible()
        sweep(page, "lobby")
        sweep_sheet(sweep, page, "lobby rules", "Rules")
        sweep_sheet(sweep, page, "lobby seat", f"Options for {LONG_NAMES[1]}")
        expect(guest.locator(".lobby-sit")).to_be_visible()
        sweep(guest, "lobby guest")


def test_cowbell_hands_of_every_size(server, sit):
    # The pile is a Holy Cow in the barn, so only the last of the thirteen can be played.
    unplayable = [f"{cow}-{scene}" for scene in ("fence", "field") for cow in COWS]
    spare = [name for name in ALL_CARDS if not name.startswith(("sea", "cat", "holy"))]
    hands = {
        "7 cards": ([*unplayable[:6], "mad-cow-barn"], in_sight_with_faces),
        "13 cards": ([*unplayable, "holy-cow-sky"], in_sight_with_faces),
        "28 cards": (spare[:28], all_in_sight),
    }
    with sweeping() as sweep:
        for name, (cards, also) in hands.items():
            page = sit(table_at(server, " ".join(cards), *RIVALS), 0, has_touch=True)
            expect(hand(page)).to_have_count(len(cards))
            sweep(page, name, also)
        playable = page.locator("[data-hand] [data-playable]").first
        playable.tap(position=corner(playable))
        expect(page.locator(".cb-confirm")).to_be_visible()
        sweep(page, "lifted card")
        for phase, shown in (("call", ".cb-picker"), ("milk", ".cb-alert")):
            at = table_at(server, "mad-cow-barn cat-cow-sky", *RIVALS, phase=phase, **PHASES[phase])
            page = sit(at, 0)
            expect(page.locator(shown)).to_be_visible()
            sweep(page, phase, all_in_sight)


def test_the_junior_screens(server, sit):
    junior = {"junior": {"on": True}}
    spare = [name for name in ALL_CARDS if not name.startswith(("sea", "cat", "holy"))]
    seven = " ".join([name for name in spare if name != "milk-it-barn"][:28:4])
    tables = {
        "7 cards": table_at(server, seven, *RIVALS),
        "30 cards": table_at(server, " ".join(spare[:30]), *RIVALS),
        "call": table_at(server, seven, *RIVALS, phase="call", **PHASES["call"]),
        "milk": table_at(server, seven, *RIVALS, phase="milk", **PHASES["milk"]),
    }
    match = server.table("chickens", *FAMILY[:2])
    with sweeping() as sweep:
        for name, at in tables.items():
            page = sit(at, 0, stored=junior)
            expect(page.locator(".pointer").first).to_be_visible()
            sweep(page, f"junior {name}")
        page = sit(match, 0, 1, stored={**junior, f"junior-guest-{FAMILY[1]}": {"on": True}})
        for name, moves in {"hiding": [], "guessing": ["set SHDC", "guess SSHH"]}.items():
            match.play(*moves)
            expect(page.locator(".hand-over .pointer")).to_be_visible()
            if not moves:
                sweep(page, "junior hand-over")
            page.locator(".hand-over .button").click()
            expect(page.locator(".cc-key .pointer")).to_have_count(4)
            sweep(page, f"junior {name}")


def test_a_cowbell_table_its_sheets_and_its_cover(server, sit, visit):
    with sweeping() as sweep:
        family = sit(server.table("cowbell", *FAMILY), 0)
        expect(hand(family).first).to_be_visible()
        sweep(family, "family")

        long = server.table("cowbell", *LONG_NAMES)
        page = sit(long, 0)
        expect(hand(page).first).to_be_visible()
        sweep(page, "cowbell")
        sweep_sheet(sweep, page, "menu", "Menu")
        sweep_sheet(sweep, page, "reactions", "React")
        for item in ("Scores", "Players", "Settings", "Invite", "Switch device", "End table"):
            sweep_sheet(sweep, page, item, "Menu", item)
        page.locator(".frame-ticker").click()
        sweep_sheet(sweep, page, "log")
        sweep_sheet(sweep, page, "table rules", "Menu", "Rules")

        watcher = visit(long.path)
        expect(watcher.locator(".cb-seat")).to_have_count(4)
        sweep(watcher, "watching")
        shared = sit(long, 0, 1, 2, 3)
        expect(shared.locator(".hand-over")).to_be_visible()
        sweep(shared, "cover")


def test_the_end_of_cowbell_and_its_replay(server, sit):
    hands = "magnet-barn mad-cow-barn cowbell", "magnet-barn cat-cow-barn sea-cow-barn"
    moves = "magnet-barn", "sea-cow-barn", "mad-cow-barn", "cat-cow-barn"
    game = play(table(*hands, turn=1), *moves)
    record = records.Record(cowbell.Series.from_game(game), LONG_NAMES[:2])
    replay = server.api("/replays", record.to_dict())["id"]
    start = {"step": len(game.moves) - 1, "seat": 1, "name": LONG_NAMES[1], "pace": "instant"}
    made = server.api(f"/replays/{replay}/tables", start)
    ending = Table(server, made["id"])
    ending.tokens[1] = made["token"]
    page = sit(ending, 1)
    with sweeping() as sweep:
        card(page, "cat-cow-barn").click()
        expect(page.locator(".podium")).to_be_visible()
        sweep_sheet(sweep, page, "final scores")
        expect(page.locator(".cb-celebration, .cb-caption")).to_have_count(0)
        sweep(page, "cowbell over")

        page.goto(f"/r/{replay}")
        expect(page.get_by_role("img", name="Chances of winning")).to_be_visible()
        sweep(page, "cowbell replay")
        sweep_sheet(sweep, page, "try it", "Try it from here")
        sweep_sheet(sweep, page, "try a move again", "Try it again")


def test_cows_and_chickens_to_its_end_its_replay_and_the_record(server, sit):
    match = near_the_end(server, *LONG_NAMES[:2])
    with sweeping() as sweep:
        setter = sit(server.table("chickens", *FAMILY[:2]), 0)
        expect(button(setter, "Pick for me")).to_be_visible()
        sweep(setter, "hiding", all_in_sight)

        match.play("set SHDC", "guess SSSS", "guess HSDD", "guess HDCS")
        page = sit(match, 1)
        expect(prompt(page)).to_contain_text("4 guesses left")
        sweep(page, "guessing")
        match.play("guess SHDC")
        expect(page.locator(".podium")).to_be_visible()
        sweep_sheet(sweep, page, "match scores")
        sweep(page, "match over")

        page.goto(f"{match.path}/replay/1")
        page.get_by_text("Round 9:").last.click()
        button(page, "Show why").first.click()
        sweep(page, "chickens replay")
        sweep_sheet(sweep, page, "try a guess again", "Try it again")
        page.goto("/record")
        expect(page.get_by_role("main")).to_contain_text("guesses on average")
        sweep(page, "record")


def test_a_players_progress_and_their_mistakes(server, visit):
    _, (ann,) = family(server, "Ann")
    server.api(f"/players/{ann['id']}/data", json.loads(DOWNLOAD.read_bytes()), ann["token"])
    page = visit("/me", stored=device_of(ann))
    with sweeping() as sweep:
        expect(page.get_by_text("Commonest mistakes").first).to_be_visible()
        sweep(page, "progress")
        page.goto("/mistakes")
        expect(page.locator(".lesson")).to_be_visible()
        sweep(page, "a mistake")


def only_the_guesses_scroll(page, screen):
    faults = [fault for fault in all_in_sight(page, screen) if not fault.startswith("cc-rows")]
    if screen.text == 100:
        expect(page.locator(".cc-row.next")).to_be_in_viewport(ratio=0.9)
    return faults


def test_the_biggest_and_smallest_boards_and_the_choice_of_match(server, sit):
    rules = {"places": 6, "suits": 8, "guesses": 12, "equal_rounds": True}
    match = server.table("chickens", *FAMILY[:2], rules=rules)
    match.play("set SHALBM", *["guess MBLAHS"] * 11)
    page = sit(match, 1, stored={"chickens-match": rules | {"guesses": 11, "target": 3}})
    with sweeping() as sweep:
        button(page, "Pencil notes").click()
        button(page, "moons").click()
        sweep(page, "biggest board", only_the_guesses_scroll)
        smallest = server.table(
            "chickens", *FAMILY[:2], rules={"places": 3, "suits": 5, "guesses": 4}
        )
        setter = sit(smallest, 0)
        expect(button(setter, "Pick for me")).to_be_visible()
        sweep(setter, "smallest board", all_in_sight)
        page.goto("/")
        button(page, "Custom board", exact=False).click()
        sweep(page, "choice of match")


def test_the_tutorials_and_the_daily_row(visit):
    page = visit("/learn/cowbell", network_errors=True)
    with sweeping() as sweep:
        expect(hand(page).first).to_be_visible()
        sweep(page, "cowbell tutorial")
        for path in ("/learn/chickens", "/daily"):
            page.goto(path)
            expect(button(page, "spades")).to_be_visible()
            sweep(page, path, all_in_sight)
        solve(page)
        expect(page.get_by_label("Your result")).to_be_visible()
        sweep(page, "daily result")
        page.keyboard.press("Escape")
        button(page, "Your days").click()
        expect(page.locator(".daily-month")).to_be_visible()
        sweep(page, "daily calendar")
        page.goto("/challenge")
        button(page, "Pick for me").click()
        sweep(page, "new challenge")
        button(page, "Hide").click()
        expect(page.get_by_text("Nobody has guessed")).to_be_visible()
        sweep(page, "challenge made")


def test_the_puzzles(visit):
    run = {"seed": 1, "number": 13, "missed": [2]}
    page = visit("/puzzles", stored={"puzzles": {"run": run}})
    with sweeping() as sweep:
        expect(page.get_by_role("list", name="This week")).to_be_visible()
        sweep(page, "puzzles")
        page.get_by_role("link", name="Go on with puzzle 13").click()
        expect(hand(page).first).to_be_visible()
        sweep(page, "puzzle")
        click_move(page, longest_mistake(run_puzzle(1, 13)))
        expect(button(page, "Try again")).to_be_visible()
        sweep(page, "puzzle mistake")
        button(page, "Help").click()
        button(page, "Show the solution").click()
        expect(button(page, "Play it")).to_be_visible()
        sweep(page, "puzzle solution")


def test_the_pads(server, visit):
    setups = {"cowbell": LONG_NAMES, "referee": LONG_NAMES[:2], "helper": []}
    made = {kind: server.api("/pads", {"kind": kind, "names": setups[kind]}) for kind in setups}
    kept = {
        pad["id"]: {"token": pad["token"], "kind": kind, "names": setups[kind], "added": 0}
        for kind, pad in made.items()
    }
    page = visit("/pad", stored={"pads": kept})
    with sweeping() as sweep:
        expect(page.get_by_text("Your pads")).to_be_visible()
        sweep(page, "pads")
        sweep_sheet(sweep, page, "new pad", "Start: COWBELL scorepad")

        page.goto(f"/pad/{made['cowbell']['id']}")
        expect(button(page, "Score game 1")).to_be_visible()
        sweep(page, "scorepad")
        button(page, "Score game 1").click()
        page.get_by_role("radio", name=LONG_NAMES[0]).check()
        sweep_sheet(sweep, page, "scoring a game")

        page.goto(f"/pad/{made['referee']['id']}")
        tap_row(page, "SHDH", "Hide")
        expect(prompt(page)).to_contain_text("guess 1")
        sweep(page, "referee")
        sweep_sheet(sweep, page, "referee menu", "Menu")

        page.goto(f"/pad/{made['helper']['id']}")
        expect(button(page, "spades")).to_be_visible()
        sweep(page, "helper")
        tap_row(page, "SSHD", "Answer")
        sweep_sheet(sweep, page, "helper answer")


def test_a_group(server, visit):
    path, players = family(server, *LONG_NAMES[:2], *FAMILY)
    for winner, loser in (players[:2], players[2:4]):
        play_match(server, winner, loser)
    play_the_daily_row(server, players[0])
    page = visit(path, stored=device_of(players[0]))
    with sweeping() as sweep:
        expect(page.get_by_text("Grandma beat Grandpa")).to_be_visible()
        sweep(page, "group")
        page.get_by_role("radio", name="All time").check()
        sweep(page, "group, all time")
        page.locator("button.group-row").first.click()
        expect(page.locator(".group-tug")).to_be_visible()
        sweep_sheet(sweep, page, "head to head")
        sweep_sheet(sweep, page, "group menu", "Menu")
        page.goto("/groups")
        expect(page.get_by_text("Your groups")).to_be_visible()
        sweep(page, "groups")


def test_a_game_night(server, visit):
    made = server.api("/nights", {"game": "cowbell", "rounds": 2, "decks": 1})
    path, token = f"/nights/{made['id']}", made["host_token"]
    for name in [*LONG_NAMES[:2], *FAMILY]:
        server.api(f"{path}/entrants", {"name": name})
    server.api(f"{path}/commands", {"type": "next"}, token)
    page = visit(f"/n/{made['id']}", stored={"nights": {made["id"]: {"tokens": [token]}}})
    with sweeping() as sweep:
        expect(button(page, "Call time")).to_be_visible()
        sweep(page, "night")
        server.api(f"{path}/commands", {"type": "end"}, token)
        expect(page.locator(".night-podium")).to_be_visible()
        sweep(page, "night's podium")
        page.goto("/night")
        expect(page.get_by_text("Your nights")).to_be_visible()
        sweep(page, "new night")


def test_forced_colours_keep_apart_what_colour_tells_apart(server, sit):
    def look(selector, pseudo=None):
        return page.locator(selector).first.evaluate(
            """(element, pseudo) => {
                const style = getComputedStyle(element, pseudo);
                return [style.backgroundColor, style.border, style.boxShadow, style.outline];
            }""",
            pseudo,
        )

    match = server.table("chickens", *FAMILY[:2])
    match.play("set SSSS", "guess SSSS", "set SHDC", "guess SDHH")
    page = sit(match, 0, size=SHORT_PHONE, forced_colors="active", color_scheme="dark")
    assert look(".cc-piece.red", "::before") != look(".cc-piece.blue", "::before")
    assert look(".cc-eggs .laid") != look(".cc-eggs i:not(.laid)")
    assert look(".cc-row.next") != look(".cc-row:not(.next)")
    assert look(".cc-draft .picked .cc-card") != look(".cc-draft :not(.picked) > .cc-card")
    assert look(".badge.active") != look(".badge:not(.active)")
    # A spade is nearly black, so its card must not take the page's colour.
    assert look(".cc-card.suit-S")[0] != look("body")[0]
