"""How strong the COWBELL bots are, how long `expert` thinks, and how long a review takes.

uv run python -m benchmarks.bots [--release CHECKOUT] [MATCH ...]

A match lists bots, as in `expert,random`. With a checkout, `released-expert` is that release's.
`reviews` and `accuracy` may stand in place of a match.
"""

import argparse
import time
from math import sqrt
from pathlib import Path
from statistics import fmean, median, quantiles, stdev
from typing import Any, NamedTuple

from benchmarks.luck import WatchedGame
from benchmarks.release import released_cowbell
from cowcards import cowbell
from cowcards._simulation.tally import interval
from cowcards.cowbell._bots.levels import KINDS
from cowcards.cowbell._core.bot_layout import HARD

SEED = "never tuned on"
RELEASED = "released-"
MATCHES = {
    "expert,random": 600,
    "expert,random,random,random": 400,
    "hard,medium": 2000,
    "medium,easy": 2000,
    "easy,random": 2000,
}
RELEASE_MATCHES = {
    "expert,released-expert": 4000,
    "expert,released-expert,released-expert,released-expert": 400,
    **{f"{level},released-{level}": 4000 for level in ("hard", "medium", "easy")},
}


class Result(NamedTuple):
    """One game, for the first bot of a match. `seconds` of CPU went on its `choices`."""

    won: int
    luck: float
    choices: int
    seconds: float
    rivals_choices: int
    rivals_seconds: float


def play(match: str, number: int, release: Any, seed: str = SEED) -> Result:
    """Each deal is played once from each seat. A released bot watches its own copy of the game."""
    names = match.split(",")
    deal, seat = divmod(number, len(names))
    names.insert(seat, names.pop(0))
    packages = [release if name.startswith(RELEASED) else cowbell for name in names]
    names = [name.removeprefix(RELEASED) for name in names]
    games = {
        package: package.Game(len(names), f"{seed} {deal}", dealer=len(names) - 1)
        for package in {cowbell, *packages}
    }
    bots = [packages[n].bot(name, f"{seed} {number} {n}") for n, name in enumerate(names)]
    game = games[cowbell]
    kinds = list(map(KINDS.index, names))
    # Without a search, more games narrow an interval more cheaply than measuring their luck does.
    watched = WatchedGame(game, seat, kinds, f"{seed} {number}") if max(kinds) >= HARD else None
    choices, seconds = [0, 0], [0.0, 0.0]
    while not game.over:
        move, *others = game.legal_moves()
        if others:
            view, began = games[packages[game.turn]].view(game.turn), time.process_time()
            move = cowbell.parse_move(str(bots[game.turn].choose(view)))
            seconds[game.turn != seat] += time.process_time() - began
            choices[game.turn != seat] += 1
        (watched or game).play(move)
        if release in games:
            games[release].play(str(move))
    luck = watched.luck if watched else 0
    return Result(game.winner == seat, luck, choices[0], seconds[0], choices[1], seconds[1])


def summary(results: list[Result], players: int) -> str:
    total, games = Result(*map(sum, zip(*results, strict=True))), len(results)
    low, high = interval(total.won, games)
    adjusted = [result.won - result.luck for result in results]
    by_deal = [fmean(adjusted[at : at + players]) for at in range(0, games, players)]
    margin = 1.96 * stdev(by_deal) / sqrt(len(by_deal))
    return (
        f"{total.won / games:.1%} ({low:.1%} to {high:.1%}) of {games:,}; "
        f"less luck {fmean(adjusted):.1%} ±{100 * margin:.1f}; "
        f"{1000 * total.seconds / total.choices:.2f} ms a choice, "
        f"against {1000 * total.rivals_seconds / total.rivals_choices:.2f}"
    )


def finished(names: tuple[str, ...], seed: int) -> cowbell.Game:
    game, bots = cowbell.Game(len(names), seed), [cowbell.bot(name, seed) for name in names]
    while not game.over:
        game.play(bots[game.turn].choose(game.view(game.turn)))
    return game


def accuracy(games: int) -> str:
    """How much one game's accuracy varies, for a bot that plays against `medium`."""
    lines = []
    for names in ((name, "medium") for name in ("random", "medium", "hard")):
        found = (cowbell.review(finished(names, seed), rivals=names) for seed in range(games))
        shares = [share for each in found if (share := each.accuracy[0]) is not None]
        low, *_, high = quantiles(shares, n=10)
        lines.append(
            f"{names[0]} has a figure in {len(shares)} of {games}, median {median(shares):.0%}, "
            f"8 in 10 from {low:.0%} to {high:.0%}, all from {min(shares):.0%} to {max(shares):.0%}"
        )
    return "; ".join(lines)


def reviews(release: Any, games: int) -> str:
    """The CPU time to review games of `medium` against `random`, and the release's for the same."""
    names, seconds = ("medium", "random"), []
    cowbell.hint(cowbell.Game(2, 1, dealer=1).view(0), rollouts=0)  # loads the weights and words
    for seed in range(games):
        game, times = finished(names, seed), []
        for package in filter(None, (cowbell, release)):
            copy = package.Game(2, seed)
            for move in game.moves:
                copy.play(str(move))
            began = time.process_time()
            package.review(copy, rivals=names)
            times.append(time.process_time() - began)
        seconds.append((times[0], times[-1], len(game.moves)))
    slowest, _, moves = max(seconds)
    text = f"median {median(s[0] for s in seconds):.3f} s, slowest {slowest:.3f} s ({moves} moves)"
    if not release:
        return text
    ratios = sorted(old / new for new, old, _ in seconds)
    return (
        f"{text}; released median {median(s[1] for s in seconds):.3f} s; "
        f"{median(ratios):.1f} times as quick ({ratios[0]:.1f} to {ratios[-1]:.1f})"
    )


def measure(name: str, games: int | None, release: Any, seed: str) -> str:
    if name == "reviews":
        return reviews(release, games or 30)
    if name == "accuracy":
        return accuracy(games or 100)
    games = games or (MATCHES | RELEASE_MATCHES).get(name, 1000)
    return summary([play(name, n, release, seed) for n in range(games)], name.count(",") + 1)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("matches", nargs="*")
    parser.add_argument("--games", type=int)
    parser.add_argument("--release", type=Path, help="a built checkout of an earlier release")
    parser.add_argument("--seed", default=SEED, help="tune a bot on any other")
    arguments = parser.parse_args()
    released = arguments.release and released_cowbell(arguments.release)
    usual = ["reviews", "accuracy", *MATCHES, *(RELEASE_MATCHES if released else ())]
    if not released and any(RELEASED in each for each in arguments.matches):
        parser.error(f"A bot that begins {RELEASED} needs --release.")
    for each in arguments.matches or usual:
        print(f"{each}: {measure(each, arguments.games, released, arguments.seed)}", flush=True)
