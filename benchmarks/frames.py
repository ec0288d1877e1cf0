"""The page's own thread in Chromium, at a phone's size: its time for a move, stalls and taps.

uv run python -m benchmarks.frames [CHECKOUT]

CHECKOUT is another copy of the project, with its `.venv`, to measure in the same run. The time for
a move is the thread's CPU time. Stalls and taps go by the wall clock, with the thread slowed four
times, so run it on a quiet machine.
"""

import json
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple
from urllib.request import Request

from playwright.sync_api import Browser, CDPSession, Page, sync_playwright

from benchmarks.browser import CHROMIUM
from benchmarks.servers import ServerProcess, direct
from cowcards import cowbell, records

SEEDS = (3, 4)
SLOWDOWN = 4
TURNS = 6
TAPS = 30
PAUSE_MS = 400
SETTLING_MS = 3000  # for the deal, and for what a page does once on loading
STALL_MS = 100
# With no graphics card, Chromium would otherwise emulate one, which is slower still.
FLAGS = ["--disable-gpu"]
PARTS = {"script": "ScriptDuration", "style": "RecalcStyleDuration", "layout": "LayoutDuration"}

# The first of these that is on the screen is pressed next.
YOUR_TURN = ".cb[data-settled]:has(.cb-prompt.yours, .cb-confirm)"
COWBELL_MOVES = [
    f"{YOUR_TURN} {control}"
    for control in (".cb-picker [data-playable]", "[data-playable]", ".cb-main:not(.cb-skip)")
]
PLAY = """async ([controls, turns]) => {
  const pause = (ms) => new Promise((done) => setTimeout(done, ms));
  const next = () => controls.map((each) => document.querySelector(each)).find(Boolean);
  for (; !document.querySelector("dialog"); await pause(250)) {
    if (next() && turns-- === 0) return;
    next()?.click();
  }
}"""
# Cards in a hand overlap, so a tap goes to a control's top left.
WHERE_TO_TAP = """(controls) => {
  const control = controls.map((each) => document.querySelector(each)).find(Boolean);
  if (!control || control.closest("dialog") !== document.querySelector("dialog")) return null;
  const { x, y, width, height } = control.getBoundingClientRect();
  return [x + width * 0.25, y + height * 0.3];
}"""
# It asks for every frame, so that any gap between two is a stall and never a rest.
WATCH = """(stall) => {
  window.seen = { frames: [], taps: 0, late: new Set() };
  addEventListener("pointerup", () => seen.taps++, true);
  new PerformanceObserver((list) => {
    for (const { interactionId, duration } of list.getEntries())
      if (interactionId && duration > stall) seen.late.add(interactionId);
  }).observe({ type: "event", durationThreshold: 16 });
  requestAnimationFrame(function frame() {
    seen.frames.push(performance.now());
    requestAnimationFrame(frame);
  });
}"""


def post(server: ServerProcess, path: str, body: object) -> Any:
    headers = {"Content-Type": "application/json"}
    request = Request(f"{server.local_url}/api{path}", json.dumps(body).encode(), headers)
    with direct.open(request) as answer:
        return json.load(answer)


def cowbell_table(server: ServerProcess, seed: int) -> Any:
    """One seeded deal, against three bots."""
    series = cowbell.Series.from_game(cowbell.Game(4, seed))
    replay = post(server, "/replays", records.Record(series, list("ABCD")).to_dict())
    start = {"step": 0, "seat": 0, "name": "Ada", "level": "greedy", "pace": "fast"}
    return post(server, f"/replays/{replay['id']}/tables", start)


def chickens_table(server: ServerProcess, seed: int) -> Any:
    """Against a bot, whose row no `seed` chooses."""
    made = post(server, "/tables", {"game": "chickens", "seats": ["human", "easy"], "first": 0})
    return {**made, **post(server, f"/tables/{made['id']}/seats", {"name": "Ada"})}


class Scene(NamedTuple):
    table: Callable[[ServerProcess, int], Any]
    controls: list[str]
    junior: bool = False


# While the bots play, the taps sort the hand or are refused by it.
COWBELL = Scene(cowbell_table, [*COWBELL_MOVES, ".cb-sort", "[data-card]"])
# The taps lay the same row each time, and confirm that they mean to.
CHICKENS = Scene(
    chickens_table,
    [".cc-keys dialog .stack > :last-child", ".cc-send:not([aria-disabled])", ".cc-key"],
)
SCENES = {
    "COWBELL": COWBELL,
    "COWBELL, junior": COWBELL._replace(junior=True),
    "Cows & Chickens": CHICKENS,
}


