"""Reads decks and positions from JSON, and refuses any that no game could reach."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

from cowcards._fields import Field
from cowcards.cowbell._cards import COWBELL, DECK, Card, Direction, Kind, Phase, Scene
from cowcards.cowbell._core import layout
from cowcards.cowbell._core.state import State
from cowcards.cowbell._masks import PHASES, SCENES, mask_of, new_state, numbers_for
from cowcards.cowbell._rules import Rules, read_rules

_MOST_PENALTY = 8  # all four Milk Its
_MOST_COMBO = 10  # two cards, then all eight magnets
_NAMING = {Kind.DONT_HAVE_A_COW, Kind.TIPPIN}
_TOP_IN: dict[Phase, Collection[Kind | None]] = {
    Phase.TURN: {*Kind, None} - {Kind.COWBELL},
    Phase.MILK: {Kind.MILK_IT},
    Phase.COVER: {Kind.MAGNET},
    Phase.BEEF: {Kind.BEEF_IT_UP, Kind.COW},
    Phase.BEEF_DRAWN: {Kind.BEEF_IT_UP},
    Phase.CALL: _NAMING,
    Phase.OPENING_CALL: _NAMING,
    Phase.OVER: {Kind.COWBELL},
}


@dataclass(frozen=True, slots=True)
class Position:
    """A core state, with the two orders that it leaves out, as card numbers."""

    rules: Rules
    state: State
    deck: list[int]
    pile: list[int]


def read_card(field: Field) -> Card:
    with field.blamed():
        return Card(field.text())


def read_cards(field: Field) -> list[Card]:
    return [read_card(item) for item in field.items()]


def check_same_cards(field: Field, found: Iterable[Card], wanted: Iterable[Card]) -> None:
    have, want = Counter(found), Counter(wanted)
    faults = [
        f"{words}: {', '.join(islice(cards, 5))}{'…' * (len(cards) > 5)}."
        for words, cards in (("Missing", want - have), ("Too many", have - want))
        if cards
    ]
    if faults:
        field.refuse(
            f"Expected {want.total()} cards, each as often as it exists. {' '.join(faults)}"
        )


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
    state.hands = [mask_of(islice(numbers, len(hand))) for hand in (*hands, [], [])][:4]
    position = Position(rules, state, list(islice(numbers, len(deck))), list(numbers))
    state.deck = mask_of(position.deck)
    state.buried = mask_of(position.pile[:-1])
    state.top = position.pile[-1] if pile else layout.NO_CARD
    return position


def read_table(
    field: Field, state: State, pile: Sequence[Card], most_penalty: int, most_combo: int
) -> None:
    """Read into `state` the public fields that a position and a view share."""
    phase = Phase(field["phase"].one_of([*Phase]))
    top = pile[-1] if pile else None
    if (top.kind if top else None) not in _TOP_IN[phase]:
        field["phase"].refuse(f"There is no {phase} phase with {top or 'nothing'} on top.")
    if COWBELL in pile[:-1]:
        field["pile"].refuse("The COWBELL reaches the pile only on top, as the game ends.")
    state.phase = PHASES.index(phase)
    state.turn = field["turn"].number(0, state.players - 1)
    state.clockwise = field["direction"].one_of([*Direction]) == Direction.CW
    state.scene = SCENES.index(_read_scene(field["scene"], phase, top))
    state.penalty = _read_penalty(field["penalty"], phase, most_penalty)
    state.combo = _read_combo(field["combo"], phase, top, most_combo)


def _read_scene(field: Field, phase: Phase, top: Card | None) -> Scene | None:
    scene = None if field.value is None else Scene(field.one_of([*Scene]))
    if top is None or top.kind not in _NAMING:
        possible = scene == (top and top.scene)
    else:
        possible = phase is Phase.CALL or (scene is None) == (phase is Phase.OPENING_CALL)
    if not possible:
        field.refuse(f"The scene can't be {scene or 'null'} with {top or 'nothing'} on top.")
    return scene


def _read_penalty(field: Field, phase: Phase, most: int) -> int:
    penalty = field.number(0, most)
    if penalty % 2 or bool(penalty) != (phase is Phase.MILK):
        field.refuse("The penalty is 2, 4, 6 or 8 in the milk phase, and 0 in any other.")
    return penalty


def _read_combo(field: Field, phase: Phase, top: Card | None, most: int) -> int:
    if phase in (Phase.BEEF, Phase.BEEF_DRAWN):
        return field.number(1, 2) if top and top.kind is Kind.COW else field.number(0, 0)
    if field.value is None:
        return layout.NO_COMBO
    if phase is not Phase.COVER:
        field.refuse(f"The combo is null in the {phase} phase.")
    return field.number(1, most)


def check_hand(field: Field, hand: list[Card], won: bool) -> None:
    if won and hand:
        field.refuse("The winner has no cards left.")
    if not won and hand in ([], [COWBELL]):
        field.refuse("Until they win, a player holds a card besides the COWBELL.")
