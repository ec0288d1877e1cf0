"""Each legal move's chance of winning against given rivals."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from cowcards._fields import plain_int
from cowcards.cowbell._bots.expert import Lookahead
from cowcards.cowbell._bots.levels import check_rollouts, live_rollouts
from cowcards.cowbell._coach.facts import Tally, advantages
from cowcards.cowbell._coach.rivals import Rivals, calibrated, kinds_facing, levels_by_seat
from cowcards.cowbell._moves import Move
from cowcards.cowbell._shuffle import Seed
from cowcards.cowbell._view import View, checked_to_act

MOST_OPTIONS = 3
_LEAST_DEALS = 200
_FEWEST_FACT_DEALS = 10
_MOST_FACT_DEALS = 400
_LEAST_LEAD = 0.01


@dataclass(frozen=True, slots=True)
class Option:
    """One of a few moves that the coach lists, best first, with its `chance` of winning.

    It is `worse` if the best one's lead is beyond sampling error. Only then may it have `facts`:
    sentences that say what the best move achieved more often than this one.
    """

    move: Move
    chance: float
    worse: bool = False
    facts: tuple[str, ...] = ()

    def to_dict(self) -> dict[str, object]:
        chance, facts = round(self.chance, 6), list(self.facts)
        return {"move": str(self.move), "chance": chance, "worse": self.worse, "facts": facts}


class Assessment:
    """The `chances` of the legal moves of `view`, best first, and the `search` that found them."""

    def __init__(self, view: View, rivals: Rivals, seed: Seed, rollouts: int | None) -> None:
        check_rollouts(rollouts)
        self.view = view = checked_to_act(view)
        self.levels = levels_by_seat(rivals, len(view.hand_sizes), view.turn)
        self.kinds = kinds_facing(view.turn, self.levels)
        self.rollouts = live_rollouts("expert") or 0 if rollouts is None else int(rollouts)
        self.search = Lookahead(view, Random(plain_int(seed)).getrandbits(64), self.kinds)
        best, *rest = trials = self.search.ranked(self.rollouts, _LEAST_DEALS)
        # What is left is a draw that would only hoard cards, which the coach never advises.
        hoarding = self.search.rate(set(view.legal) - {trial.move for trial in trials})
        self.uncalibrated = {best.move: best.chance} | {
            trial.move: min(max(best.chance - best.lead_over(trial), 0), best.chance)
            for trial in rest + hoarding
        }
        ranked = sorted(self.uncalibrated.items(), key=lambda item: -item[1])
        self.chances = {move: calibrated(raw, view.turn, self.kinds) for move, raw in ranked}
        self.worse = {
            trial.move
            for trial in rest
            if best.lead_over(trial) > max(best.margin_over(trial), _LEAST_LEAD)
        }
        """The moves that the best one clearly beat."""

    def options(self) -> tuple[Option, ...]:
        """The best few moves."""
        listed = list(self.chances.items())[:MOST_OPTIONS]
        return self.explained([Option(move, chance, move in self.worse) for move, chance in listed])

    def explained(self, options: Sequence[Option]) -> tuple[Option, ...]:
        """`options` with their facts, which are counted in deals that played no part in ranking."""
        best, worse = options[0].move, [each.move for each in options if each.worse]
        if not worse:
            return tuple(options)
        deals = min(max(self.rollouts // 10, _FEWEST_FACT_DEALS), _MOST_FACT_DEALS)
        counts = self.search.facts([best, *worse], deals)
        facts = {
            move: tuple(
                map(str, advantages(Tally(deals, counts[best]), Tally(deals, counts[move])))
            )
            for move in worse
        }
        return tuple(
            Option(each.move, each.chance, each.worse, facts.get(each.move, ())) for each in options
        )


def evaluate(
    view: View, rivals: Rivals = None, seed: Seed = 0, rollouts: int | None = None
) -> dict[Move, float]:
    """Each legal move's chance of winning, best first, if the seat goes on as `hint` advises.

    `rivals` is one of `BOTS`, or one for each rival in seat order. None stands for a person,
    who is taken to play like `medium`.
    """
    return Assessment(view, rivals, seed, rollouts).chances


def percent(chance: float) -> int:
    """For a sentence. An estimate is never shown as a certainty."""
    return min(max(round(100 * chance), 1), 99)