@contextmanager
def seated(
    browser: Browser, server: ServerProcess, scene: Scene, seed: int
) -> Iterator[tuple[Page, CDPSession]]:
    table = scene.table(server, seed)
    held = {table["id"]: {"tokens": [table["token"]], "added": 0}}
    with browser.new_page(viewport={"width": 390, "height": 844}, has_touch=True) as page:
        for name, data in {"tables": held, "junior": {"on": scene.junior}}.items():
            item = json.dumps(json.dumps({"version": 1, "data": data}))
            page.add_init_script(f"localStorage.setItem('cowcards.{name}', {item})")
        page.goto(f"{server.local_url}/t/{table['id']}")
        page.wait_for_selector(f"{YOUR_TURN}, .cc-draft")
        page.wait_for_timeout(SETTLING_MS)
        yield page, page.context.new_cdp_session(page)


def moves_made(server: ServerProcess, page: Page) -> int:
    with direct.open(f"{server.local_url}/api/tables/{page.url.rpartition('/')[2]}") as answer:
        history = json.load(answer)["view"]["history"]
    chosen = ("played", "drew", "called", "stopped")
    return sum(event["type"] in chosen and not event.get("drawn") for event in history)


def thread_time(browser: Browser, server: ServerProcess, seed: int) -> Counter[str]:
    """The milliseconds that some turns of COWBELL take, and the number of moves in them."""
    with seated(browser, server, COWBELL, seed) as (page, session):
        moves = moves_made(server, page)
        session.send("Performance.enable", {"timeDomain": "threadTicks"})
        before = session.send("Performance.getMetrics")["metrics"]
        page.evaluate(PLAY, [COWBELL_MOVES, TURNS])
        after = session.send("Performance.getMetrics")["metrics"]
        spent = {
            old["name"]: round(1000 * (new["value"] - old["value"]))
            for old, new in zip(before, after, strict=True)
        }
        return Counter({**spent, "moves": moves_made(server, page) - moves})


def tapping(browser: Browser, scene: Scene, server: ServerProcess, seed: int) -> Counter[str]:
    with seated(browser, server, scene, seed) as (page, session):
        session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        page.evaluate(WATCH, STALL_MS)
        for _ in range(TAPS):
            if point := page.evaluate(WHERE_TO_TAP, scene.controls):
                page.touchscreen.tap(*point)
            page.wait_for_timeout(PAUSE_MS)
        frames, taps, late = page.evaluate("[seen.frames, seen.taps, seen.late.size]")
    gaps = [round(later - earlier) for earlier, later in pairwise(frames)]
    stalls = [gap for gap in gaps if gap > STALL_MS]
    return Counter(
        taps=taps, late=late, frames=len(gaps), ms=sum(gaps), stalls=len(stalls), lost=sum(stalls)
    )


def describe_time(total: Counter[str]) -> str:
    moves = total["moves"]
    parts = ", ".join(f"{part} {total[name] / moves:.1f}" for part, name in PARTS.items())
    return f"{total['ThreadTime'] / moves:.1f} ms a move ({parts}), over {moves} moves"


def describe_taps(total: Counter[str]) -> str:
    return (
        f"{1 - total['late'] / total['taps']:.0%} of {total['taps']} taps answered within "
        f"{STALL_MS} ms, {1000 * total['frames'] / total['ms']:.0f} frames a second, "
        f"{total['stalls']} longer stalls taking {total['lost'] / total['ms']:.0%} of the time"
    )


def compare(
    title: str,
    servers: dict[str, ServerProcess],
    measure: Callable[[ServerProcess, int], Counter[str]],
    describe: Callable[[Counter[str]], str],
) -> None:
    """The servers take turns, so that a change in the machine's load falls on both."""
    totals = {name: Counter[str]() for name in servers}
    for seed in SEEDS:
        for name, server in servers.items():
            totals[name].update(measure(server, seed))
    print(title)
    for name, total in totals.items():
        print(f"  {name}: {describe(total)}", flush=True)


def main() -> None:
    interpreters = {"this checkout": sys.executable}
    interpreters |= {path: str(Path(path, ".venv/bin/python")) for path in sys.argv[1:]}
    with ExitStack() as stack:
        servers = {}
        for name, interpreter in interpreters.items():
            server = ServerProcess(Path(stack.enter_context(tempfile.TemporaryDirectory())))
            server.interpreter = interpreter
            servers[name] = stack.enter_context(server)
        chromium = stack.enter_context(sync_playwright()).chromium
        browser = stack.enter_context(chromium.launch(executable_path=CHROMIUM, args=FLAGS))
        compare("COWBELL for four", servers, partial(thread_time, browser), describe_time)
        for name, scene in SCENES.items():
            title = f"{name}, slowed {SLOWDOWN} times"
            compare(title, servers, partial(tapping, browser, scene), describe_taps)


if __name__ == "__main__":
    main()
