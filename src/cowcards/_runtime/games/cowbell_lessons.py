"""Sets up COWBELL's lessons."""

from collections import Counter

from cowcards import cowbell
from cowcards._runtime.games.interface import Json


def prepare(lesson: Json) -> cowbell.Game:
    hands, opening = [hand.split() for hand in lesson["hands"]], lesson.get("opening", ())
    top, deck = cowbell.Card(lesson["top"]), lesson.get("deck", "").split()
    rest = Counter(cowbell.DECK) - Counter([top, *deck, *hands[0], *hands[1]])
    cards = {"hands": hands, "deck": [*deck, *rest.elements()], "pile": [top], "scene": top.scene}
    usual = {"direction": "cw", "phase": "turn", "penalty": 0, "combo": None}
    game = cowbell.Game.from_position(cards | usual | {"turn": 1 if opening else 0}, seed=0)
    for move in opening:
        game.play(move)
    return game


def respond(game: cowbell.Game) -> None:
    """Does nothing, as the script has every reply and a lesson ends with its last step."""
