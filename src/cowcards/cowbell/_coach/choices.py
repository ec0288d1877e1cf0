"""Judges one choice of a finished game, from its player's view alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import groupby

from cowcards._text import Message, listed, message, say
from cowcards.cowbell._bots.inference import Holding
from cowcards.cowbell._bots.recall import Recall
from cowcards.cowbell._bots.search import Lookahead
from cowcards.cowbell._cards import label_of, name_of
from cowcards.cowbell._coach.chances import MOST_OPTIONS, Option, percent
from cowcards.cowbell._coach.checks import Check
from cowcards.cowbell._coach.rivals import assumption, kinds_facing
from cowcards.cowbell._coach.turns import search_from_start
from cowcards.cowbell._moves import Call, Draw, Move, Play
from cowcards.cowbell._view import View

_TURNS = 2
_ROLLOUTS = 250
_CHECKED_DEALS = (150, 250, 400)
"""A check adds these batches of deals one at a time, until its verdict is clear."""
# A game has dozens of decisions, so two standard errors would blame one in most games by chance.
_STANDARD_ERRORS = 3
_LEAST_MISTAKE = 0.02
LEAST_MENTIONED = 0.015


@dataclass(frozen=True, slots=True, kw_only=True)
class Decision:
    """A move for which there was a better move, judged on what `seat` knew after `step` moves.

    A combo is judged by where it ended, and `move` is where it departed from the best line. `lost`
    is the chance of winning that the move cost, give or take `margin`. `lost` is always more than
    `margin`, and the move is a `mistake` if `lost` exceeds `margin` by over two percentage points.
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
class Moment:
    """A choice that mattered, which `seat` faced after `step` moves.

    `verdict` is `mistake`, `doubt` or `best`. `options` are the best few moves, and always include
    the `move` that was made, with what the seat played next. `facts` say why the first option beat
    that move or, if that move was the best, why it beat the second option. A mistake always has
    some facts.
    """

    step: int
    seat: int
    move: Move
    verdict: str
    text: str
    facts: tuple[str, ...]
    options: tuple[Option, ...]
    assumed: str


def grade(chance: float, lead: float, margin: float) -> str | None:
    """Grades a move. None unless the lead exceeds its margin, both as measured and as rounded."""
    shown = percent(chance) - percent(chance - lead)
    if lead <= max(margin, LEAST_MENTIONED) or shown <= round(100 * margin, 1):
        return None
    return "mistake" if lead - margin > _LEAST_MISTAKE else "doubt"


def search_to_judge(
    view: View,
    levels: Sequence[str | None],
    hands: Sequence[Holding] | None = None,
    recall: Recall | None = None,
) -> Lookahead:
    search = Lookahead(view, len(view.history), kinds_facing(view.turn, levels), hands, recall)
    search.turns = _TURNS
    return search


