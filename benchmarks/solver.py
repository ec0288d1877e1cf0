"""Times the Cows & Chickens solver on every position there is, and measures the bots.

uv run python -m benchmarks.solver [--rounds N]
"""

import argparse
import statistics
import time
from collections.abc import Callable
from functools import cache, partial

from cowcards import chickens
from cowcards.chickens._solver.published.codes import (
    COUNT,
    EVERY_CODE,
    Codes,
    fitting,
    members,
    rows_of,
    split,
    symmetries_of,
)
from cowcards.chickens._solver.published.position import plan_for
from cowcards.chickens._solver.published.search import most_found


def seconds(work: Callable[[], object]) -> float:
    """Processor time, so that a busy machine doesn't blur the figures."""
    start = time.process_time()
    work()
    return time.process_time() - start


def every_position() -> list[Codes]:
    """Every set of 3 or more codes that guesses can leave, counting symmetric sets once."""
    seen = {bytes(members(EVERY_CODE))}
    symmetries = symmetries_of(EVERY_CODE)
    queue = [EVERY_CODE]
    for codes in queue:
        for part in {part for guess in range(COUNT) for part in split(codes, guess)}:
            inside = bytes(members(part))
            if len(inside) > 2 and inside not in seen:
                seen.update(bytes(sorted(inside.translate(each))) for each in symmetries)
                queue.append(part)
    return queue


def plain_search(rows: tuple[str, ...]) -> int:
    """The baseline: the same recurrence, memoised, with no bounds or symmetry."""
    answer = cache(chickens.answer)

    @cache
    def total(left: tuple[str, ...]) -> int:
        if len(left) <= 2:
            return 2 * len(left) - 1
        totals = []
        for guess in chickens.ROWS:
            parts: dict[chickens.Answer, list[str]] = {}
            for row in left:
                parts.setdefault(answer(row, guess), []).append(row)
            if len(parts) > 1:
                totals.append(sum(total(tuple(part)) for part in parts.values() if part != [guess]))
        return len(left) + min(totals)

    return total(rows)


def time_solver() -> None:
    solve_afresh = plan_for.__wrapped__
    print(f"First call, tables included: {seconds(chickens.solve) * 1000:.0f} ms")
    positions = every_position()
    times = [seconds(partial(solve_afresh, codes)) * 1000 for codes in positions]
    print(
        f"{len(times):,} positions, nothing cached: median {statistics.median(times):.1f} ms, "
        f"slowest {max(times):.0f} ms"
    )
    late = max(
        seconds(partial(most_found, codes, left))
        for codes in positions
        for left in range(1, plan_for(codes).worst or 0)
        if codes != EVERY_CODE
    )
    print(f"Slowest search for the best chance with too few guesses left: {late * 1000:.0f} ms")

    codes = fitting([chickens.Clue("SSHD", chickens.Answer(2, 0))])
    ours = seconds(partial(solve_afresh, codes))
    plain = seconds(partial(plain_search, rows_of(codes)))
    print(f"After SSHD=2,0: {ours * 1000:.0f} ms, against {plain * 1000:,.0f} ms done plainly")


def measure_bots(rounds: int) -> None:
    for level in chickens.LEVELS:
        guesser = chickens.bot(level, seed=1)
        played = []
        for index in range(rounds):
            match = chickens.Match()
            match.play(chickens.Set(chickens.ROWS[index % COUNT]))
            while not match.rounds:
                match.play(guesser.choose(match.view(1)))
            played.append(match.rounds[0])
        guesses = [len(each.rows) for each in played]
        margin = 1.96 * statistics.stdev(guesses) / rounds**0.5
        print(
            f"{level:>6}: {statistics.mean(guesses):.2f} ± {margin:.2f} guesses a round, "
            f"finds {statistics.mean(each.found for each in played):.1%}"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=40 * COUNT, help="for each bot")
    rounds = parser.parse_args().rounds
    time_solver()
    measure_bots(rounds)
