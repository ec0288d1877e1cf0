"""Goes over a finished game: how the chances swung, and which decisions mattered."""

from array import array
from collections.abc import Callable
from dataclasses import asdict, dataclass
from math import inf, sqrt
from numbers import Real
from statistics import fmean, variance
from typing import Any

from cowcards._fields import quoted
from cowcards._text import Message, message, say
from cowcards.cowbell._bots.inference import Holding
from cowcards.cowbell._bots.search import MoveSearch, search_for
from cowcards.cowbell._cards import COWBELL, label_of, name_of
from cowcards.cowbell._core.layout import CERTAIN
from cowcards.cowbell._game import Game
from cowcards.cowbell._moves import Call, Draw, Move, Play
from cowcards.cowbell._replay import steps
from cowcards.cowbell._view import View

_ROLLOUTS = 3000
_CHECKS = 3000
_GRAPH_DEALS = 300
_FEWEST_DEALS = 8
_DEPTH = 3
# A game has dozens of decisions, so two standard errors would blame one in most games by chance.
_STANDARD_ERRORS = 3
_LEAST_MISTAKE = 0.02
_LEAST_MENTIONED = 0.015
_MOST_A_SEAT = 3


@dataclass(frozen=True, slots=True, kw_only=True)
class Decision:
    """A move that had a better one, judged on what `seat` knew after `step` moves.

    `lost` is the chance of winning that it gave away, give or take `margin`. It is always more
    than `margin`, and the move is a `mistake` if it is over two points more.
    """

    step: int
    seat: int
    move: Move
    better: Move
    lost: float
    margin: float
    mistake: bool
    text: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Review:
    """`chances` and `bell` have an item for the deal, and one more after each move."""

    chances: tuple[tuple[float, ...], ...]
    """Each seat's chance of winning, with all hands open."""
    bell: tuple[int | None, ...]
    """The seat that held the COWBELL, or None while it was in the deck."""
    decisions: tuple[Decision, ...]
    """The costliest few for each seat, in the order that they were made."""

    def to_dict(self) -> dict[str, Any]:
        return {
            "chances": [[round(chance, 3) for chance in step] for step in self.chances],
            "bell": list(self.bell),
            "decisions": [
                asdict(each) | {"move": str(each.move), "better": str(each.better)}
                for each in self.decisions
            ],
        }


def review(
    game: Game, *, effort: float = 1, on_progress: Callable[[float], object] = lambda share: None
) -> Review:
    """Review a finished game. `effort` scales the search; `on_progress` hears the share done."""
    if not game.over:
        raise ValueError(say("reason-review-early"))
    if not (isinstance(effort, Real) and 0 <= effort < inf):
        raise ValueError(say("reason-effort", found=quoted(effort)))
    moves = game.moves
    chances, bell, decisions = [], [], []
    for step, now in enumerate(steps(game)):
        on_progress(step / (len(moves) + 1))
        views = [now.view(seat) for seat in range(game.players)]
        chances.append(_chances(views, effort))
        bell.append(next((v.seat for v in views if COWBELL in v.hand), now.winner))
        if not now.over and (decision := _judge(views[now.turn], step, moves[step], effort)):
            decisions.append(decision)
    decisions.sort(key=lambda each: (not each.mistake, -each.lost))
    by_seat = ([each for each in decisions if each.seat == seat] for seat in range(game.players))
    kept = sorted((each for own in by_seat for each in own[:_MOST_A_SEAT]), key=lambda d: d.step)
    return Review(chances=tuple(chances), bell=tuple(bell), decisions=tuple(kept))


def _chances(views: list[View], effort: float) -> tuple[float, ...]:
    if views[0].winner is not None:
        return tuple(float(view.seat == view.winner) for view in views)
    search = search_for(views[0], [Holding(list(view.hand)) for view in views], seed=0)
    search.seen = [0] * 4  # the review sees every hand, but the players don't
    totals = array("i", [0] * 4)
    search.sum_chances(max(_FEWEST_DEALS, round(_GRAPH_DEALS * min(effort, 100))), _DEPTH, totals)
    return tuple(total / max(1, sum(totals)) for total in totals[: len(views)])


def _judge(view: View, step: int, move: Move, effort: float) -> Decision | None:
    if len(view.legal) == 1:
        return None
    search = MoveSearch(view, seed=step)
    better = search.ranked(round(_ROLLOUTS * effort))[0].move
    if better == move:
        return None
    # Use fresh deals, as the ones that picked the better move are biased in its favour.
    played, rival = pair = search.rate([move, better])
    search.roll_out(pair, max(_FEWEST_DEALS, round(_CHECKS * effort)), _DEPTH)
    gaps = [(b - a) / CERTAIN for a, b in zip(played.results, rival.results, strict=True)]
    lost, margin = fmean(gaps), _STANDARD_ERRORS * sqrt(variance(gaps) / len(gaps))
    return grade(view.turn, step, move, better, fmean(played.results) / CERTAIN, lost, margin)


def grade(
    seat: int, step: int, move: Move, better: Move, chance: float, lost: float, margin: float
) -> Decision | None:
    """None unless the gap is beyond its margin, both as measured and as rounded for the reader."""
    shown = round(100 * (chance + lost)) - round(100 * chance)
    if lost <= max(margin, _LEAST_MENTIONED) or shown <= round(100 * margin, 1):
        return None
    mistake = lost - margin > _LEAST_MISTAKE
    text = say(
        "coach-mistake" if mistake else "coach-doubt",
        move=_doing(move),
        better=_doing(better),
        before=f"{chance:.0%}",
        after=f"{chance + lost:.0%}",
        margin=f"{100 * margin:.1f}",
    )
    return Decision(
        step=step,
        seat=seat,
        move=move,
        better=better,
        lost=lost,
        margin=margin,
        mistake=mistake,
        text=text,
    )


def _doing(move: Move) -> Message:
    if isinstance(move, Play):
        return message("coach-playing", card=label_of(move.card))
    if isinstance(move, Call):
        return message("coach-calling", scene=name_of(move.scene))
    return message("coach-drawing" if move == Draw() else "coach-stopping")
