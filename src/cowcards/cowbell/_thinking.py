"""Weighs a seat's moves by search. A view is all that goes in, and it must have passed `to_act`."""

import sys
from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from itertools import islice

from cowcards.cowbell._cards import Card, Direction, Phase
from cowcards.cowbell._core import layout
from cowcards.cowbell._core.instinct import Instinct, chance
from cowcards.cowbell._core.search import Search
from cowcards.cowbell._core.watched import Watched
from cowcards.cowbell._events import Drew, Reshuffled
from cowcards.cowbell._inference import Holding, holdings
from cowcards.cowbell._masks import MOVE_MASKS, PHASES, SCENES, mask_of, new_state, numbers_for
from cowcards.cowbell._moves import Draw, Move
from cowcards.cowbell._view import View

_DEPTH = 2
"""How many more of its own decisions a seat imagines before instinct rates the position."""
_INSTINCT_DEALS = 40
"""How many deals instinct's own rating of a move counts for."""
_MOST_DRAWS_BY_CHOICE = 2
_MOST_DEALS_AT_ONCE = 2000


@cache
def _weights() -> "array[int]":
    weights = array("h", (files(__package__) / "instinct.bin").read_bytes())
    if sys.byteorder == "big":
        weights.byteswap()
    return weights


def search_for(view: View, hands: Sequence[Holding], luck: int) -> Search:
    """A search of the table in `view`, with `hands` as what is known of each hand."""
    known, world, game = (new_state(len(hands), view.rules) for _ in range(3))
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
    world.luck = luck

    search = Search(known, world, Watched(game), Instinct(_weights()))
    hidden = [(cards & known.deck, s) for s, hand in enumerate(hands) for cards in hand.unknown]
    for could_be, seat in sorted(hidden, key=lambda card: card[0].bit_count()):
        search.hide(seat, could_be)
    search.seen = [sum(masks) * (seat == view.seat) for seat in range(4)]
    return search


def candidates(view: View) -> list[Move]:
    """The legal moves, less a third draw in a turn by choice: hoarding spoils the game."""
    hoarding = len(view.legal) > 1 and view.phase is not Phase.MILK and view.rules.free_draw
    if hoarding and _draws_this_turn(view) >= _MOST_DRAWS_BY_CHOICE:
        return [move for move in view.legal if move != Draw()]
    return list(view.legal)


def _draws_this_turn(view: View) -> int:
    draws = 0
    for event in reversed(view.history):
        if not isinstance(event, Reshuffled) and getattr(event, "seat", view.seat) != view.seat:
            break
        draws += isinstance(event, Drew) and event.phase is not Phase.MILK
    return draws


@dataclass(slots=True)
class Tried:
    """A move, and how it has done so far."""

    move: Move
    number: int
    total: int
    deals: int = _INSTINCT_DEALS
    results: "array[int]" = field(default_factory=lambda: array("i"), repr=False)
    """Its chance in each deal that was played, out of `layout.CERTAIN`."""

    @property
    def chance(self) -> float:
        return self.total / self.deals / layout.CERTAIN


class Thought:
    """One decision. With `hands`, that is all that the seat remembers of them."""

    def __init__(self, view: View, luck: int, hands: Sequence[Holding] | None = None) -> None:
        self.hands = hands or holdings(view)
        self._search = search_for(view, self.hands, luck)
        self._playable = self._search.known.hands[view.turn] | ~layout.ALL_CARDS
        self.moves = candidates(view)

    def untried(self, moves: Iterable[Move]) -> list[Tried]:
        search = self._search
        search.imagine()  # only for the hands' sizes: instinct reads no card that it hasn't seen
        rated = []
        for move in moves:
            number = (MOVE_MASKS[move] & self._playable).bit_length() - 1
            rating = search.instinct.rate(search.world, search.seen[search.known.turn], number)
            rated.append(Tried(move, number, chance(rating) * _INSTINCT_DEALS))
        return rated

    def try_out(self, moves: Sequence[Tried], deals: int, depth: int) -> None:
        """Play each of `moves` in the same further deals."""
        moves = sorted(moves, key=lambda tried: tried.number)
        mask = mask_of(tried.number for tried in moves)
        for done in range(0, deals, _MOST_DEALS_AT_ONCE):
            now = min(_MOST_DEALS_AT_ONCE, deals - done)
            chances = array("i", [0]) * (now * len(moves))
            self._search.compare(mask, now, depth, chances)
            for index, tried in enumerate(moves):
                tried.results += (own := chances[index :: len(moves)])
                tried.total += sum(own)
                tried.deals += now

    def ranked(self, rollouts: int) -> list[Tried]:
        """The moves, best first. Each round of rollouts drops the worse half of them."""
        ranked = sorted(self.untried(self.moves), key=lambda tried: -tried.total)
        running = len(ranked)
        rounds = max(1, (running - 1).bit_length())
        for _ in range(rounds):
            if deals := rollouts // (rounds * running):
                self.try_out(ranked[:running], deals, _DEPTH)
                ranked[:running] = sorted(ranked[:running], key=lambda tried: -tried.total)
            running = (running + 1) // 2
        return ranked
