"""A first download, a cold start offline in Chromium, and `expert`'s time there and natively.

uv run python -m benchmarks.browser [BASELINE]

BASELINE is a folder that another release's `cowcards site` wrote.
"""

import gzip
import inspect
import shutil
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import product
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import Playwright, sync_playwright

from benchmarks.engine_site import engine_site
from benchmarks.file_host import FileHost
from cowcards import _engine
from cowcards._hosts.server.page.static_site import write_site

STARTS = 7
STAY_MS = 3000  # a player stays at least this long, in which Chromium stores its compiled code
GAMES = 10
CHROMIUM = shutil.which("chromium-headless-shell") or shutil.which("chromium")
SECONDS = "performance.now() / 1000"
WITH_LONGEST_FRAME = """async (code) => {
  await python("0");
  let last, longest = 0;
  requestAnimationFrame(function frame(now) {
    [longest, last] = [Math.max(longest, now - (last ?? now)), now];
    requestAnimationFrame(frame);
  });
  return [await python(code), longest];
}"""


def milliseconds_a_choice(players: int, games: int) -> float:
    """Its source also runs in the browser, so it does its own importing."""
    from time import perf_counter

    from cowcards import cowbell

    seconds, choices = 0.0, 0
    for seed in range(games):
        game = cowbell.Game(players, seed)
        expert, rival = cowbell.bot("expert", seed), cowbell.bot("random", seed)
        while not game.over:
            view, began = game.view(game.turn), perf_counter()
            game.play((rival if game.turn else expert).choose(view))
            if view.seat == 0 and len(view.legal) > 1:
                seconds, choices = seconds + perf_counter() - began, choices + 1
    return 1000 * seconds / choices


def megabytes(site: Path, paths: list[str]) -> str:
    files = [(site / (path.lstrip("/") or "index.html")).read_bytes() for path in set(paths)]
    whole = sum(map(len, files)) / 1e6
    gzipped = sum(min(len(data), len(gzip.compress(data, 6))) for data in files) / 1e6
    return f"{gzipped:.2f} MB, or {whole:.2f} MB from a host that compresses nothing"


def browser_cpu_seconds() -> float:
    processes = psutil.Process().children(recursive=True)
    return sum(sum(each.cpu_times()[:2]) for each in processes if "chrom" in each.name())


def cold_starts(playwright: Playwright, sites: dict[str, Path], work: Path) -> Iterator[str]:
    """Each start is a new browser process, and the site's host has gone. The sites take turns."""
    launch = partial(playwright.chromium.launch_persistent_context, executable_path=CHROMIUM)
    urls = {}
    for name, site in sites.items():
        with FileHost(site) as host, launch(work / name) as context:
            context.new_page().goto(host.url)
            context.pages[-1].wait_for_selector("html[data-offline=ready]")
        urls[name] = host.url
        yield f"{name}, first download: {megabytes(site, host.asked)}"
    times = defaultdict(list)
    for _, (name, url) in product(range(STARTS), urls.items()):
        with launch(work / name, offline=True) as context:
            page, before = context.new_page(), browser_cpu_seconds()
            page.goto(url)
            (play := page.get_by_role("button", name="Play COWBELL")).wait_for()
            times[name, "home page"].append(page.evaluate(SECONDS))
            play.press("Enter")
            page.wait_for_selector("[data-hand] [data-card]")
            times[name, "first card"].append(page.evaluate(SECONDS))
            times[name, "first card's CPU"].append(browser_cpu_seconds() - before)
            page.wait_for_timeout(STAY_MS)
    for (name, what), each in times.items():
        yield f"{name}, offline {what}: median {median(each):.2f} s, slowest {max(each):.2f} s"


def main(baseline: str | None = None) -> None:
    engine = _engine.build()
    with engine_site(engine) as url, sync_playwright() as playwright:
        with tempfile.TemporaryDirectory() as work:
            write_site(site := Path(work, "site"), engine, None)
            sites = {"This site": site} | ({"Baseline": Path(baseline)} if baseline else {})
            print(*cold_starts(playwright, sites, Path(work)), sep="\n", flush=True)
        with playwright.chromium.launch(executable_path=CHROMIUM) as browser:
            page = browser.new_page()
            page.goto(url)
            for players in (2, 4):
                call = f"milliseconds_a_choice({players}, {GAMES})"
                code = inspect.getsource(milliseconds_a_choice) + call
                there, gap = page.evaluate(WITH_LONGEST_FRAME, code)
                here = milliseconds_a_choice(players, GAMES)
                print(
                    f"expert, {players} players: {there:.1f} ms a choice in the browser, "
                    f"{here:.1f} ms natively, {there / here:.1f} times as long. "
                    f"The page's longest frame meanwhile: {gap:.0f} ms"
                )


if __name__ == "__main__":
    main(*sys.argv[1:])
