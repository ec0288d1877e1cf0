"""Plays a recorded game again, naming the place of anything that doesn't fit."""

from collections.abc import Iterator

from cowcards._errors import DataError
from cowcards._fields import Field
from cowcards._text import say
from cowcards.cowbell._game import Game
from cowcards.cowbell._position import read_position
from cowcards.cowbell._rules import Rules
from cowcards.cowbell._shuffle import Seed


def steps(game: Game) -> Iterator[Game]:
    """Yields a copy of `game` at its start and after each move. The same object is reused."""
    return _read_steps(Field(game.to_record()), game.players, game.rules)


def read_game(field: Field, players: int, rules: Rules, seed: Seed = None) -> Game:
    *_, game = _read_steps(field, players, rules, seed)
    return game


def _read_steps(field: Field, players: int, rules: Rules, seed: Seed = None) -> Iterator[Game]:
    game = _read_start(field, players, rules, seed)
    yield game
    orders = iter(field.get("reshuffles", []).items())
    for move in field["moves"].items():
        with move.blamed():
            order = next(orders, None) if game.reshuffles_on(move.text()) else Field(None)
        if order is None:
            move.refuse(say("damage-reshuffle-missing"))
        cards = [card.text() for card in order.items()] if order.place else None
        try:
            game.play(move.value, reshuffle=cards)
        except DataError as error:
            order.refuse(error.cause)
        except ValueError as error:
            move.refuse(str(error))
        yield game
    for spare in orders:
        spare.refuse(say("damage-reshuffle-spare"))


def _read_start(field: Field, players: int, rules: Rules, seed: Seed) -> Game:
    if "position" in field.mapping():
        position = read_position(field["position"])
        if (position.state.players, position.rules) != (players, rules):
            field["position"].refuse(say("damage-position-differs"))
        return Game.from_position(field["position"].value, seed)
    dealer = field["dealer"].number(0, players - 1)
    names = [card.text() for card in field["deck"].items()]
    try:
        return Game.from_deck(names, players, dealer, rules, seed)
    except DataError as error:
        raise DataError(".".join(filter(None, (field.place, error.place))), error.cause) from None
