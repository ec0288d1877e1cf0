"""The engine's speed beside its peers', each on one core, and its memory as a run grows.

uv run --group bench --extra rl python -m benchmarks.engine
"""

import json
import os
import random
import subprocess
import sys
import time
from statistics import median

import numpy as np
import pyspiel
import rlcard

from cowcards import rl

SECONDS = 2
_PEAK = (
    "import re, runpy, sys\n"
    "try: runpy.run_module('cowcards', run_name='__main__')\n"
    "finally: print(re.search(r'VmHWM:\\s*(\\d+)', open('/proc/self/status').read())[1])"
)


def simulate(games: int) -> tuple[float, float]:
    """Moves a second, and peak megabytes, through the real command."""
    options = ["simulate", "--bots", "random,random", "--games", str(games), "--json"]
    report, peak = subprocess.check_output([sys.executable, "-c", _PEAK, *options]).splitlines()
    result = json.loads(report)
    return result["moves"] / result["seconds"], int(peak) / 1000


def crazy_eights() -> float:
    """Decisions a second, timing only the C++ loop."""
    options = {"players": 2, "use_special_cards": True, "reshuffle": True}
    game = pyspiel.load_game("crazy_eights", options)
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in (0, 1)]
    decisions, seconds = 0, 0.0
    while seconds < SECONDS:
        state, began = game.new_initial_state(), time.perf_counter()
        pyspiel.evaluate_bots(state, bots, decisions)
        seconds += time.perf_counter() - began
        decisions += sum(step.player >= 0 for step in state.full_history())
    return decisions / seconds


def vector_steps() -> float:
    """Agent steps a second, timing only `step`. A step that deals is timed, but not counted."""
    env, chance = rl.cowbell_vector_env(1024, "greedy"), np.random.default_rng(0)
    seen, _ = env.reset(seed=0)
    steps, seconds = 0, 0.0
    while seconds < SECONDS:
        mask = seen["action_mask"]
        actions = (mask * chance.integers(1, 127, mask.shape, np.int8)).argmax(axis=1)
        began = time.perf_counter()
        seen, _, ended, cut_off, _ = env.step(actions)
        seconds += time.perf_counter() - began
        steps += env.num_envs - int((ended | cut_off).sum())
    return steps / seconds


def uno_steps() -> float:
    env, chance = rlcard.make("uno", {"seed": 0}), random.Random(0)
    steps, seconds = 0, 0.0
    while seconds < SECONDS:
        state, _ = env.reset()
        while not env.is_over():
            action, began = chance.choice(list(state["legal_actions"])), time.perf_counter()
            state, _ = env.step(action)
            seconds += time.perf_counter() - began
            steps += 1
    return steps / seconds


def _compare(what: str, peer: str, pairs: list[tuple[float, float]]) -> None:
    ours, theirs = map(median, zip(*pairs, strict=True))
    print(f"{what}: {ours:,.0f} a second. {peer}: {theirs:,.0f}. {ours / theirs:.1f} times.")


if __name__ == "__main__":
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    pairs = [(simulate(500_000)[0], crazy_eights()) for _ in range(3)]
    _compare("Moves", "OpenSpiel's crazy_eights", pairs)
    _compare("Agent steps", "RLCard's UNO", [(vector_steps(), uno_steps()) for _ in range(3)])
    for games in (300_000, 3_000_000):
        print(f"{games:,} games: {simulate(games)[1]:.0f} MB at most.")
