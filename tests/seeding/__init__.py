"""Makes every deal, id and date in the tests follow from `COWCARDS_TEST_SEED`.

The product has no setting for this. `install` replaces Python's sources of randomness, in pytest's
process and, through `startup/sitecustomize.py`, in each Python process that a test starts.
`browser.js` does the same in a page, a worker and Vitest.
"""

import hashlib
import os
import random
import sys
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path

SEED = os.environ.get("COWCARDS_TEST_SEED") or "0"
HERE = Path(__file__).parent
# These two variables carry pytest's choices to the processes that it starts.
_FOLDER, _CLOCK_SHIFT = "COWCARDS_TEST_SEED_FOLDER", "COWCARDS_TEST_CLOCK_SHIFT"
# 15 January 2027, 13:00 UTC. The next midnight is hours away in each zone that tests use.
_FIRST_START = 1_800_018_000
_SEEDED_PACKAGES = {"cowcards", "tests", "gymnasium"}


class Streams:
    """Random bytes that depend on the seed, the test, the process and the module that asks.

    So a test draws the same whatever ran before it, even from a server that outlives it, and code
    that takes one more token doesn't change a deal.
    """

    def __init__(self, folder):
        self._folder, self._lock = folder, threading.Lock()
        self._test, self._process, self._streams = None, None, {}

    def draw(self, module, size):
        with self._lock:
            test = (self._folder / "test").read_text()
            if test != self._test:
                self._test, self._process, self._streams = test, self._claim_number(test), {}
            if module not in self._streams:
                self._streams[module] = random.Random(f"{SEED} {test} {self._process} {module}")
            return self._streams[module].randbytes(size)

    def _claim_number(self, test):
        """Numbers a test's processes, so that a second or restarted server repeats no id."""
        number = 0
        while True:
            with suppress(FileExistsError):
                (self._folder / f"{test}-{number}").touch(exist_ok=False)
                return number
            number += 1


def install():
    """Seeds `os.urandom`, `secrets` and `Random()`. Other libraries keep real randomness."""
    streams, plain_seed = Streams(Path(os.environ[_FOLDER])), random.Random.seed
    plain_urandom = os.urandom

    def urandom(size):
        frame = sys._getframe(1)
        while (module := frame.f_globals.get("__name__", "")) in ("random", "secrets", __name__):
            frame = frame.f_back
        seeded = module.partition(".")[0] in _SEEDED_PACKAGES
        return streams.draw(module, size) if seeded else plain_urandom(size)

    def seed(self, a=None, version=2):
        plain_seed(self, urandom(32) if a is None else a, version)

    os.urandom = random._urandom = urandom
    random.Random.seed = seed


def begin_run(folder):
    """Seeds this process and those that it will start. They share `folder`."""
    start = _FIRST_START + 86_400 * random.Random(SEED).randrange(365)
    paths = [str(HERE / "startup"), os.environ.get("PYTHONPATH")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    os.environ["PYTHONHASHSEED"] = str(random.Random(SEED).getrandbits(32))
    os.environ[_FOLDER], os.environ[_CLOCK_SHIFT] = folder, str(round(start - time.time()))
    begin_test("collection")
    install()


def begin_test(name):
    """Starts new streams in every process."""
    _publish(hashlib.sha256(name.encode()).hexdigest()[:16])
    random.seed(f"{SEED} {name}")


@contextmanager
def outside_any_test():
    """For what a shared fixture draws, which must not depend on the test that needs it first."""
    test = Path(os.environ[_FOLDER], "test").read_text()
    _publish("shared")
    yield
    _publish(test)


def _publish(test):
    draft = Path(os.environ[_FOLDER], "next")
    draft.write_text(test)
    draft.replace(draft.with_name("test"))


def clock_shift():
    """Seconds to add to the real time. A run starts at 13:00 UTC, on a day that the seed picks."""
    return int(os.environ.get(_CLOCK_SHIFT, 0))


def set_clock(monkeypatch, now):
    """Sets the time for the servers and the tabs that this test starts from here on."""
    monkeypatch.setenv(_CLOCK_SHIFT, str(round(now - time.time())))


def install_clock(page):
    """Lets a test move a page's clock, which starts at the run's time."""
    page.clock.install(time=time.time() + clock_shift())


def browser_script(name):
    """JavaScript that seeds a page or a worker. Each needs a `name` of its own."""
    source = (HERE / "browser.js").read_text()
    return f"{{ {source}\nseedBrowser({f'{SEED} {name}'!a}, {clock_shift() * 1000}); }}"
