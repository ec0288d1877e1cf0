"""Players and a group on a real server, and the steps that tests of players share."""

import json

from playwright.sync_api import expect

from tests.browser.driving import button, sheet
from tests.serving import Table

FACES = ["cow", "hen", "pig", "sheep"]
GROUP_NAME = "Sunday at Gran's"


def family(server, *names):
    """The group's page, and its players. The first is its owner."""
    players = [
        server.api("/players", {"name": name, "face": FACES[number % len(FACES)]})
        for number, name in enumerate(names)
    ]
    made = server.api("/groups", {"name": GROUP_NAME}, players[0]["token"])
    for player in players[1:]:
        server.api(f"/groups/{made['id']}/members", {"invite": made["invite"]}, player["token"])
    return f"/g/{made['id']}", players


def device_of(*players):
    """What `visit` stores for a device that has these players. The first is the current one."""
    roster = [
        {
            "key": player["id"],
            "name": player["name"],
            "face": player["face"],
            "account": {"id": player["id"], "token": player["token"]},
        }
        for player in players
    ]
    return {"players": {"current": players[0]["id"], "list": roster}}


def kept(page, name):
    """On a static site, an item's key also has the site's path."""
    items = page.evaluate("({ ...localStorage })")
    key = next(key for key in items if key.partition("@")[0] == f"cowcards.{name}")
    return json.loads(items[key])["data"]


def names_on(page):
    return [player["name"] for player in kept(page, "players")["list"]]


def account_of(page, name):
    return next(each for each in kept(page, "players")["list"] if each["name"] == name)["account"]


def table_on(server, page, *seated):
    """The table that `page` shows. `seated` has each seat's account, as `account_of` gives it."""
    table = Table(server, page.url.rpartition("/")[2])
    table.tokens = {seat: f"player.{account['token']}" for seat, account in enumerate(seated)}
    # A player's token works at a table once it has asked for its role. The page may not have yet.
    for token in table.tokens.values():
        server.api(table.route("/roles"), {"tokens": [token]})
    return table


def expect_player(page, name, *rows):
    """A player's page has their name, and these rows in their record."""
    expect(page.get_by_role("heading", name=name, exact=True)).to_be_visible()
    for row in rows:
        expect(page.get_by_role("row", name=row).first).to_be_visible()


def bring(page, text):
    """Fills in the sheet that takes a player's link or recovery phrase."""
    page.get_by_label("Link or recovery phrase").fill(text)
    button(page, "Bring them here").click()


def answer_name(page, name):
    sheet(page).get_by_role("textbox").fill(name)
    page.keyboard.press("Enter")


def play_match(server, winner, loser):
    rules = {"equal_rounds": True, "target": 1}
    asked = {"game": "chickens", "seats": ["human"] * 2, "rules": rules, "first": 1}
    table = Table(server, server.api("/tables", asked)["id"])
    for seat, player in enumerate((winner, loser)):
        join = {"name": player["name"], "player": player["token"]}
        table.tokens[seat] = server.api(table.route("/seats"), join)["token"]
    table.play("set SSSS", "guess CCCC", "guess SSSS", "set SSSS", "guess SSSS")


def play_the_daily_row(server, player):
    state = server.api("/daily", {}, player["token"])
    while not state["review"]:
        guess = {"day": state["day"], "number": len(state["rows"]) + 1, "row": "SHDC"}
        state = server.api("/daily/guesses", guess, player["token"])


def stored_text(page):
    """All that the page has in `localStorage` and IndexedDB."""
    return json.dumps(page.context.storage_state(indexed_db=True)["origins"], ensure_ascii=False)
