"""Goes over a finished game: how the chances swung, and which decisions mattered."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from itertools import islice
from math import fsum, inf
from numbers import Real
from typing import Any

from cowcards._fields import quoted
from cowcards._text import say
from cowcards.cowbell._cards import COWBELL
from cowcards.cowbell._coach.choices import Choice, Decision, Moment
from cowcards.cowbell._coach.graph import open_chances
from cowcards.cowbell._coach.rivals import Rivals, levels_by_seat
from cowcards.cowbell._game import Game
from cowcards.cowbell._replay import steps

_MOST_A_SEAT = 3
_LEAST_STAKE = 0.01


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
    """By seat, the share kept of the chance that its choices put at stake. None if none did."""
    moments: tuple[Moment, ...] = ()
    """Up to three for each seat, in order: its `decisions`, made up with its best moves."""

    def to_dict(self) -> dict[str, Any]:
        return {
            "chances": [[round(chance, 3) for chance in step] for step in self.chances],
            "bell": list(self.bell),
            "decisions": [
                asdict(each) | {"move": str(each.move), "better": str(each.better)}
                for each in self.decisions
            ],
            "accuracy": [share and round(share, 3) for share in self.accuracy],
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
) -> Review:
    """Review a finished game. `effort` scales the search; `on_progress` hears the share done.

    `rivals` is one of `BOTS`, or one for each seat. None stands for a person, as in `evaluate`.
    """
    if not game.over:
        raise ValueError(say("reason-review-early"))
    if not (isinstance(effort, Real) and 0 <= effort < inf):
        raise ValueError(say("reason-effort", found=quoted(effort)))
    moves, levels, effort = game.moves, levels_by_seat(rivals, game.players), float(effort)
    chances, bell = [], []
    by_seat: list[list[Choice]] = [[] for _ in levels]
    for step, now in enumerate(steps(game)):
        on_progress(step / (len(moves) + 1))
        views = [now.view(seat) for seat in range(game.players)]
        chances.append(open_chances(views, levels, effort))
        bell.append(next((v.seat for v in views if COWBELL in v.hand), now.winner))
        if len(views[now.turn].legal) > 1:
            by_seat[now.turn].append(Choice(views[now.turn], levels, step, moves[step], effort))
    moments = sorted((each for own in by_seat for each in _moments(own)), key=lambda m: m.step)
    decisions = {choice.step: choice.decision for own in by_seat for choice in own}
    return Review(
        chances=tuple(chances),
        bell=tuple(bell),
        decisions=tuple(filter(None, (decisions[each.step] for each in moments))),
        accuracy=tuple(map(_accuracy, by_seat)),
        moments=tuple(moments),
    )


def _accuracy(choices: Sequence[Choice]) -> float | None:
    stake = fsum(choice.stake for choice in choices)
    return 1 - fsum(choice.lost for choice in choices) / stake if stake > _LEAST_STAKE else None


def _moments(choices: Sequence[Choice]) -> list[Moment]:
    def importance(choice: Choice) -> tuple[int, float]:
        if choice.decision:
            return 1 + choice.decision.mistake, choice.lost
        return 0, choice.gained

    ranked = sorted(choices, key=importance, reverse=True)
    return list(islice(filter(None, (choice.moment() for choice in ranked)), _MOST_A_SEAT))
