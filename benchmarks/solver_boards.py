"""Measures the Cows & Chickens solver on other boards, and checks its strategies row by row.

uv run python -m benchmarks.solver_boards [optima] [strategies] [hints] [levels]
"""

import argparse
import random
import resource
import statistics
import time
from collections import defaultdict
from collections.abc import Sequence
from itertools import product

from cowcards import chickens
from cowcards.chickens import Board
from cowcards.chickens._solver.searched import SearchedPosition
from cowcards.chickens._solver.solution import searched_position
from cowcards.chickens.internal import NAMED_BOARDS

Clues = tuple[tuple[str, tuple[int, int]], ...]

# By places and suits: the known optima, and the totals of the entropy strategy.
OPTIMA = {(3, 4): 206, (4, 4): 905, (4, 5): 2463, (5, 4): 3954, (4, 6): 5625}
ENTROPY = {(6, 4): 17_416, (5, 6): 37_089, (5, 8): 179_797}


def score(hidden: str, guess: str) -> tuple[int, int]:
    """Shares no code with the package."""
    spare = [card for card, other in zip(hidden, guess, strict=True) if card != other]
    wrong = len(spare)
    for card, other in zip(guess, hidden, strict=True):
        if card != other and card in spare:
            spare.remove(card)
    return len(guess) - wrong, wrong - len(spare)


def guesses_needed(board: Board, rows: Sequence[str], clues: Clues = ()) -> list[int]:
    guess = chickens.best_guess(clues, board=board)
    parts = defaultdict(list)
    for row in rows:
        parts[score(row, guess)].append(row)
    needed = [len(clues) + 1] * len(parts.pop((board.places, 0), []))
    for given, part in parts.items():
        needed += guesses_needed(board, part, (*clues, (guess, given)))
    return needed


def played_out(board: Board) -> list[int]:
    rows = list(map("".join, product(board.letters, repeat=board.places)))
    needed = guesses_needed(board, rows)
    assert len(needed) == len(rows)
    return needed


def optima() -> None:
    for (places, suits), known in OPTIMA.items():
        board, times = Board(places, suits), []
        for _ in range(5):
            start = time.process_time()
            plan = SearchedPosition(board, False, ()).plan()
            times.append(time.process_time() - start)
        print(
            f"{places}x{suits}: {plan.total:,} (known: {known:,}), proved: {plan.exact}, in "
            f"{statistics.median(times) * 1000:.1f} ms; played out: {sum(played_out(board)):,}"
        )


def strategies() -> None:
    for (places, suits), entropy in ENTROPY.items():
        start = time.process_time()
        needed = played_out(Board(places, suits))
        print(
            f"{places}x{suits}: {sum(needed):,} (entropy: {entropy:,}), at most {max(needed)}; "
            f"every position searched afresh in {time.process_time() - start:.1f} s",
            flush=True,
        )


def hints() -> None:
    """Every position of some rounds, in which half the guesses are careless."""
    chance, times = random.Random(0), []
    dials = product(range(3, 7), range(4, 9), (True, False), (False, True))
    for places, suits, repeats, strict in dials:
        if not repeats and places > suits:
            continue
        for guesses in (4, 12) * (3 if suits**places > 100_000 and repeats else 1):
            board = Board(places, suits, guesses, repeats)
            match = chickens.Match(board=board, strict=strict)
            match.play(chance.choice(match.view(0).legal))
            while not match.rounds:
                view = match.view(1)
                searched_position.cache_clear()
                start = time.process_time()
                hint = chickens.hint(view)
                times.append((time.process_time() - start, f"{board}, {strict=}"))
                match.play(chance.choice([hint.move, chance.choice(view.legal)]))
    slowest, where = max(times)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(
        f"{len(times):,} hints: median {statistics.median(t for t, _ in times) * 1000:.1f} ms, "
        f"slowest {slowest * 1000:.0f} ms ({where}); the process peaked at {peak:.0f} MB"
    )


def levels(rounds: int = 500) -> None:
    """How many rows each level that doesn't search finds, on each named board."""
    for (name, board), level in product(NAMED_BOARDS.items(), ("easy", "medium", "hard")):
        found = 0
        for seed in range(rounds):
            match, bot = chickens.Match(board=board, solo=True), chickens.bot(level, seed)
            while not match.over:
                match.play(bot.choose(match.view(match.turn)))
            found += match.rounds[0].found
        print(f"{name}, {level}: {found / rounds:.0%}", flush=True)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (hints, levels, optima, strategies)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; by default all")
    for name in parser.parse_args().parts or parts:
        parts[name]()
