"""A short tour in the engines that the other browser tests don't use. Any page error fails it."""

import re

import pytest
from selenium.common.exceptions import JavascriptException

from cowcards import chickens, cowbell
from tests.browser import engines, watched
from tests.browser.chickens_moves import SUITS, near_the_end
from tests.browser.driving import PHONE
from tests.serving import Server, Table


class WatchedServer(Server):
    program = (watched.__file__, "serve")


@pytest.mark.parametrize("engine", [engines.firefox, engines.webkit])
def test_a_tour(engine, tmp_path, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")  # Selenium must never fetch a browser or a driver
    monkeypatch.setenv("no_proxy", "*")
    with engine(tmp_path) as browser, WatchedServer(tmp_path) as server:
        for visit in (cowbell_with_a_friend, chickens_to_the_end, scorepad, daily_row):
            visit(browser, server)
            assert browser.read("innerWidth") == PHONE[0]
            assert browser.read("document.body.scrollWidth") <= PHONE[0]

        browser.driver.execute_script("document.head.innerHTML += '<style></style>'")
        with pytest.raises(JavascriptException, match="CSP"):  # errors are indeed being noticed
            browser.see("nothing")


def test_a_page_that_webkit_freezes_in_mid_write_blocks_no_other_and_writes_on_return(
    tmp_path, monkeypatch
):
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("no_proxy", "*")
    hold_next_write_open = """
        const { put } = IDBObjectStore.prototype;
        IDBObjectStore.prototype.put = function (value, key) {
            IDBObjectStore.prototype.put = put;
            window.held = key;
            const readAgain = () => (this.get("").onsuccess = readAgain);
            readAgain();
            return put.call(this, value, key);
        };"""
    is_stored = """
        const [done] = arguments;
        indexedDB.open("cowcards.runtime").onsuccess = ({ target }) => {
            const counting = target.result.transaction("items").objectStore("items").count(held);
            counting.onsuccess = () => done(counting.result);
        };"""
    with engines.webkit(tmp_path) as browser, WatchedServer(tmp_path) as server:
        browser.open(f"{server.local_url}/daily")
        browser.see(".cc-prompt", "7 guesses left")
        browser.driver.execute_script(hold_next_write_open)
        lay_row(browser, "SSHH", "Guess")
        browser.read("window.held")
        browser.open(f"{server.local_url}/daily/bigger")
        browser.see(".cc-prompt", "10 guesses left")
        browser.driver.back()
        browser.read("window.held")
        browser.until(lambda: browser.driver.execute_async_script(is_stored), "the held write")


def cowbell_with_a_friend(browser, server):
    driver = browser.driver
    browser.open(server.local_url)
    browser.tap("Invite friends to COWBELL")
    browser.type("What shall we call you", "Ann", enter=True)
    table = Table(server, driver.current_url.rpartition("/")[2])
    browser.until(lambda: table.state()["seats"][0]["name"] == "Ann", "Ann's name")
    tabs = [driver.current_window_handle]

    # Another name for the server has its own storage, as a friend's phone has.
    driver.switch_to.new_window("window")
    tabs.append(driver.current_window_handle)
    browser.resize(*PHONE)
    browser.open(f"http://localhost:{server.port}{table.path}")
    browser.type("Your name", "Bo")
    browser.tap("Sit down")
    driver.switch_to.window(tabs[0])
    browser.tap("Start with 2 players")
    browser.see("[data-hand]")
    browser.reload()
    for seat, tab in enumerate(tabs):
        driver.switch_to.window(tab)
        stored = "JSON.parse(localStorage['cowcards.players']).data.list[0].account.token"
        table.tokens[seat] = f"player.{browser.read(stored)}"

    while (view := table.state()["view"])["winner"] is None:
        driver.switch_to.window(tabs[view["turn"]])
        take_turn(browser, table, view["turn"])
    for seat, tab in enumerate(tabs):
        driver.switch_to.window(tab)
        browser.see("*", "You win!" if seat == view["winner"] else "wins!")
    driver.close()
    driver.switch_to.window(tabs[0])
    browser.tap("Replay and review")
    browser.see("main", "The seals are sound")


def take_turn(browser, table, seat):
    view = table.state(seat)["view"]
    # Good moves, so that the game is short.
    move = cowbell.bot("hard", 1, 0).choose(cowbell.View.from_dict(view))
    verb, _, name = str(move).partition(" ")
    browser.see(f".cb[data-settled='{view['history_length']}']")
    if verb == "play":
        browser.tap(selector=f"[data-hand] [data-card={name}][data-playable]")
    elif verb == "call":
        browser.tap(name.title(), ".cb-picker button")
    else:
        browser.tap(selector=".cb-main:not([aria-disabled])")

    def made():
        state = table.state(seat)
        return state["view"]["history_length"] > view["history_length"] and not state["drawing"]

    browser.until(made, move)


def lay_row(browser, row, action):
    for place, suit in enumerate(row):
        browser.tap(f"^{SUITS[suit]}$", same_again=place > 0)
    browser.tap(f"^{action}$")


def take_the_phone(browser, name):
    browser.tap(f"I'm {name}")
    if "Next round" in browser.see("button", "^spades$|Next round").text:
        browser.tap("Next round")


def chickens_to_the_end(browser, server):
    """Two people on one phone."""
    table = near_the_end(server, "Ann", "Bo")
    browser.driver.execute_script(
        "localStorage['cowcards.tables'] = JSON.stringify({version: 1, data: arguments[0]})",
        {table.id: {"tokens": list(table.tokens.values()), "added": 0}},
    )
    browser.open(server.local_url + table.path)
    take_the_phone(browser, "Ann")
    lay_row(browser, "SHDH", "Hide")
    take_the_phone(browser, "Bo")
    lay_row(browser, "HHHS", "Guess")
    browser.see("[role=img]", "1 in the right place, 2 in the wrong place")
    lay_row(browser, "SHDH", "Guess")
    browser.see("*", "Bo wins!")


def scorepad(browser, server):
    browser.open(f"{server.local_url}/pad")
    browser.tap("Start: COWBELL scorepad")
    browser.type("Player 1", "Ann")
    browser.type("Player 2", "Bo", enter=True)
    browser.tap("Score game 1")
    browser.tap("^Ann$", "dialog label")
    browser.type("Bo's cow chips", "35")
    browser.tap("^Save$")
    browser.see("tr", "Total.*35")
    browser.reload()
    browser.see("tr", "Total.*35")


def daily_row(browser, server):
    browser.open(f"{server.local_url}/daily")
    clues = []
    while not clues or clues[-1][1] != (4, 0):
        browser.see(".cc-prompt", f"{7 - len(clues)} guesses left")
        guess = chickens.best_guess(clues)
        lay_row(browser, guess, "Guess")
        answer = browser.see(f".cc-row:nth-child({len(clues) + 1}) [role=img]", "right place")
        red, blue = map(int, re.findall(r"\d", answer.get_attribute("aria-label")))
        clues.append((guess, (red, blue)))
    browser.reload()
    browser.see("main", "Streak: 1")
