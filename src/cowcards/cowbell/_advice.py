"""What the seat to act may do, and what each of its cards would do.

The core decides what is legal, and this only describes `view.legal`. It reads nothing but the view,
so it can't reveal a hidden card.
"""

from functools import cache

from cowcards._text import Message, listed, message
from cowcards.cowbell._cards import COMBO_PHASES, COWBELL, Card, Kind, Phase, Scene, caption_of
from cowcards.cowbell._core.layout import COMBO_SIZE, MILK_PENALTY
from cowcards.cowbell._moves import Call, Done, Draw, Move, Play
from cowcards.cowbell._view_fields import ViewFields, holds_last_card


def advice_in(view: ViewFields) -> Message | None:
    if not view.legal:
        return None
    if view.phase is Phase.OPENING_CALL:
        return message("advice-call-opening")
    if view.phase is Phase.CALL:
        if view.scene and Call(view.scene) not in view.legal:
            return message("advice-call-other", scene=str(view.scene))
        return message("advice-call")
    cards = [move.card for move in view.legal if isinstance(move, Play)]
    if cards and holds_last_card(view):
        return message("advice-go-out")
    if view.phase is Phase.MILK:
        return _facing_penalty(view, can_stack=bool(cards))
    return _with_a_play(view, cards) if cards else _with_no_play(view)


def _opens_combo(view: ViewFields) -> bool:
    """Whether a cow or magnet would be the first card of this seat's own combo (B5)."""
    on_beef = view.top is not None and view.top.kind is Kind.BEEF_IT_UP
    return on_beef and view.phase is Phase.TURN and view.rules.beef_passes_on


def _facing_penalty(view: ViewFields, can_stack: bool) -> Message:
    count = min(view.penalty, view.deck_size + len(view.pile) - 1)  # K2
    if can_stack:
        return message("advice-penalty-or-stack", count=count)
    if all(card.kind is not Kind.MILK_IT for card in view.hand):
        return message("advice-penalty", count=count)
    if view.rules.stack_milk:
        return message("advice-penalty-no-bell", count=count)
    return message("advice-penalty-no-stacking", count=count)


def _with_no_play(view: ViewFields) -> Message:
    way = "draw" if Draw() in view.legal else "stop" if view.phase in COMBO_PHASES else "pass"
    if len(view.hand) == 1:  # W1
        return message(f"advice-no-bell-{way}")
    holds_magnet = any(card.kind is Kind.MAGNET for card in view.hand)
    if holds_magnet and holds_last_card(view) and not view.rules.magnet_goes_out:
        return message(f"advice-last-magnet-{way}")
    return message(f"advice-no-fit-{way}")


def _with_a_play(view: ViewFields, cards: list[Card]) -> Message:
    kinds = set(map(type, view.legal))
    choice = "or-draw" if Draw in kinds else "or-stop" if Done in kinds else "only"
    if not view.pile:
        return message("advice-start-pile")
    if view.phase is Phase.TURN and view.scene is None:
        if _opens_combo(view):
            return message(f"advice-your-combo-{choice}")
        return message(f"advice-no-scene-{choice}")
    wild_barred = any(held.wild and held not in cards for held in view.hand)
    described = dict.fromkeys([_describe(c, view.phase, view.scene, wild_barred) for c in cards])
    either = listed(list(described), "or")
    if view.phase is Phase.TURN:
        return message(f"advice-play-{choice}", cards=either)
    if view.phase is Phase.COVER:
        return message(f"advice-cover-{choice}", cards=either)
    return message(f"advice-add-{choice}", cards=either)


@cache
def _describe(card: Card, phase: Phase, scene: Scene | None, wild_barred: bool) -> Message:
    """Describes a playable card, in words that match no unplayable card in the hand."""
    if card.wild:
        return message(f"advice-any-{card.kind}" if wild_barred else "advice-any-wild")
    if scene is None or (phase is Phase.COVER and card.kind is Kind.MAGNET):
        return message(f"advice-any-{card.kind}")
    if card.scene is scene:
        kind = "card" if phase is Phase.TURN else card.kind
        return message(f"advice-scene-{kind}", scene=str(scene))
    if card.kind is Kind.COW:
        return message("advice-character", name=caption_of(card))
    return message("advice-any-milk-it")


def effects_in(view: ViewFields) -> dict[Move, Message]:
    return {
        move: effect
        for move in view.legal
        if isinstance(move, Play) and (effect := _effect(view, move.card))
    }


def _effect(view: ViewFields, card: Card) -> Message | None:
    if holds_last_card(view):  # W2: it has no effect of its own
        return message("advice-wins")
    match card.kind:
        case Kind.COW if view.combo is not None:  # B2
            ends = view.combo + 1 >= COMBO_SIZE
            return message("advice-ends-combo" if ends else "advice-continues-combo")
        case Kind.COW:
            return message("advice-starts-combo") if _opens_combo(view) else None
        case Kind.MAGNET if COWBELL in view.hand:
            return message("advice-keeps-bell")
        case Kind.MAGNET:
            return message("advice-seeks-bell" if view.bell_seen is None else "advice-takes-bell")
        case Kind.MILK_IT:
            count = min(view.penalty + MILK_PENALTY, view.deck_size + len(view.pile))
            stacks = view.rules.stack_milk
            return message("advice-milks-or-stacks" if stacks else "advice-milks", count=count)
        case Kind.DONT_HAVE_A_COW:
            return message("advice-calls-other" if view.scene else "advice-calls-any")
        case Kind.BEEF_IT_UP:
            return message("advice-starts-combo")
    return message("advice-tippin-cw" if card == "tippin-cw" else "advice-tippin-ccw")
