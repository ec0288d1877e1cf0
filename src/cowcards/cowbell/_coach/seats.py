"""Goes over one seat's choices in a finished game."""

from collections.abc import Iterator, Mapping, Sequence
from heapq import nlargest
from math import fsum, sqrt

from cowcards.cowbell._bots.inference import Deduction
from cowcards.cowbell._bots.recall import Recall
from cowcards.cowbell._coach.choices import (
    LEAST_MENTIONED,
    Choice,
    Decision,
    Moment,
    search_to_judge,
)
from cowcards.cowbell._moves import Draw, Move
from cowcards.cowbell._view import View

MOST_MOMENTS = 3
_MOST_SUSPECTS = 5
_LEAST_PRAISED = 0.03
_LEAST_STAKE = 0.3
_FEWEST_CHOICES = 6


class SeatReview:
    """One seat's review. `judge` fills in its `moments`, `decisions` and `accuracy`."""

    def __init__(self, levels: Sequence[str | None], effort: float) -> None:
        self._levels, self._effort = levels, effort
        self.moments: list[Moment] = []
        self.decisions: list[Decision] = []
        self.accuracy: float | None = None
        self.weighed = 0.0, 0.0

    def judge(self, views: Mapping[int, View], moves: Sequence[Move]) -> Iterator[int]:
        """`views` are the seat's, before each move to judge. Yields how many of them are done."""
        scores: dict[int, tuple[float, float]] = {}
        # A search takes much memory, so only the choices that may become moments are kept.
        suspects: list[tuple[int, Choice]] = []
        praised: list[Choice] = []
        for done, step, choice in self._choices(views, moves):
            scores[step] = choice.stake, choice.lost
            if choice.lost > LEAST_MENTIONED:
                suspects = nlargest(
                    _MOST_SUSPECTS, [*suspects, (step, choice)], lambda s: s[1].lost
                )
            elif choice.gained > _LEAST_PRAISED:
                praised = nlargest(MOST_MOMENTS, [*praised, choice], lambda each: each.gained)
            yield done

        blamed: list[tuple[Decision, Moment]] = []
        for step, choice in suspects:
            if sum(decision.mistake for decision, _ in blamed) == MOST_MOMENTS:
                break
            if (moment := choice.moment()) and choice.decision:
                blamed.append((choice.decision, moment))
            scores[step] = choice.stake, choice.lost
            yield len(views)
        for decision, moment in nlargest(MOST_MOMENTS, blamed, lambda b: (b[0].mistake, b[0].lost)):
            self.decisions.append(decision)
            self.moments.append(moment)
        for choice in praised:
            if len(self.moments) < MOST_MOMENTS and (moment := choice.moment()):
                self.moments.append(moment)
            yield len(views)
        self.accuracy = accuracy_of(list(scores.values()))
        self.weighed = weigh(list(scores.values()))

    def _choices(
        self, views: Mapping[int, View], moves: Sequence[Move]
    ) -> Iterator[tuple[int, int, Choice]]:
        if not views:
            return
        first, judged_until = next(iter(views.values())), 0
        deduction, recall = Deduction(first), Recall(first, learns_habits=False)
        for done, (step, view) in enumerate(views.items(), 1):
            until = step + 1
            while until in views:
                until += 1
            # A forced move may begin a combo, but not if it is a draw or the seat's last.
            forced = len(view.legal) == 1 and (until == step + 1 or moves[step] == Draw())
            if step < judged_until or forced:
                continue
            hands = deduction.follow(view.history).hands
            search = search_to_judge(view, self._levels, hands, recall.follow(view.history))
            made = moves[step:until]
            path = search.path(made)
            if len(path) <= len(made) and search.moves_from(path[-1]):
                continue  # a huge hand's search left this way out, so try from the next move
            judged_until = step + len(path) - 1
            if search.has_choice:
                yield done, step, Choice(search, self._levels, step, made, self._effort)


def accuracy_of(scores: Sequence[tuple[float, float]]) -> float | None:
    """Computes accuracy from each choice's stake and loss. None if too few choices mattered."""
    total, (share, weight) = fsum(stake for stake, _ in scores if stake > 0), weigh(scores)
    return None if total < _LEAST_STAKE or weight**2 < _FEWEST_CHOICES * total else share


def weigh(scores: Sequence[tuple[float, float]]) -> tuple[float, float]:
    """Returns the share of the stakes that was kept, however few they were, and their weight."""
    scores = [(stake, lost) for stake, lost in scores if stake > 0]
    # Weighting by the square root of each stake keeps one choice from deciding the figure.
    weight = fsum(sqrt(stake) for stake, _ in scores)
    return weight and 1 - fsum(lost / sqrt(stake) for stake, lost in scores) / weight, weight
