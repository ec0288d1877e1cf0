"""Shares a tournament's games among processes, and hands their results back in order."""

import multiprocessing
import signal
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing.synchronize import Barrier

from cowcards import cowbell
from cowcards._simulation.entrants import BotError, maker_for
from cowcards._simulation.games import Batch, Tournament, play_batch
from cowcards._simulation.tally import Tally


def run(
    tournament: Tournament, jobs: int = 1, on_batch: Callable[[Batch], None] = lambda _: None
) -> Tally:
    """Play every game. Memory stays flat: only a few batches exist at a time."""
    for bot in tournament.bots:
        maker_for(bot)
    tally = Tally(len(tournament.bots))
    batches = _alone(tournament) if jobs == 1 else _shared(tournament, jobs)
    for batch, seconds in batches:
        tally.add(batch, seconds)
        on_batch(batch)
    return tally


def _shares(tournament: Tournament) -> Iterator[range]:
    size = 4
    if tournament.in_core:
        size = 20_000 if cowbell.COMPILED else 200
    numbers = range(tournament.games)
    return (numbers[start : start + size] for start in numbers[::size])


def _alone(tournament: Tournament) -> Iterator[tuple[Batch, float]]:
    for numbers in _shares(tournament):
        began = time.perf_counter()
        batch = play_batch(tournament, numbers)
        yield batch, time.perf_counter() - began


def _shared(tournament: Tournament, jobs: int) -> Iterator[tuple[Batch, float]]:
    context = multiprocessing.get_context("spawn")
    ready = context.Barrier(jobs)
    pool = ProcessPoolExecutor(jobs, context, initializer=_start_worker, initargs=(ready,))
    try:
        for started in [pool.submit(int) for _ in range(jobs)]:
            started.result()  # start-up is not play, so the clock waits for it
        began = time.perf_counter()
        shares = _shares(tournament)
        waiting: deque[Future[Batch]] = deque()
        while True:
            while len(waiting) < 3 * jobs and (numbers := next(shares, None)):
                waiting.append(pool.submit(play_batch, tournament, numbers))
            if not waiting:
                return
            batch = waiting.popleft().result()
            earlier, began = began, time.perf_counter()
            yield batch, began - earlier
    except BrokenProcessPool:
        raise BotError("A worker process died. Run with --jobs 1 to see why.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(ready: Barrier) -> None:
    # Ctrl-C ends a worker at once and quietly, even one whose bot is stuck.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    ready.wait()
