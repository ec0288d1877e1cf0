"""Reads a view from outside, and checks everything that the compiled core assumes."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import fields
from typing import Any, TypeVar, get_args

from cowcards._fields import Field
from cowcards._text import say
from cowcards.cowbell._cards import COWBELL, DECK, Direction, Phase, Scene
from cowcards.cowbell._core.layout import CARD_COUNT, NO_CARD
from cowcards.cowbell._core.state import State
from cowcards.cowbell._events import Cards, Event
from cowcards.cowbell._masks import PHASES, mask_of, moves_of, new_state, numbers_for, public_fields
from cowcards.cowbell._moves import Move, parse_move
from cowcards.cowbell._position import check_hand, read_card, read_cards, read_table
from cowcards.cowbell._rules import read_rules
from cowcards.cowbell._view_fields import Standing

_T = TypeVar("_T")
_Reader = Callable[[Field], Any]

_COPIES = Counter(DECK)
_EVENTS = {kind.type: kind for kind in get_args(Event)}
_LARGEST = 1_000_000
# During play these can exceed the limits for a starting position.
_MOST_PENALTY = 14
_MOST_COMBO = _LARGEST


def read_view(field: Field) -> dict[str, Any]:
    """A `View`'s fields. The history may be only the latest events, as in a server's update."""
    rules, pile = read_rules(field["rules"]), read_cards(field["pile"])
    sizes = tuple(map(_count, field["hand_sizes"].items()))
    with field["hand_sizes"].blamed():
        state = new_state(len(sizes), rules)
    read_table(field, state, pile, _MOST_PENALTY, _MOST_COMBO)
    phase, players = PHASES[state.phase], len(sizes)
    any_seat = _optional(_seat_among(players))

    winner = any_seat(field["winner"])
    if winner != (state.turn if phase is Phase.OVER else None):
        field["winner"].refuse(say("damage-view-winner"))
    if any((size == 0) != (seat == winner) for seat, size in enumerate(sizes)):
        field["hand_sizes"].refuse(say("damage-view-empty-hand"))
    deck_size = _count(field["deck_size"])
    if (total := sum(sizes) + deck_size + len(pile)) != CARD_COUNT:
        field.refuse(say("damage-view-total", found=total))

    seat, hand = any_seat(field["seat"]), read_cards(field["hand"])
    if len(hand) != (size := 0 if seat is None else sizes[seat]):
        field["hand"].refuse(say("damage-view-hand", size=size, found=len(hand)))
    if seat is not None:
        check_hand(field["hand"], hand, won=seat == winner)
    for card in Counter(hand + pile) - _COPIES:
        field.refuse(say("damage-view-copies", card=str(card)))
    bells = {name: any_seat(field[name]) for name in ("bell", "bell_seen")}
    for name, holder in bells.items():
        if holder is not None and (holder == seat) != (COWBELL in hand):
            field[name].refuse(say("damage-view-bell"))

    allowed = _allowed(state, hand, pile, deck_size) if seat == state.turn else ()
    readers = _event_readers(players)
    return {
        **bells,
        **public_fields(state),
        "seat": seat,
        "rules": rules,
        "winner": winner,
        "legal": _read_legal(field["legal"], allowed),
        "hand": hand,
        "hand_sizes": sizes,
        "pile": pile,
        "deck_size": deck_size,
        "chips": _optional(readers["chips"])(field["chips"]),
        "history": tuple(_read_event(each, readers) for each in field["history"].items()),
        "series": _optional(lambda series: _read_standing(series, players))(field.get("series")),
    }


def _allowed(state: State, hand: Cards, pile: Cards, deck_size: int) -> tuple[Move, ...]:
    state.hands = [mask_of(numbers_for(hand))] * 4
    state.top = numbers_for(pile[-1:])[0] if pile else NO_CARD
    # The legal moves depend only on whether there is a card to draw.
    state.deck, state.buried = int(deck_size > 0), int(len(pile) > 1)
    return moves_of(state.legal())


def _read_legal(field: Field, allowed: tuple[Move, ...]) -> tuple[Move, ...]:
    """A caller may leave moves out, to make a bot choose among the rest."""
    moves = []
    for item in field.items():
        with item.blamed():
            moves.append(move := parse_move(item.value))
        if move not in allowed:
            item.refuse(say("damage-view-illegal", move=str(move)))
    return tuple(dict.fromkeys(moves))


def _read_event(field: Field, readers: Mapping[str, _Reader]) -> Event:
    kind = _EVENTS[field["type"].one_of(_EVENTS)]
    names = [each.name for each in fields(kind)]
    event: Event = kind(**{name: readers[name](field[name]) for name in names})
    return event


def _event_readers(players: int) -> dict[str, _Reader]:
    seat = _seat_among(players)
    return {
        **dict.fromkeys(("hand", "cards", "gave", "got"), _optional(read_cards)),
        **dict.fromkeys(("dealer", "giver"), _optional(seat)),
        **dict.fromkeys(("drawn", "held"), Field.flag),
        "seat": seat,
        "card": read_card,
        "pile": read_cards,
        "count": _count,
        "hand_sizes": _by_seat(_count, players),
        "chips": _by_seat(_number, players),
        "hands": _optional(_by_seat(read_cards, players)),
        "scene": _optional(lambda field: Scene(field.one_of([*Scene]))),
        "phase": lambda field: Phase(field.one_of(PHASES)),
        "direction": lambda field: Direction(field.one_of([*Direction])),
    }


def _read_standing(field: Field, players: int) -> Standing:
    chips = _by_seat(_number, players)
    return Standing(
        _number(field["number"]),
        _number(field["length"]),
        tuple(map(chips, field["chips"].items())),
        chips(field["totals"]),
        tuple(map(_seat_among(players), field["champions"].items())),
    )


def _count(field: Field) -> int:
    return field.number(0, CARD_COUNT)


def _number(field: Field) -> int:
    return field.number(0, _LARGEST)


def _seat_among(players: int) -> Callable[[Field], int]:
    return lambda field: field.number(0, players - 1)


def _optional(read: Callable[[Field], _T]) -> Callable[[Field], _T | None]:
    return lambda field: None if field.value is None else read(field)


def _by_seat(read: Callable[[Field], _T], players: int) -> Callable[[Field], tuple[_T, ...]]:
    def read_all(field: Field) -> tuple[_T, ...]:
        if len(items := field.items()) != players:
            field.refuse(say("damage-view-seats", seats=players, found=len(items)))
        return tuple(map(read, items))

    return read_all
