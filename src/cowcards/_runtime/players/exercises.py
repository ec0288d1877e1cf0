"""A player's mistakes as exercises: which are due, and whether a move solves one."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from cowcards._errors import DataError, IllegalMoveError, MalformedMoveError
from cowcards._runtime import names
from cowcards._runtime.games import GAMES
from cowcards._runtime.players import journal, reviews
from cowcards._runtime.refusals import InvalidError
from cowcards._runtime.replays import Replays
from cowcards._runtime.tables import practice
from cowcards._runtime.wire.facts import AnyFact, ExerciseFact, MistakeFact, MovesFact
from cowcards._runtime.wire.progress import Exercise, ExerciseVerdict
from cowcards._text import say

WAITS = (600, 86_400)
"""The seconds until a missed exercise returns, and until it returns again once solved."""


class Standing(NamedTuple):
    mistake: MistakeFact
    rounds: int
    due: float | None
    """When the exercise is next due. None once it has been learnt."""


def standing(mistake: MistakeFact, answers: Sequence[ExerciseFact]) -> Standing:
    """Computes an exercise's state. If two devices answered the same round, a miss wins."""
    if not answers:
        return Standing(mistake, 0, 0)
    last = max(answers, key=lambda each: (each.round, each.how == "missed"))
    missed = [each.round for each in answers if each.how == "missed"]
    solved_since = last.round - max(missed) if missed else len(WAITS)
    due = (last.at or 0) + WAITS[solved_since] if solved_since < len(WAITS) else None
    return Standing(mistake, last.round + 1, due)


def schedule(facts: Sequence[AnyFact], now: float) -> tuple[list[Standing], int]:
    """Returns the due exercises, missed first and then worst first, and how many come later."""
    answers = defaultdict(list)
    for answer in journal.of_kind(ExerciseFact, facts):
        answers[answer.result, answer.step].append(answer)
    # A habit, such as a weak first guess, repeats one position, so only the earliest is kept.
    latest_first = sorted(journal.of_kind(MistakeFact, facts), key=lambda m: (-(m.at or 0), m.id))
    distinct = {(each.played, each.better, each.cost): each for each in latest_first}
    mistakes = sorted(distinct.values(), key=lambda each: (-each.cost, each.id))
    due: list[tuple[bool, int, int, Standing]] = []
    later, places = 0, Counter[str]()
    for mistake in mistakes:
        each = standing(mistake, answers[mistake.result, mistake.step])
        if each.due is not None and each.due > now:
            later += 1
        elif each.due is not None:
            # The two games' costs can't be compared, so each mistake is ranked within its own game.
            places[mistake.game] += 1
            due.append((not each.rounds, places[mistake.game], len(due), each))
    return [each for *_, each in sorted(due)], later


class Position:
    """The moment of a mistake. Raises `DataError` or `InvalidError` if the facts don't fit."""

    def __init__(self, mistake: MistakeFact, moves: MovesFact, own_name: str | None) -> None:
        self._mistake, self._record = mistake, reviews.record_in(moves, own_name)
        self._game = GAMES[self._record.game]
        Replays("", self._record).index(1, moves.seat)
        self._start = practice.start(self._record, 0, mistake.step)
        steps = self._game.steps(self._record, 0, moves.seat)
        self._view = next(islice(steps, mistake.step, None)).view
        if not self._view.legal or not self._game.outline(self._record)[1][0].over:
            raise DataError("", say("account-fact-malformed"))
        self._better = self._legal(mistake.better)

    def exercise(self, rounds: int) -> Exercise:
        record = self._record
        return {
            "result": self._mistake.result,
            "step": self._mistake.step,
            "round": rounds,
            "game": self._game.name,
            "names": list(map(names.shown, record.players)),
            "bots": list(record.bots) or [None] * len(record.players),
            "view": self._view.to_dict(),
        }

    def judge(self, tried: str) -> ExerciseVerdict:
        """Judges a move. The review's two moves aren't searched again, so all devices agree."""
        move = self._legal(tried)
        if move == self._better:
            return {"solved": True, "text": say("runtime-exercise-best"), "better": None}
        if move == self._mistake.played:
            return {"solved": False, "text": say("runtime-exercise-same"), "better": None}
        judgement = self._game.judge(self._record, 0, self._mistake.step, move)
        if self._game.is_good_enough(judgement):
            return {"solved": True, "text": say("runtime-exercise-good"), "better": None}
        return {"solved": False, "text": judgement.text, "better": None}

    def answer(self, effort: float) -> ExerciseVerdict:
        levels = self._record.bots or [None] * len(self._record.players)
        hint = self._game.hint(self._view, levels, effort)
        text = hint.reason if hint.move == self._better else say("runtime-exercise-shown")
        return {"solved": False, "text": text, "better": self._better}

    def _legal(self, move: str) -> str:
        """The move in its usual notation."""
        at = self._start
        try:
            return self._game.begin(at.setup, at.players, at.rules).move(move, None)[0]
        except (IllegalMoveError, MalformedMoveError) as error:
            raise InvalidError(str(error)) from None
