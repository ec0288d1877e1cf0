"""Each legal move's chance of winning against given rivals."""

from dataclasses import dataclass
from random import Random

from cowcards._fields import plain_int
from cowcards.cowbell._bots.levels import check_rollouts, live_rollouts
from cowcards.cowbell._bots.search import Lookahead
from cowcards.cowbell._coach.checks import Check
from cowcards.cowbell._coach.rivals import Rivals, kinds_facing, levels_by_seat
from cowcards.cowbell._coach.turns import search_from_start
from cowcards.cowbell._moves import Move
from cowcards.cowbell._shuffle import Seed
from cowcards.cowbell._view import View, checked_to_act

MOST_OPTIONS = 3
_LEAST_DEALS = 200
_MOST_CHECKED_DEALS = 400
_LEAST_LEAD = 0.01


@dataclass(frozen=True, slots=True)
class Option:
    """One of a few moves that the coach lists, best first, with its `chance` of winning.

    That chance is for going on with the moves in `then`, which end the turn or show a new card. The
    move is `worse` if the best move's lead is beyond sampling error. Only then may it have `facts`:
    sentences that say what the best move achieved more often than this one.
    """

    move: Move
    chance: float
    worse: bool = False
    facts: tuple[str, ...] = ()
    then: tuple[Move, ...] = ()

    def to_dict(self) -> dict[str, object]:
        return {
            "move": str(self.move),
            "chance": round(self.chance, 6),
            "worse": self.worse,
            "facts": list(self.facts),
            "then": list(map(str, self.then)),
        }


class Assessment:
    """The `chances` of the legal moves of `view`, best first."""

    def __init__(self, view: View, rivals: Rivals, seed: Seed, rollouts: int | None) -> None:
        check_rollouts(rollouts)
        self.view = view = checked_to_act(view)
        self.levels = levels_by_seat(rivals, len(view.hand_sizes), view.turn)
        self._rollouts = live_rollouts("expert") or 0 if rollouts is None else int(rollouts)
        kinds, number = (
            kinds_facing(view.turn, self.levels),
            Random(plain_int(seed)).getrandbits(64),
        )
        search, made = search_from_start(view, lambda start: Lookahead(start, number, kinds))
        search.race(self._rollouts, _LEAST_DEALS)
        self._search, self._after = search, search.ranked(search.path(made)[-1])
        self.chances = {
            move: search.chances[search.best_ending(after)] for move, after in self._after.items()
        }

    def options(self) -> tuple[Option, ...]:
        """The best few moves."""
        search, deals = self._search, min(self._rollouts // 10, _MOST_CHECKED_DEALS)
        best = next(iter(self._after))
        options = []
        for move, after in list(self._after.items())[:MOST_OPTIONS]:
            chance, then = self.chances[move], search.best_way(after)
            worse = False
            facts: tuple[str, ...] = ()
            if self.chances[best] - chance > _LEAST_LEAD:
                check = Check(
                    search, search.best_ending(self._after[best]), search.best_ending(after)
                )
                check.deal(deals)
                worse = check.lead > 2 * check.error
                facts = check.facts() if worse else ()
            options.append(Option(move, chance, worse, facts, then))
        return tuple(options)


def evaluate(
    view: View, rivals: Rivals = None, seed: Seed = 0, rollouts: int | None = None
) -> dict[Move, float]:
    """Each legal move's chance of winning, best first, if the seat goes on as `hint` advises.

    `rivals` is one of `BOTS`, or one for each rival in seat order. None stands for a person,
    who is taken to play like `medium`.
    """
    return Assessment(view, rivals, seed, rollouts).chances


def percent(chance: float) -> int:
    """Returns a percentage from 1 to 99, as an estimate must never look like a certainty."""
    return min(max(round(100 * chance), 1), 99)
