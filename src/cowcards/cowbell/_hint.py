"""The best move that a seat can find, with a reason that is true of the position."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from cowcards._words import counted
from cowcards.cowbell._bots import check_rollouts, live_rollouts
from cowcards.cowbell._cards import COWBELL, Card, Direction, Kind, Phase, Scene
from cowcards.cowbell._core.layout import MILK_PENALTY
from cowcards.cowbell._inference import Holding
from cowcards.cowbell._masks import cards_of
from cowcards.cowbell._moves import Call, Draw, Move, Play
from cowcards.cowbell._shuffle import Seed
from cowcards.cowbell._thinking import Thought
from cowcards.cowbell._view import View, to_act
from cowcards.cowbell._witness import receiver


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    reason: str


def hint(view: View, seed: Seed = 0, rollouts: int | None = None) -> Hint:
    """Advice for the seat to act. Asking again about the same view gives the same advice."""
    check_rollouts(rollouts)
    view = to_act(view)
    thought = Thought(view, Random(seed).getrandbits(64))
    first = thought.moves[0]
    if isinstance(first, Play) and len(view.hand) == 2 and COWBELL in view.hand:
        return Hint(first, "It is your last card and you hold the COWBELL, so it wins.")
    if len(view.legal) == 1:
        return Hint(first, _only_move(view, first))
    best = thought.ranked(live_rollouts("expert") or 0 if rollouts is None else rollouts)[0]
    point = _point_of(best.move, view, thought.hands)
    return Hint(best.move, f"{point}; your chances are then about {best.chance:.0%}.")


def _only_move(view: View, move: Move) -> str:
    if isinstance(move, Play):
        return "It is the only card that you can play."
    return str(view.advice)


def _point_of(move: Move, view: View, hands: Sequence[Holding]) -> str:
    following = hands[receiver(view.turn, view.direction, len(hands))]
    match move:
        case Play(card):
            return _point_of_card(card, view, following)
        case Call(scene):
            if view.phase is Phase.CALL and _lacks(following, scene):
                return f"The next player can't have a {scene} card"
            held = sum(card.scene is scene for card in view.hand)
            return f"You hold {counted(held, f'{scene} card')}" if held else f"Try {scene}"
        case Draw() if view.phase is Phase.MILK:
            return "Taking the penalty keeps your Milk It for later"
        case Draw():
            return "Drawing keeps your playable cards for later"
    return "Stopping here keeps your other cards for later"


def _point_of_card(card: Card, view: View, following: Holding) -> str:
    rest = list(view.hand)
    rest.remove(card)
    match card.kind:
        case Kind.MAGNET if COWBELL in rest:
            return "A magnet and its cover shed more than one card in a turn"
        case Kind.MAGNET if view.bell_seen is not None:
            return "The magnet takes the COWBELL for you"
        case Kind.MAGNET:
            return "The magnet fetches the COWBELL if anyone has it"
        case Kind.MILK_IT:
            return f"The next player faces a penalty of {view.penalty + MILK_PENALTY}"
        case Kind.BEEF_IT_UP:
            kinds = [Kind.COW, Kind.MAGNET, *[Kind.MILK_IT] * view.rules.milk_follows]
            if not view.rules.magnet_goes_out and len(rest) == 2 and COWBELL in rest:  # W2
                kinds.remove(Kind.MAGNET)
            fit = sum(each.kind in kinds for each in rest) if len(rest) > 1 else 0  # W1
            return f"It opens a combo, and you have {counted(fit, 'card')} that could start it"
        case Kind.TIPPIN:
            back = Direction.CCW if card == "tippin-cw" else Direction.CW
            size = view.hand_sizes[receiver(view.turn, back, len(view.hand_sizes))]
            return f"It swaps the {counted(len(rest), 'card')} you have left for a hand of {size}"
        case Kind.DONT_HAVE_A_COW:
            return "It sheds a wild and lets you choose the scene"
    if card.scene and _lacks(following, card.scene):
        return f"The next player can't have a {card.scene} card"
    same = sum(each.scene is card.scene for each in rest)
    if same:
        return f"It leaves you {counted(same, f'more {card.scene} card')} to follow with"
    return f"It gets rid of your only {card.scene} card"


def _lacks(hand: Holding, scene: Scene) -> bool:
    possible = [*hand.known, *(card for cards in hand.unknown for card in cards_of(cards))]
    return all(card.scene is not scene for card in possible)
