"""Why a move is refused, in a player's words. The core decides; this only explains.

Every reason is worked out from a view, so none can give a hidden card away.
"""

from typing import TYPE_CHECKING

from cowcards.cowbell._cards import COWBELL, DECK, Card, Kind, Phase
from cowcards.cowbell._moves import Call, Done, Draw, Move, Play

if TYPE_CHECKING:
    from cowcards.cowbell._view import View

_CALLING = (Phase.CALL, Phase.OPENING_CALL)
_COMBO = (Phase.BEEF, Phase.BEEF_DRAWN)
_PLAYS = {card: Play(card) for card in DECK}


def reasons_in(view: "View") -> dict[Move, str]:
    if view.seat is None:
        return {}
    moves: list[Move] = [*map(_PLAYS.__getitem__, view.hand), Draw(), Done()]
    if view.seat != view.turn:
        return dict.fromkeys(moves, why_not(view, Draw()))
    if view.phase in _CALLING and view.scene and view.legal:
        moves.append(Call(view.scene))
    legal = set(view.legal)
    return {move: why_not(view, move) for move in moves if move not in legal}


def why_not(view: "View", move: Move) -> str:
    """The reason against a move that is not among `view.legal`."""
    if view.phase is Phase.OVER:
        return "This game is over."
    if view.seat != view.turn:
        return "It isn't your turn."
    if isinstance(move, Call):
        if view.phase in _CALLING:
            return f"The scene is {move.scene} already. Call a different one."
        return "You call a scene only after Don't Have a Cow or Cow Tippin'."
    if view.phase in _CALLING:
        return "Call a scene first."
    if isinstance(move, Play):
        return _why_not_play(view, move.card)
    return _why_not_draw(view) if isinstance(move, Draw) else _why_not_stop(view)


def _can_play(view: "View") -> bool:
    return any(isinstance(move, Play) for move in view.legal)


def _way_on(view: "View") -> str:
    if view.phase is Phase.MILK:
        return f"Draw {view.penalty}."
    if view.phase in _COMBO:
        return "End your turn."
    return "Draw." if Draw() in view.legal else "Pass."


def _why_not_draw(view: "View") -> str:
    if view.phase in _COMBO:
        return "There's no drawing in a combo, except to cover a magnet."
    if not view.pile:
        return "The pile is empty, so start it with any card."
    if not view.deck_size and len(view.pile) == 1:
        return "There's nothing left to draw."
    if view.phase is Phase.COVER:
        return "You have a card that covers the magnet, so you can't draw."
    return "You have a card to play, so you can't draw."


def _why_not_stop(view: "View") -> str:
    if view.phase is Phase.MILK:
        return f"You can't pass on a Milk It. {_way_on(view)}"
    if view.phase is Phase.BEEF:
        return "Your Beef It Up needs at least one card, and you have one that fits."
    if view.phase is Phase.COVER:
        return "You must cover the magnet." + ("" if _can_play(view) else " Draw until you can.")
    if _can_play(view):
        return "You have a card to play, so you can't pass."
    return "You can't pass. Draw until you have a card to play."


def _why_not_play(view: "View", card: Card) -> str:
    if card not in view.hand:
        return f"You don't have {'the ' * (card is COWBELL)}{card.label}."
    if card is COWBELL:
        return "You never play the COWBELL. Hold on to it, and it follows your last card out."
    if view.hand == (card,):
        return f"That's your last card, and you don't have the COWBELL. {_way_on(view)}"
    if view.phase is Phase.MILK:
        if view.rules.stack_milk:
            return f"Only another Milk It answers a Milk It. {_way_on(view)}"
        return f"At this table a Milk It can't be passed on. {_way_on(view)}"
    last = view.hand == (card, COWBELL)
    if last and card.kind is Kind.MAGNET and not view.rules.magnet_goes_out:
        return f"At this table you can't go out on a magnet. {_way_on(view)}"
    if view.phase in _COMBO:
        return _why_not_in_combo(view, card)
    if card.kind is Kind.DONT_HAVE_A_COW:
        return f"You have a {view.scene} cow, so you can't play Don't Have a Cow."
    if view.phase is Phase.COVER:
        if card.kind is Kind.MILK_IT and not view.rules.milk_follows:
            return "A Milk It can't cover a magnet."
        milk = " or Milk It" if view.rules.milk_follows else ""
        return f"Cover the magnet with a {view.scene} cow{milk}, another magnet or a wild."
    return _mismatch(view, card)


def _why_not_in_combo(view: "View", card: Card) -> str:
    if card.wild:
        return "A wild can't go in a combo, except to cover a magnet."
    if card.kind is Kind.MILK_IT and not view.rules.milk_follows:
        return "Only cows and magnets go in a combo."
    return _mismatch(view, card)


def _mismatch(view: "View", card: Card) -> str:
    top = view.top
    if top and top.kind is Kind.COW and card.kind is Kind.COW:
        return f"That doesn't match. A cow must be in the {view.scene} scene or a {top.caption}."
    return f"That {card.caption} is in the {card.scene} scene, and the scene is {view.scene}."
