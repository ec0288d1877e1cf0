"""Finds where a seat's present choice began: a combo is one choice, until it shows a new card."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from cowcards.cowbell._bots.inference import holdings
from cowcards.cowbell._bots.search import Lookahead
from cowcards.cowbell._cards import COWBELL, Kind, Phase, Scene
from cowcards.cowbell._events import Called, Dealt, Event, FoundNoBell, Played, TookBell
from cowcards.cowbell._moves import Call, Move, Play
from cowcards.cowbell._view import View


def search_from_start(
    view: View, search_at: Callable[[View], Lookahead]
) -> tuple[Lookahead, tuple[Move, ...]]:
    """The search from the start of the choice that `view` is part of, and the moves made since.

    Every position of a combo is read from the same search, so their chances agree exactly.
    """
    for start, moves in reversed(list(_earlier_views(view))):
        search = search_at(start)
        path = search.path(moves)
        if len(path) > len(moves) and search.moves_from(path[-1]).keys() == set(view.legal):
            return search, moves
    return search_at(view), ()


def _earlier_views(view: View) -> Iterator[tuple[View, tuple[Move, ...]]]:
    """The view before each of this turn's moves since its last draw, the latest first."""
    if not view.history or not isinstance(view.history[0], Dealt):
        return
    moves: tuple[Move, ...] = ()
    while undone := _undo(view):
        if not moves:
            holdings(view)  # refuses a history that is at odds with the view
        view, move = undone
        yield view, (moves := (move, *moves))


def _undo(view: View) -> tuple[View, Move] | None:
    """Undoes the last move in a view. Only the fields that a search reads are restored."""
    history, hand, sizes, bell = view.history, list(view.hand), list(view.hand_sizes), view.bell
    if isinstance(fetch := history[-1], TookBell | FoundNoBell):
        history = history[:-1]
    *before, last = history
    if isinstance(last, Called) and last.seat == view.turn:  # S2: the turn goes on after this call
        earlier = replace(
            view, history=tuple(before), legal=(), scene=None, phase=Phase.OPENING_CALL
        )
        return earlier, Call(last.scene)
    if (
        not isinstance(last, Played)
        or last.drawn
        or (last.seat, last.card) != (view.turn, view.top)
    ):
        return None
    if isinstance(fetch, TookBell) and fetch.giver is not None and COWBELL in hand:
        hand.remove(COWBELL)
        sizes[fetch.giver] += 1
        bell = fetch.giver if any(isinstance(event, TookBell) for event in before) else None
    hand.append(last.card)
    sizes[view.turn] = len(hand)
    earlier = replace(
        view,
        history=tuple(before),
        legal=(),
        hand=tuple(hand),
        hand_sizes=tuple(sizes),
        pile=view.pile[:-1],
        scene=_scene_after(before),
        phase=last.phase,
        combo=_combo_before(view, last, before),
        bell=bell,
    )
    return earlier, Play(last.card)


def _scene_after(history: Sequence[Event]) -> Scene | None:
    for event in reversed(history):
        if isinstance(event, Called | Dealt):
            return event.scene
        if isinstance(event, Played) and (event.card.scene or event.card.kind is Kind.BEEF_IT_UP):
            return event.card.scene
    return None


def _combo_before(view: View, played: Played, history: Sequence[Event]) -> int | None:
    if played.phase is Phase.TURN:
        return None
    if played.card.scene:
        return view.combo - 1 if view.combo else None
    # A wild ended any combo, so count the cards back to its Beef It Up.
    began_turn = False
    plays = (event for event in reversed(history) if isinstance(event, Played))
    for cards, event in enumerate(plays):
        if event.card.kind is Kind.BEEF_IT_UP:
            return cards if not began_turn or view.rules.beef_passes_on else None
        if began_turn:
            return None
        began_turn = event.phase is Phase.TURN
    on_opening_beef = isinstance(dealt := history[0], Dealt) and dealt.scene is None
    return len(view.pile) - 2 if on_opening_beef and view.rules.beef_passes_on else None
