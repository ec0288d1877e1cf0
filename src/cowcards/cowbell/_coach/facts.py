"""Says how two moves differed, in things that were counted over the same deals."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cowcards._text import Message, message
from cowcards.cowbell._core import bot_layout as counted

_STANDARD_ERRORS = 3
_MOST_FACTS = 2
_LEAST_CARDS = 0.3
_CARDS_WEIGHT = 0.3

# Each is a count of deals, with its message, and a weight for choosing which facts to tell.
# The weight is negative where fewer is better.
_EVENTS = (
    (counted.OUT_NOW, "coach-fact-out-now", 8),
    (counted.OUT_SOON, "coach-fact-out-soon", 4),
    (counted.RIVAL_OUT, "coach-fact-rival-out", -5),
    (counted.HOLDS, "coach-fact-bell", 1.2),
    (counted.NO_DRAW, "coach-fact-no-draw", 1.2),
    (counted.NEXT_DRAWS, "coach-fact-next-draws", 1),
)
# Like `_EVENTS`, for the rest of `KEPT_CARDS`. Most share a message, and give their name's key.
_KEPT_CARDS = (
    (counted.HOLDS + 1, "coach-fact-magnet", 0.5),
    (counted.HOLDS + 2, "card-milk-it", 0.3),
    (counted.HOLDS + 3, "card-dont-have-a-cow", 0.3),
    (counted.HOLDS + 4, "card-beef-it-up", 0.5),
)
_HAND_SIZES = (
    (counted.CARDS_HELD, "coach-fact-own-cards", -1),
    (counted.RIVAL_CARDS, "coach-fact-rival-cards", 1),
)


@dataclass(frozen=True, slots=True)
class Tally:
    """Counts of what followed a move in `deals` deals. `bot_layout` lists the `counts`."""

    deals: int
    counts: Sequence[int]

    @property
    def next_turns(self) -> int:
        """The deals in which the seat had another turn."""
        return self.deals - self.counts[counted.OUT_NOW] - self.counts[counted.RIVAL_OUT]


def advantages(better: Tally, worse: Tally, settled: bool = True) -> list[Message]:
    """The most telling ways in which one move did better, beyond sampling error, if any.

    Unless both turns were `settled` to their last card, it says nothing of the cards kept.
    """
    events = (*_EVENTS, *_KEPT_CARDS) if settled else _EVENTS
    found = [*_events(events, better, worse), *_hand_sizes(better, worse)]
    return [fact for _, fact in sorted(found, key=lambda each: -each[0])[:_MOST_FACTS]]


def better_placed(ahead: int, behind: int, deals: int) -> list[Message]:
    """The fact that a move left the higher chance in `ahead` deals, and the lower in `behind`."""
    return [_counted("coach-fact-better-placed", ahead, behind, deals)] if ahead > behind else []


def _counted(key: str, own: int, other: int, deals: int) -> Message:
    scale = _scale(own, other, deals)
    count, against = (round(scale * each / deals) for each in (own, other))
    if key.startswith("card-"):
        return message(
            "coach-fact-card", card=message(key), count=count, deals=scale, against=against
        )
    return message(key, count=count, deals=scale, against=against)


def _events(
    events: Sequence[tuple[int, str, float]], better: Tally, worse: Tally
) -> Iterator[tuple[float, Message]]:
    deals = better.deals
    for index, key, weight in events:
        own, other = better.counts[index], worse.counts[index]
        if index == counted.OUT_SOON and own == better.counts[counted.OUT_NOW]:
            continue
        # The variance of a paired difference is at most the number of deals that differed.
        differing = min(own + other, 2 * deals - own - other)
        if (own - other) * weight > 0 and (own - other) ** 2 > _STANDARD_ERRORS**2 * differing:
            yield weight * (own - other) / deals, _counted(key, own, other, deals)


def _scale(own: int, other: int, deals: int) -> int:
    """The denominator to show: 10,
    unless tenths would hide the gap or turn "seldom" into "never"."""
    blurred = 10 * abs(own - other) < 2 * deals
    extreme = any(0 < 20 * min(each, deals - each) <= deals for each in (own, other))
    if not (blurred or extreme):
        return 10
    rare = any(0 < 200 * min(each, deals - each) <= deals for each in (own, other))
    return deals if rare or deals < 100 else 100


def _hand_sizes(better: Tally, worse: Tally) -> Iterator[tuple[float, Message]]:
    turns = min(better.next_turns, worse.next_turns)
    if 2 * turns < better.deals:
        return
    for index, key, sign in _HAND_SIZES:
        own, other = (each.counts[index] / each.next_turns for each in (better, worse))
        squares = sum(each.counts[index + 1] / each.next_turns for each in (better, worse))
        variance = (squares - own * own - other * other) / turns
        gap = sign * (own - other)
        if gap >= _LEAST_CARDS and gap * gap > _STANDARD_ERRORS**2 * variance:
            yield _CARDS_WEIGHT * gap, message(key, cards=round(own, 1), against=round(other, 1))
