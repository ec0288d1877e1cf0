"""Why a move is refused, in a player's words. The core decides, and this only explains.

Every reason is worked out from a view, so none can give a hidden card away.
"""

from cowcards._text import say
from cowcards.cowbell import _cards
from cowcards.cowbell._cards import COWBELL, Card, Kind, Phase, caption_of, name_of, noun_for
from cowcards.cowbell._moves import Call, Done, Draw, Move, Play
from cowcards.cowbell._view_fields import ViewFields, holds_last_card


def reasons_in(view: ViewFields) -> dict[Move, str]:
    if view.seat is None:
        return {}
    moves: list[Move] = [*map(Play, view.hand), Draw(), Done()]
    if view.seat != view.turn:
        return dict.fromkeys(moves, why_not(view, Draw()))
    if view.phase in _cards.CALLING_PHASES and view.scene and view.legal:
        moves.append(Call(view.scene))
    legal = set(view.legal)
    return {move: why_not(view, move) for move in moves if move not in legal}


def why_not(view: ViewFields, move: Move) -> str:
    """The reason against a move that is not among `view.legal`."""
    if view.phase is Phase.OVER:
        return say("reason-over")
    if view.seat != view.turn:
        return say("reason-off-turn")
    if isinstance(move, Call):
        if view.phase in _cards.CALLING_PHASES:
            return say("reason-same-scene", scene=name_of(move.scene))
        return say("reason-no-call")
    if view.phase in _cards.CALLING_PHASES:
        return say("reason-call-first")
    if isinstance(move, Play):
        return _why_not_play(view, move.card)
    return _why_not_draw(view) if isinstance(move, Draw) else _why_not_stop(view)


def _can_play(view: ViewFields) -> bool:
    return any(isinstance(move, Play) for move in view.legal)


def _instead(view: ViewFields) -> str:
    if view.phase is Phase.MILK:
        return say("reason-instead-penalty", count=view.penalty)
    if view.phase in _cards.COMBO_PHASES:
        return say("reason-instead-stop")
    return say("reason-instead-draw") if Draw() in view.legal else say("reason-instead-pass")


def _why_not_draw(view: ViewFields) -> str:
    if view.phase in _cards.COMBO_PHASES:
        return say("reason-draw-in-combo")
    if not view.pile:
        return say("reason-empty-pile")
    if not view.deck_size and len(view.pile) == 1:
        return say("reason-empty-deck")
    if view.phase is Phase.COVER:
        return say("reason-can-cover")
    return say("reason-play-not-draw")


def _why_not_stop(view: ViewFields) -> str:
    if view.phase is Phase.MILK:
        return say("reason-pass-on-milk", instead=_instead(view))
    if view.phase is Phase.BEEF:
        return say("reason-empty-combo")
    if view.phase is Phase.COVER:
        return say("reason-must-cover" if _can_play(view) else "reason-must-draw-to-cover")
    if _can_play(view):
        return say("reason-play-not-pass")
    return say("reason-draw-not-pass")


def _why_not_play(view: ViewFields, card: Card) -> str:
    if card not in view.hand:
        return say("reason-not-held", card=noun_for(card))
    if card is COWBELL:
        return say("reason-bell")
    if view.hand == (card,):
        return say("reason-no-bell", instead=_instead(view))
    if view.phase is Phase.MILK:
        if view.rules.stack_milk:
            return say("reason-only-milk", instead=_instead(view))
        return say("reason-no-stacking", instead=_instead(view))
    if holds_last_card(view) and card.kind is Kind.MAGNET and not view.rules.magnet_goes_out:
        return say("reason-last-magnet", instead=_instead(view))
    if view.phase in _cards.COMBO_PHASES:
        return _why_not_in_combo(view, card)
    if card.kind is Kind.DONT_HAVE_A_COW:
        return say("reason-have-a-cow", scene=name_of(view.scene))
    if view.phase is Phase.COVER:
        if card.kind is Kind.MILK_IT and not view.rules.milk_follows:
            return say("reason-milk-cover")
        milk = view.rules.milk_follows
        return say("reason-cover-or-milk" if milk else "reason-cover", scene=name_of(view.scene))
    return _mismatch(view, card)


def _why_not_in_combo(view: ViewFields, card: Card) -> str:
    if card.wild:
        return say("reason-wild-in-combo")
    if card.kind is Kind.MILK_IT and not view.rules.milk_follows:
        return say("reason-milk-in-combo")
    return _mismatch(view, card)


def _mismatch(view: ViewFields, card: Card) -> str:
    top, scene = view.top, name_of(view.scene)
    if top and top.kind is Kind.COW and card.kind is Kind.COW:
        return say("reason-wrong-cow", scene=scene, cow=caption_of(top))
    return say("reason-wrong-scene", card=caption_of(card), own=name_of(card.scene), scene=scene)
