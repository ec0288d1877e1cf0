"""Times start-up and tournaments beside another checkout, such as a release's.

    uv run python -m benchmarks.commands PATH

PATH needs its own `.venv`. Each figure is the least CPU time of several runs, which take turns.
"""

import json
import os
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path
from statistics import fmean

RUNS = 7
START_UP = {
    "--help": "-m cowcards --help",
    "solve": "-m cowcards solve SSHD=1,1",
    "a small simulate": "-m cowcards simulate --games 100 --seed 1",
    "importing COWBELL": "-c __import__('cowcards.cowbell')",
    "importing Cows & Chickens": "-c __import__('cowcards.chickens')",
}
MATCHES = "-m cowcards simulate --game chickens --bots easy,hard --seed 1 --json --games"
# Every run would otherwise compile each module that has changed.
ENVIRONMENT = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}


def cpu_seconds(python: str, arguments: str) -> tuple[float, bytes]:
    """And what the command printed."""
    import resource  # not on Windows

    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    printed = subprocess.check_output([python, *arguments.split()], env=ENVIRONMENT)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before, printed


def moves_a_second(python: str, matches: int) -> float:
    """Less the cost of starting the command."""
    seconds, printed = cpu_seconds(python, f"{MATCHES} {matches}")
    return float(json.loads(printed)["moves"] / (seconds - cpu_seconds(python, f"{MATCHES} 1")[0]))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path)
    pythons = sys.executable, str(parser.parse_args().other / ".venv/bin/python")
    ratios = []
    for name, arguments in START_UP.items():
        runs = [[cpu_seconds(python, arguments)[0] for python in pythons] for _ in range(RUNS)]
        ours, theirs = map(min, zip(*runs, strict=True))
        ratios.append(ours / theirs)
        print(f"{name}: {ours * 1000:.0f} ms against {theirs * 1000:.0f}, {ratios[-1]:.2f}")
    print(f"Mean ratio: {fmean(ratios):.2f}")
    runs = [[moves_a_second(pythons[0], 4000), moves_a_second(pythons[1], 400)] for _ in range(3)]
    ours, theirs = map(max, zip(*runs, strict=True))
    speeds = f"{ours:,.0f} moves a second against {theirs:,.0f}"
    print(f"Cows & Chickens, easy against hard: {speeds}, {ours / theirs:.1f} times")


if __name__ == "__main__":
    main()
