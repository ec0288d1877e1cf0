"""The best move that a seat can find, with a reason that is true of the position."""

from dataclasses import dataclass
from random import Random

from cowcards._text import Message, message, say
from cowcards.cowbell._bots.inference import Holding
from cowcards.cowbell._bots.levels import check_rollouts, live_rollouts
from cowcards.cowbell._bots.search import MoveSearch
from cowcards.cowbell._cards import COWBELL, Card, Direction, Kind, Phase, Scene, name_of
from cowcards.cowbell._core.layout import MILK_PENALTY
from cowcards.cowbell._masks import cards_of
from cowcards.cowbell._moves import Call, Draw, Move, Play
from cowcards.cowbell._shuffle import Seed
from cowcards.cowbell._view import View, checked_to_act
from cowcards.cowbell._view_fields import holds_last_card


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    reason: str


def hint(view: View, seed: Seed = 0, rollouts: int | None = None) -> Hint:
    """Advice for the seat to act. Asking again about the same view gives the same advice."""
    check_rollouts(rollouts)
    view = checked_to_act(view)
    search = MoveSearch(view, Random(seed).getrandbits(64))
    first = search.moves[0]
    if isinstance(first, Play) and holds_last_card(view):
        return Hint(first, say("coach-wins"))
    if len(view.legal) == 1:
        return Hint(first, say("coach-only-card") if isinstance(first, Play) else str(view.advice))
    best = search.ranked(live_rollouts("expert") or 0 if rollouts is None else rollouts)[0]
    step = 1 if view.direction is Direction.CW else -1
    point = _point_of(best.move, view, search.hands[(view.turn + step) % len(search.hands)])
    return Hint(best.move, say("coach-hint", point=point, chance=f"{best.chance:.0%}"))


def _point_of(move: Move, view: View, following: Holding) -> Message:
    """What a move achieves. `following` is what is known of the next player's hand."""
    match move:
        case Play(card):
            return _point_of_card(card, view, following)
        case Call(scene):
            if view.phase is Phase.CALL and _lacks(following, scene):
                return message("coach-next-lacks", scene=name_of(scene))
            held = sum(card.scene is scene for card in view.hand)
            return message("coach-call", count=held, scene=name_of(scene))
        case Draw():
            return message("coach-penalty" if view.phase is Phase.MILK else "coach-draw")
    return message("coach-stop")


def _point_of_card(card: Card, view: View, following: Holding) -> Message:
    rest = list(view.hand)
    rest.remove(card)
    match card.kind:
        case Kind.MAGNET if COWBELL in rest:
            return message("coach-magnet-sheds")
        case Kind.MAGNET:
            return message("coach-magnet-seeks" if view.bell_seen is None else "coach-magnet-takes")
        case Kind.MILK_IT:
            return message("coach-milk-it", count=view.penalty + MILK_PENALTY)
        case Kind.BEEF_IT_UP:
            kinds = [Kind.COW, Kind.MAGNET, *[Kind.MILK_IT] * view.rules.milk_follows]
            if not view.rules.magnet_goes_out and len(rest) == 2 and COWBELL in rest:  # W2
                kinds.remove(Kind.MAGNET)
            fit = sum(each.kind in kinds for each in rest) if len(rest) > 1 else 0  # W1
            return message("coach-beef-it-up", count=fit)
        case Kind.TIPPIN:
            giver = (view.turn + (-1 if card == "tippin-cw" else 1)) % len(view.hand_sizes)
            return message("coach-tippin", count=len(rest), size=view.hand_sizes[giver])
        case Kind.DONT_HAVE_A_COW:
            return message("coach-dont-have-a-cow")
    if card.scene and _lacks(following, card.scene):
        return message("coach-next-lacks", scene=name_of(card.scene))
    same = sum(each.scene is card.scene for each in rest)
    return message("coach-cow", count=same, scene=name_of(card.scene))


def _lacks(hand: Holding, scene: Scene) -> bool:
    possible = [*hand.known, *(card for cards in hand.unknown for card in cards_of(cards))]
    return all(card.scene is not scene for card in possible)
