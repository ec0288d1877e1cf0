"""Shares tournaments' games among joblib's workers, and hands their results back in order."""

import sys
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from itertools import chain
from typing import Any

from cowcards._errors import BotError
from cowcards._simulation.games import Batch, Tournament, play_batch
from cowcards._simulation.tally import Tally

# joblib keeps all unread results, so each call is limited to this many games for each worker.
_GAMES_A_CALL = 200_000

_Task = tuple[int, range]
"""A tournament's index, and the numbers of some of its games."""
_TaskRunner = Callable[[list[_Task]], Generator[Batch | BotError, None, None]]


def run(tournament: Tournament, jobs: int | None = None) -> Tally:
    """Plays the tournament, and returns only its totals."""
    tally = Tally(len(tournament.bots))
    play_all([tournament], jobs, lambda _, batch, seconds: tally.add(batch, seconds))
    return tally


def play_all(
    tournaments: Sequence[Tournament], jobs: int | None, add: Callable[[int, Batch, float], None]
) -> None:
    """Calls `add` with a tournament's index, its next batch, and the seconds since the last."""
    play, workers = _task_runner(tournaments, jobs)
    # Empty batches load every bot before play starts, and keep worker start-up out of the timing.
    empty = [(index % len(tournaments), range(0)) for index in range(len(tournaments) + workers)]
    last = 0.0
    for tasks in chain([empty], _calls(tournaments, workers * _GAMES_A_CALL)):
        batches = play(tasks)
        try:
            for (index, numbers), batch in zip(tasks, batches, strict=True):
                if isinstance(batch, BotError):
                    raise batch
                earlier, last = last, time.perf_counter()
                if numbers:
                    add(index, batch, last - earlier)
        except BaseException as error:
            batches.throw(error)  # joblib cancels the other tasks, and raises the error again


def _task_runner(tournaments: Sequence[Tournament], jobs: int | None) -> tuple[_TaskRunner, int]:
    """A function that plays tasks, and the number of its workers."""
    # Importing joblib takes longer than a small tournament.
    # If nobody has imported it, nobody has configured it.
    if jobs in (None, 1) and "joblib" not in sys.modules:
        return lambda tasks: (play_batch(tournaments[i], numbers) for i, numbers in tasks), 1
    from joblib import Parallel, delayed, effective_n_jobs

    from cowcards._simulation.shipping import PickledTournament

    shipments = list(map(PickledTournament, tournaments))

    def play(tasks: list[_Task]) -> Any:
        calls = (
            delayed(PickledTournament.play)(shipments[index], numbers) for index, numbers in tasks
        )
        return Parallel(jobs, return_as="generator")(calls)

    return play, effective_n_jobs(jobs)


def _calls(tournaments: Sequence[Tournament], games: int) -> Iterator[list[_Task]]:
    """Yields the tasks in groups of about `games` games."""
    tasks: list[_Task] = []
    planned = 0
    for index, tournament in enumerate(tournaments):
        for numbers in tournament.batches():
            if planned >= games:
                yield tasks
                tasks, planned = [], 0
            tasks.append((index, numbers))
            # A task takes memory too, however few its games.
            planned += max(len(numbers), 100)
    yield tasks
