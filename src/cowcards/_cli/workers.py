"""The worker processes of a command's tournament, as a backend for joblib."""

import os
import re
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager, suppress
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from typing import Any

from joblib import parallel_config
from joblib.externals.loky import get_reusable_executor
from joblib.externals.loky.process_executor import TerminatedWorkerError
from joblib.parallel import AutoBatchingMixin, ParallelBackendBase

from cowcards._errors import BotError
from cowcards._text import say


@contextmanager
def in_workers(jobs: int) -> Iterator[None]:
    """Keeps bots out of this process, where one could end the command or print into its JSON."""
    lifeline, held = Pipe(duplex=False)
    executor = get_reusable_executor(
        jobs, timeout=None, initializer=_set_up, initargs=(lifeline, jobs == 1)
    )
    try:
        with parallel_config(_Backend(executor, jobs)):
            yield
        executor.shutdown()  # a worker that exits normally flushes its bot's open files
    except TerminatedWorkerError as error:
        status = re.search(r"\((-?\d+)\)", str(error))  # loky gives it only in the message
        raise BotError(say("cli-worker-died", status=status[1] if status else "?")) from None
    finally:
        executor.shutdown(kill_workers=True)
        held.close()


class _Backend(AutoBatchingMixin, ParallelBackendBase):  # type: ignore[misc]
    """Runs even a single job in a worker, where joblib's own backend would use this process."""

    supports_retrieve_callback = True

    def __init__(self, executor: Executor, jobs: int) -> None:
        super().__init__()
        self._executor, self._jobs = executor, jobs

    def effective_n_jobs(self, n_jobs: int | None) -> int:
        return max(self._jobs, 2)

    def submit(self, func: Callable[[], Any], callback: Callable[[Any], None]) -> Any:
        future = self._executor.submit(func)
        future.add_done_callback(callback)
        return future

    def retrieve_result_callback(self, future: Future[Any]) -> Any:
        return future.result()


def _set_up(lifeline: Connection, alone: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # on Ctrl-C the command kills its workers
    threading.Thread(target=_end_with_parent, args=(lifeline,), daemon=True).start()
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    if alone:
        with suppress(OSError):
            sys.stdin = os.fdopen(0, closefd=False)  # for a bot's breakpoint()


def _end_with_parent(lifeline: Connection) -> None:
    """Exits when the pipe to the parent closes, as a killed parent can't stop its workers."""
    with suppress(EOFError, OSError):
        lifeline.recv()
    os._exit(1)
