"""What a seat knows of the table, in the core's terms. Views must have passed `checked_to_act`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice

from cowcards.cowbell._bots.inference import Holding, holdings_without_memory
from cowcards.cowbell._bots.recall import Recall
from cowcards.cowbell._bots.weights import weights_in
from cowcards.cowbell._cards import Card, Direction, Phase
from cowcards.cowbell._core import layout
from cowcards.cowbell._core.dealer import Dealer
from cowcards.cowbell._core.rollout import Rollout
from cowcards.cowbell._core.state import State
from cowcards.cowbell._events import Drew, Reshuffled
from cowcards.cowbell._masks import (
    CARD_MASKS,
    MOVE_MASKS,
    PHASES,
    SCENES,
    mask_of,
    new_state,
    numbers_for,
)
from cowcards.cowbell._moves import Draw, Move
from cowcards.cowbell._view import View

_MOST_DRAWS_BY_CHOICE = 2


def new_rollout(state: State) -> Rollout:
    return Rollout(state, weights_in("network"))


def known_game(view: View, hands: Sequence[Holding], recall: Recall) -> tuple[Rollout, Dealer]:
    """The game with only the cards whose place is known, and a dealer for the rest."""
    unplaced = recall.held() - Counter(card for hand in hands for card in hand.known)
    if len(hands) == 2 and unplaced:
        hands = list(hands)
        hands[1 - view.turn] = _placed(unplaced.elements(), hands[1 - view.turn])
    game = new_rollout(state := _known_state(view, hands))
    game.memory.copy_from(recall.memory)
    own = state.hands[view.turn]
    seen = [_among(recall.exposed(view.hand, seat), own) for seat in range(4)]
    seen[view.turn] = sum(state.hands)
    game.seen = seen

    dealer = Dealer(game.memory, weights_in("rival_cards"))
    hidden = [(s, cards & state.deck) for s, hand in enumerate(hands) for cards in hand.unknown]
    for seat, could_be in sorted(hidden, key=lambda card: card[1].bit_count()):
        dealer.hide(seat, could_be)
    if len(hands) > 2:
        dealer.in_hands = _among(unplaced.elements(), state.deck)
    return game, dealer


def ranked_without_memory(view: View, moves: Iterable[Move]) -> list[Move]:
    """`moves`, best first, as the network rates them from the table alone."""
    hands = holdings_without_memory(view)
    state = _known_state(view, hands)
    masks = state.hands
    for seat, hand in enumerate(hands):
        for _ in hand.unknown:  # any cards will do, as the network only counts unseen ones
            masks[seat] |= (card := state.deck & -state.deck)
            state.deck ^= card
    state.hands = masks
    game, legal = new_rollout(state), state.legal()
    numbers = {move: (MOVE_MASKS[move] & legal).bit_length() - 1 for move in moves}
    return sorted(numbers, key=lambda move: -game.rate_without_memory(numbers[move]))


def candidates(view: View) -> list[Move]:
    """The legal moves that a bot considers."""
    if len(view.legal) > 1 and has_drawn_enough(view):
        return [move for move in view.legal if move != Draw()]
    return list(view.legal)


def has_drawn_enough(view: View) -> bool:
    """Whether the seat has drawn so often by choice this turn that more would only hoard cards."""
    if not view.rules.free_draw or view.phase is Phase.MILK:
        return False
    draws = 0
    for event in reversed(view.history):
        if not isinstance(event, Reshuffled) and getattr(event, "seat", view.seat) != view.seat:
            break
        draws += isinstance(event, Drew) and event.phase is not Phase.MILK
    return draws >= _MOST_DRAWS_BY_CHOICE


def _known_state(view: View, hands: Sequence[Holding]) -> State:
    """The table in `view`, with every card that `hands` don't place left in the deck."""
    known = new_state(len(hands), view.rules)
    cards: list[Card] = [*view.pile, *(card for hand in hands for card in hand.known)]
    numbers = iter(numbers_for(cards))
    pile = list(islice(numbers, len(view.pile)))
    masks = [mask_of(islice(numbers, len(hand.known))) for hand in hands]
    known.hands = [*masks, 0, 0][:4]
    known.deck = layout.ALL_CARDS & ~(sum(masks) | mask_of(pile))
    known.buried, known.top = mask_of(pile[:-1]), pile[-1] if pile else layout.NO_CARD
    known.scene, known.phase = SCENES.index(view.scene), PHASES.index(view.phase)
    known.turn, known.clockwise = view.turn, view.direction is Direction.CW
    known.penalty, known.bell_shown = view.penalty, view.bell is not None
    known.combo = layout.NO_COMBO if view.combo is None else view.combo
    return known


def _placed(cards: Iterable[Card], hand: Holding) -> Holding:
    """Returns `hand` with each of `cards` known, replacing an unknown card that could be it."""
    known, rest = list(hand.known), Holding(unknown=list(hand.unknown))
    for card in cards:
        if any(could_be & CARD_MASKS[card] for could_be in rest.unknown):
            rest.remove(card)
            known.append(card)
    return Holding(known, rest.unknown)


def _among(cards: Iterable[Card], mask: int) -> int:
    return mask_of(number for number in numbers_for(cards, mask) if number >= 0)
