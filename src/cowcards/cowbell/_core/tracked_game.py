"""A rollout's game. It tracks the cards that each seat has seen, so that none acts on more."""

import cython

from cowcards.cowbell._core.layout import ALL_CARDS, BELL

if not cython.compiled:
    from cowcards.cowbell._core.bits import bit
    from cowcards.cowbell._core.state import State


class TrackedGame:
    """`seen[seat]` is the cards, in any hand, whose place the seat knows."""

    def __init__(self, state: "State") -> None:
        self.state = state
        self.seen = [0] * 4

    def begin(self) -> None:
        """Forget everything but one's own hand and what is public."""
        for seat in range(4):
            self.seen[seat] = self.state.hands[seat] | BELL * self.state.bell_shown

    def play(self, move: int) -> None:
        buried = self.state.buried
        self.state.play(move)
        shown = BELL * self.state.bell_shown
        if buried & ~self.state.buried and self.state.players == 2:
            shown = ALL_CARDS & ~buried  # the old deck is used up, so the rest is in the other hand
        for seat in range(self.state.players):
            followed = self.seen[seat] | self.state.hands[seat] | shown
            self.seen[seat] = followed & ~bit(self.state.top) & ~self.state.buried