class Choice:
    """What a seat did from the start of `search`, which is after `step` moves of the game.

    The choice is judged by the position that `moves` reach, with the first `given` of them taken as
    made. If the moves stop short of an ending, the best continuation is assumed. `lost` is the
    chance of winning that the choice cost. If it cost nothing, `gained` is its lead over the next
    best move. `stake` is twice what a random pick would lose, or `lost` if that is more.
    """

    def __init__(
        self,
        search: Lookahead,
        levels: Sequence[str | None],
        step: int,
        moves: Sequence[Move],
        effort: float,
        given: int = 0,
    ) -> None:
        self._search, self._levels, self._effort = search, levels, effort
        path = search.path(moves)
        search.race(round(_ROLLOUTS * effort), also=[search.best_ending(path[-1])])
        self._best, reached = search.best_ending(path[given]), search.best_ending(path[-1])
        chances = search.chances
        self.lost, self.gained = chances[self._best] - chances[reached], 0.0
        self.stake = max(2 * (chances[self._best] - search.blind_chance()), self.lost)
        self.decision: Decision | None = None

        on_course = [
            n for n in range(given, len(path) - 1) if search.best_ending(path[n]) == self._best
        ]
        self._missed = reached != self._best
        at, self._other = on_course[-1], reached
        if not self._missed:
            for index in on_course:
                endings = map(search.best_ending, search.ranked(path[index]).values())
                other = next((each for each in endings if each != reached), reached)
                if (gap := chances[reached] - chances[other]) > self.gained:
                    at, self._other, self.gained = index, other, gap
        self._step, self._position = step + at, path[at]
        self._made = (*moves[at : len(path) - 1], *search.best_way(path[-1]))

    def moment(self) -> Moment | None:
        """Checks the choice in fresh deals, which corrects `lost` and may give a `decision`.

        None unless the best way is clearly better than the one taken, or than the next best.
        """
        if self._other == self._best:
            return None
        check, verdict = self._check()
        if self._missed:
            self.lost = max(check.lead, 0)
            self.stake = max(self.stake, self.lost)
        if verdict is None:
            return None
        facts = check.facts()
        options, seat = self._options(check, facts), self._search.view.turn
        chance, against = percent(check.chance), percent(check.chance - check.lead)
        if self._missed:
            verdict, margin = verdict if facts else "doubt", _STANDARD_ERRORS * check.error
            text = say(
                "coach-mistake" if verdict == "mistake" else "coach-doubt",
                move=_doing(self._made),
                better=_doing((options[0].move, *options[0].then)),
                before=against,
                after=chance,
                margin=round(100 * margin, 1),
            )
            self.decision = Decision(
                step=self._step,
                seat=seat,
                move=self._made[0],
                better=options[0].move,
                lost=check.lead,
                margin=margin,
                mistake=verdict == "mistake",
                text=text,
            )
        else:
            verdict, text = "best", say("coach-well-played", chance=chance, against=against)
        return Moment(
            step=self._step,
            seat=seat,
            move=self._made[0],
            verdict=verdict,
            text=text,
            facts=facts,
            options=options,
            assumed=assumption(seat, self._levels),
        )

    def _check(self) -> tuple[Check, str | None]:
        check = Check(self._search, self._best, self._other)
        for deals in _CHECKED_DEALS:
            check.deal(round(deals * self._effort))
            verdict = grade(check.chance, check.lead, _STANDARD_ERRORS * check.error)
            settled = verdict == "mistake" or (verdict and not self._missed)
            if settled or check.lead < max(LEAST_MENTIONED, 1.5 * check.error):
                break
        return check, verdict

    def _options(self, check: Check, facts: tuple[str, ...]) -> tuple[Option, ...]:
        """Lists the options. The two moves that `check` compared use its chances, and the other
        moves keep their gap to the best."""
        search, made = self._search, self._made
        ways = {
            move: (search.best_ending(after), search.best_way(after))
            for move, after in search.ranked(self._position).items()
        }
        ways[made[0]] = self._other if self._missed else self._best, made[1:]
        best = next(iter(ways)) if self._missed else made[0]
        other = made[0] if self._missed else next(m for m in ways if ways[m][0] == self._other)
        against = check.chance - check.lead
        shift, ceiling = (
            check.chance - search.chances[self._best],
            check.chance if self._missed else against,
        )
        rest = [
            Option(move, min(max(search.chances[ending] + shift, 0), ceiling), then=then)
            for move, (ending, then) in ways.items()
            if move != other and ending != self._best
        ]
        others = [Option(other, against, True, facts, ways[other][1]), *rest[: MOST_OPTIONS - 2]]
        others.sort(key=lambda each: -each.chance)
        return Option(best, check.chance, then=ways[best][1]), *others


def judge_again(
    view: View, levels: Sequence[str | None], step: int, moves: Sequence[Move], effort: float
) -> Moment | None:
    """What a review would make of `moves` from `view`, which is after `step` moves of the game."""
    search, made = search_from_start(view, lambda start: search_to_judge(start, levels))
    return Choice(search, levels, step - len(made), (*made, *moves), effort, len(made)).moment()


def _doing(moves: Sequence[Move]) -> Message:
    parts = []
    for plays, run in groupby(moves, key=lambda move: isinstance(move, Play)):
        group = list(run)
        if plays:
            cards = [label_of(move.card) for move in group if isinstance(move, Play)]
            parts.append(message("coach-playing", card=listed(cards)))
        else:
            parts += map(_other_move, group)
    return reduce(lambda first, last: message("coach-then", first=first, last=last), parts)


def _other_move(move: Move) -> Message:
    if isinstance(move, Call):
        return message("coach-calling", scene=name_of(move.scene))
    return message("coach-drawing" if move == Draw() else "coach-stopping")
