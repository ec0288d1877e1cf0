"""COWBELL tables that start from a chosen position, and the parts of the screen that tests use."""

from playwright.sync_api import expect

from cowcards import cowbell, records
from tests.cowbell.tables import position
from tests.serving import Table

NAMES = ["Ada", "Daisy", "Mabel", "Otis"]

# The log may be out of sight, and is empty for a moment while a shared device changes hands.
_MOVED_ON = "(events) => document.querySelectorAll('.frame-side li').length > events"


def upload(server, game):
    """The id of a game's replay."""
    record = records.Record(cowbell.Series.from_game(game), NAMES[: game.players])
    return server.api("/replays", record.to_dict())["id"]


def table_after(server, game, pace="instant", level="greedy"):
    """A table that takes `game` up where it stands, with Ada in seat 0 and bots in the others."""
    start = {"step": len(game.moves), "seat": 0, "name": NAMES[0], "level": level, "pace": pace}
    made = server.api(f"/replays/{upload(server, game)}/tables", start)
    table = Table(server, made["id"])
    table.tokens[0] = made["token"]
    return table


def table_at(server, *hands, pace="instant", **fields):
    return table_after(server, cowbell.Game.from_position(position(*hands, **fields)), pace)


def hand(page):
    return page.locator("[data-hand] [data-card]")


def card(page, name):
    return page.locator(f"[data-hand] [data-card={name}]").last


def corner(element):
    """Where to touch a card that others overlap."""
    box = element.bounding_box()
    return {"x": box["width"] * 0.2, "y": box["height"] * 0.25}


def expect_on_pile(page, title):
    expect(page.get_by_role("img", name=f"On the pile: {title}")).to_be_visible()


def click_move(page, move):
    verb, _, name = move.partition(" ")
    expect(page.locator(".cb[data-settled]")).to_be_visible()
    if verb == "play":
        target = page.locator(f"[data-hand] [data-card={name}][data-playable]").last
        target.click(position=corner(target))
    elif verb == "call":
        page.locator(".cb-picker").get_by_role("button", name=name).click()
    else:
        page.locator(".cb-main:not([aria-disabled])").click()


def take_turn(page, table, move):
    """Makes a move by clicking, once the page has caught up, and waits for any run of draws."""
    before = table.state()["view"]
    moment = before["history_length"]
    expect(page.locator(f".cb[data-settled='{moment}']")).to_be_visible()
    click_move(page, move)
    page.wait_for_function(_MOVED_ON, arg=moment)
    while (state := table.state(before["turn"]))["drawing"]:
        pass
    assert state["view"]["history_length"] > moment
