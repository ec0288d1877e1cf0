"""Reads decks and positions from JSON, and refuses any that no game could reach."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from cowcards._fields import Field
from cowcards._text import say
from cowcards.cowbell._cards import COMBO_PHASES, COWBELL, DECK, Card, Direction, Kind, Phase, Scene
from cowcards.cowbell._core import layout
from cowcards.cowbell._core.state import State
from cowcards.cowbell._masks import PHASES, SCENES, mask_of, new_state, numbers_for
from cowcards.cowbell._rules import Rules, read_rules

_MOST_PENALTY = 8  # all four Milk Its
_MOST_COMBO = 10  # two cards, then all eight magnets
_CALLING_WILDS = {Kind.DONT_HAVE_A_COW, Kind.TIPPIN}
_TOP_IN: dict[Phase, Collection[Kind | None]] = {
    Phase.TURN: {*Kind, None} - {Kind.COWBELL},
    Phase.MILK: {Kind.MILK_IT},
    Phase.COVER: {Kind.MAGNET},
    Phase.BEEF: {Kind.BEEF_IT_UP, Kind.COW},
    Phase.BEEF_DRAWN: {Kind.BEEF_IT_UP},
    Phase.CALL: _CALLING_WILDS,
    Phase.OPENING_CALL: _CALLING_WILDS,
    Phase.OVER: {Kind.COWBELL},
}


class Position(NamedTuple):
    """A core state with no cards placed yet, and the cards for its hands, deck and pile."""

    rules: Rules
    state: State
    hands: list[int]
    deck: list[int]
    pile: list[int]


def read_card(field: Field) -> Card:
    with field.blamed():
        return Card(field.text())


def read_cards(field: Field) -> tuple[Card, ...]:
    return tuple(map(read_card, field.items()))


def check_same_cards(field: Field, found: Iterable[Card], wanted: Iterable[Card]) -> None:
    have, want = Counter(found), Counter(wanted)
    faults = [
        say(f"damage-cards-{fault}", cards=", ".join(islice(cards, 5)) + "…" * (len(cards) > 5))
        for fault, cards in (("missing", want - have), ("extra", have - want))
        if cards
    ]
    if faults:
        field.refuse(say("damage-cards", count=want.total(), faults=" ".join(faults)))


def read_position(field: Field) -> Position:
    rules = read_rules(field.get("rules", {}))
    hands = [read_cards(hand) for hand in field["hands"].items()]
    deck, pile = read_cards(field["deck"]), read_cards(field["pile"])
    with field["hands"].blamed():
        state = new_state(len(hands), rules)
    cards = [card for group in (*hands, deck, pile) for card in group]
    check_same_cards(field, cards, DECK)

    read_table(field, state, pile, _MOST_PENALTY, _MOST_COMBO)
    for seat, (place, hand) in enumerate(zip(field["hands"].items(), hands, strict=True)):
        check_hand(place, hand, won=state.phase == layout.OVER and seat == state.turn)

    numbers = iter(numbers_for(cards))
    masks = [mask_of(islice(numbers, len(hand))) for hand in hands]
    return Position(rules, state, masks, list(islice(numbers, len(deck))), list(numbers))


def read_table(
    field: Field, state: State, pile: Sequence[Card], most_penalty: int, most_combo: int
) -> None:
    """Read into `state` the public fields that a position and a view share."""
    phase = Phase(field["phase"].one_of([*Phase]))
    top = pile[-1] if pile else None
    if (top.kind if top else None) not in _TOP_IN[phase]:
        field["phase"].refuse(say("damage-phase", phase=str(phase), top=str(top or "none")))
    if COWBELL in pile[:-1]:
        field["pile"].refuse(say("damage-bell-in-pile"))
    state.phase = PHASES.index(phase)
    state.turn = field["turn"].number(0, state.players - 1)
    state.clockwise = field["direction"].one_of([*Direction]) == Direction.CW
    state.scene = SCENES.index(_read_scene(field["scene"], phase, top))
    state.penalty = _read_penalty(field["penalty"], phase, most_penalty)
    state.combo = _read_combo(field["combo"], phase, top, most_combo)


def _read_scene(field: Field, phase: Phase, top: Card | None) -> Scene | None:
    scene = None if field.value is None else Scene(field.one_of([*Scene]))
    if top is None or top.kind not in _CALLING_WILDS:
        possible = scene == (top and top.scene)
    else:
        possible = phase is Phase.CALL or (scene is None) == (phase is Phase.OPENING_CALL)
    if not possible:
        field.refuse(say("damage-scene", scene=str(scene or "null"), top=str(top or "none")))
    return scene


def _read_penalty(field: Field, phase: Phase, most: int) -> int:
    penalty = field.number(0, most)
    if penalty % 2 or bool(penalty) != (phase is Phase.MILK):
        field.refuse(say("damage-penalty"))
    return penalty


def _read_combo(field: Field, phase: Phase, top: Card | None, most: int) -> int:
    if phase in COMBO_PHASES:
        return field.number(1, 2) if top and top.kind is Kind.COW else field.number(0, 0)
    if field.value is None:
        return layout.NO_COMBO
    if phase is not Phase.COVER:
        field.refuse(say("damage-combo", phase=str(phase)))
    return field.number(1, most)


def check_hand(field: Field, hand: tuple[Card, ...], won: bool) -> None:
    if won and hand:
        field.refuse(say("damage-winner-hand"))
    if not won and hand in ((), (COWBELL,)):
        field.refuse(say("damage-empty-hand"))
