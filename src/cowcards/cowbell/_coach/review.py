"""Goes over a finished game: how the chances swung, and which decisions mattered."""

from collections.abc import Callable, Collection, Container, Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from math import inf
from numbers import Real
from typing import Any

from cowcards._fields import quoted
from cowcards._text import say
from cowcards.cowbell._bots.recall import Recall
from cowcards.cowbell._coach.choices import Decision, Moment
from cowcards.cowbell._coach.graph import Graph
from cowcards.cowbell._coach.rivals import Rivals, levels_by_seat
from cowcards.cowbell._coach.seats import SeatReview
from cowcards.cowbell._core.layout import BELL
from cowcards.cowbell._game import Game, history_length
from cowcards.cowbell._replay import steps
from cowcards.cowbell._view import View

_GRAPHS_SHARE = 0.25
"""The share of a review's time that goes to the graph."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Review:
    """`chances` and `bell` have an item for the deal, and one more after each move."""

    chances: tuple[tuple[float, ...], ...]
    """Each seat's chance of winning, with all hands open."""
    bell: tuple[int | None, ...]
    """The seat that held the COWBELL, or None while it was in the deck."""
    decisions: tuple[Decision, ...]
    """The costliest few for each seat, in the order that they were made."""
    accuracy: tuple[float | None, ...] = ()
    """For each seat, the share of the winning chance at stake in its choices that it kept.
    None if too little was at stake."""
    moments: tuple[Moment, ...] = ()
    """Up to three for each seat, in order: its `decisions`, topped up with its best moves."""
    weighed: tuple[tuple[float, float], ...] = ()
    """By seat, the accuracy however little was at stake, and its weight in a mean of many games."""

    def to_dict(self) -> dict[str, Any]:
        return {
            "chances": [[round(chance, 3) for chance in step] for step in self.chances],
            "bell": list(self.bell),
            "decisions": [
                asdict(each) | {"move": str(each.move), "better": str(each.better)}
                for each in self.decisions
            ],
            "accuracy": [share and round(share, 3) for share in self.accuracy],
            "weighed": [[round(share, 3), round(weight, 3)] for share, weight in self.weighed],
            "moments": [
                asdict(each)
                | {
                    "move": str(each.move),
                    "facts": list(each.facts),
                    "options": [option.to_dict() for option in each.options],
                }
                for each in self.moments
            ],
        }


def review(
    game: Game,
    *,
    effort: float = 1,
    on_progress: Callable[[float], object] = lambda share: None,
    rivals: Rivals = None,
    unjudged: Container[int] = (),
) -> Review:
    """Review a finished game. `effort` scales the search; `on_progress` gets the share done.

    `rivals` is one of `BOTS`, or one for each seat. None stands for a person, as in `evaluate`.
    `unjudged` has the indexes of any moves that were made for a seat by someone else.
    """
    if not isinstance(game, Game):
        found = type(game).__name__
        raise TypeError(say("reason-review-what", wanted="Game", found=found, path=".play.game"))
    for share, so_far in review_in_parts(game, effort, rivals, unjudged):  # noqa: B007
        on_progress(share)
    assert so_far
    return so_far


def review_in_parts(
    game: Game, effort: float, rivals: Rivals, unjudged: Container[int], first: Collection[int] = ()
) -> Iterator[tuple[float, Review | None]]:
    """Yields the share done and the review so far, after each short piece of work.

    Only the last review is complete.
    An earlier one is None, or has only the `first` seats' accuracy and moments.
    """
    if not game.over:
        raise ValueError(say("reason-review-early"))
    if not (isinstance(effort, Real) and 0 <= effort < inf):
        raise ValueError(say("reason-effort", found=quoted(effort)))
    moves, levels, effort = game.moves, levels_by_seat(rivals, game.players), float(effort)
    views: list[dict[int, View]] = [{} for _ in levels]
    positions = []
    for step, now in enumerate(steps(game)):
        positions.append((now._state.copy(), history_length(now)))
        if not now.over and step not in unjudged:
            view = views[now.turn][step] = now.view(now.turn)
            _ = view.history  # reading histories in order decodes only new events

    seats = [SeatReview(levels, effort) for _ in levels]
    so_far, judged, each_view = None, 0, (1 - _GRAPHS_SHARE) / (sum(map(len, views)) + 1)
    for count, seat in enumerate(sorted(range(game.players), key=lambda s: s not in first), 1):
        for done in seats[seat].judge(views[seat], moves):
            yield (judged + done) * each_view, so_far
        judged += len(views[seat])
        if count == len(first):
            so_far = _without_graph(seats)

    last = game.view(0)
    graph, recall = Graph(game._state, levels, effort), Recall(last, learns_habits=False)
    chances, bell = [], []
    for step, (state, events) in enumerate(positions):
        yield 1 - _GRAPHS_SHARE * (1 - step / len(positions)), so_far
        chances.append(graph.chances(state, recall.follow(last.history, events).memory))
        holders = (seat for seat, hand in enumerate(state.hands) if hand & BELL)
        bell.append(next(holders, game.winner if step == len(moves) else None))
    yield 1, replace(_without_graph(seats), chances=tuple(chances), bell=tuple(bell))


def _without_graph(seats: Sequence[SeatReview]) -> Review:
    return Review(
        chances=(),
        bell=(),
        decisions=tuple(
            sorted((d for seat in seats for d in seat.decisions), key=lambda d: d.step)
        ),
        accuracy=tuple(seat.accuracy for seat in seats),
        weighed=tuple(seat.weighed for seat in seats),
        moments=tuple(sorted((m for seat in seats for m in seat.moments), key=lambda m: m.step)),
    )
