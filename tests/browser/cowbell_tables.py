"""COWBELL tables that start from a chosen position, and the parts of the screen that tests use."""

from collections import Counter

from playwright.sync_api import expect

from cowcards import cowbell, records
from tests.browser.driving import Table

NAMES = ["Ada", "Daisy", "Mabel", "Otis"]
ALL_CARDS = [str(card) for card in cowbell.DECK]


def position(*hands, pile="holy-cow-barn", deck="", **fields):
    """Cards are given as words. Those left over go to the bottom of the deck."""
    hands = [hand.split() for hand in hands]
    pile, deck = pile.split(), deck.split()
    rest = Counter(ALL_CARDS) - Counter([*pile, *deck, *(card for hand in hands for card in hand)])
    return {
        "rules": cowbell.Rules(**fields.pop("rules", {})).to_dict(),
        "hands": hands,
        "deck": [*deck, *rest.elements()],
        "pile": pile,
        "scene": cowbell.Card(pile[-1]).scene,
        "turn": 0,
        "direction": "cw",
        "phase": "turn",
        "penalty": 0,
        "combo": None,
        **fields,
    }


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
