"""Each seat's chance of winning with all hands open, for a review's graph."""

from collections.abc import Sequence

from cowcards.cowbell._bots.known import new_rollout
from cowcards.cowbell._bots.levels import KINDS
from cowcards.cowbell._core.bot_layout import CERTAIN, EXPERT
from cowcards.cowbell._core.layout import OVER
from cowcards.cowbell._core.memory import Memory
from cowcards.cowbell._core.state import State

_DEALS = 32
_FEWEST_DEALS = 4


class Graph:
    """People are taken to play as the coach advises, so that the graph agrees with their hints."""

    def __init__(self, state: State, levels: Sequence[str | None], effort: float) -> None:
        self._kinds = [KINDS.index(level or "expert") for level in levels]
        self._start, self._trial = new_rollout(state.copy()), new_rollout(state.copy())
        self._start.network.kinds = [*self._kinds, 0, 0][:4]
        self._deals = max(_FEWEST_DEALS, round(_DEALS * min(effort, 1000)))

    def chances(self, state: State, memory: Memory) -> tuple[float, ...]:
        seats = range(state.players)
        if state.phase == OVER:
            return tuple(float(seat == state.turn) for seat in seats)
        self._start.state.copy_from(state)
        self._start.begin()  # the review sees every hand, but the players don't
        self._start.memory.copy_from(memory)
        # One seed for every step keeps the line from jittering.
        chances = [
            self._trial.mean_chance(self._start, seat, 1, self._deals, 0) / CERTAIN
            for seat in seats
        ]
        # The network rates a seat as if it played like `expert`,
        # so weaker bots get the remaining chance.
        lesser = [seat for seat in seats if self._kinds[seat] != EXPERT]
        claimed = sum(chances[seat] for seat in lesser)
        if claimed and len(lesser) < len(seats):
            left = max(0, 1 - sum(chances) + claimed)
            for seat in lesser:
                chances[seat] *= left / claimed
        total = sum(chances)
        return tuple(chance / total if total else 1 / len(seats) for chance in chances)
