"""Charts of a tournament. Needs the `plot` extra."""

from collections.abc import Sequence
from math import nan
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from cowcards._simulation.elo import MEAN
from cowcards._simulation.league import League
from cowcards._simulation.simulation import Simulation
from cowcards._simulation.tally import Tally, interval
from cowcards._text import say
from cowcards._text.figures import percent

GREEN = "#2f7d4f"


def draw_rates(
    axes: Axes, labels: Sequence[str], results: Sequence[tuple[int, int]], even: float | None = None
) -> None:
    """A bar for each (wins, games), with its 95% interval, and a line at an `even` share."""
    rates = [wins / max(games, 1) for wins, games in results]
    ends = [interval(*result) for result in results]
    errors = [
        [abs(end[side] - rate) for end, rate in zip(ends, rates, strict=True)] for side in (0, 1)
    ]
    bars = axes.barh(range(len(labels)), rates, xerr=errors, color=GREEN, capsize=3)
    axes.bar_label(bars, list(map(percent, rates)), label_type="center", color="white")
    axes.set_yticks(range(len(labels)), labels, parse_math=False)
    axes.invert_yaxis()
    axes.xaxis.set_major_formatter(lambda share, _: percent(share, 0))
    if even is not None:
        axes.axvline(even, color="black", linestyle=":")
    axes.spines[["top", "right"]].set_visible(False)


def draw_lengths(axes: Axes, tally: Tally, label: str | None = None) -> None:
    """The share of games by length, in bins of five moves, to the 99th percentile."""
    longest = int((tally.length_spread() or {"p99": 0})["p99"])
    shares = [0.0] * (longest // 5 + 1)
    for length, games in tally.lengths.items():
        if length // 5 < len(shares):
            shares[length // 5] += games / tally.finished
    axes.stairs(shares, range(0, 5 * len(shares) + 1, 5), label=label, linewidth=2)
    axes.set(xlabel=say("simulation-axis-moves"), ylabel=say("simulation-axis-share"))
    axes.yaxis.set_major_formatter(lambda share, _: percent(share))
    axes.spines[["top", "right"]].set_visible(False)


def save_plot(result: Simulation, path: Path) -> None:
    tally = result._tally
    figure = Figure(figsize=(12, 3.6), layout="constrained")
    by_bot, by_seat, lengths = (figure.add_subplot(1, 3, place) for place in (1, 2, 3))
    seats = [say("simulation-seat", seat=seat) for seat in range(tally.players)]
    for axes, title, labels, wins in (
        (by_bot, say("simulation-by-bot"), result.bots, tally.wins),
        (by_seat, say("simulation-by-seat"), seats, tally.wins_by_seat),
    ):
        draw_rates(axes, labels, [(won, tally.finished) for won in wins], 1 / tally.players)
        axes.set_title(title)
    draw_lengths(lengths, tally)
    lengths.set_title(say("simulation-by-length", games=tally.finished))
    figure.savefig(path)


def save_league_plot(results: League, path: Path) -> None:
    order, places = results._order, range(len(results.bots))
    side = max(3.2, 0.55 * len(order) + 1.4)
    figure = Figure(figsize=(side + 6.5, side), layout="constrained")
    by_elo, by_pair = figure.subplots(1, 2, sharey=True, width_ratios=(5, side))
    ratings = [results._ratings[bot] for bot in order]
    margins = [rating.high - rating.elo for rating in ratings]
    by_elo.errorbar([r.elo for r in ratings], places, xerr=margins, fmt="o", color=GREEN, capsize=3)
    for place, (elo, _, _) in enumerate(ratings):
        by_elo.text(elo, place - 0.15, f"{elo:.0f}", ha="center")
    by_elo.axvline(MEAN, color="black", linestyle=":", alpha=0.4)
    by_elo.spines[["top", "right"]].set_visible(False)
    by_elo.set_title(say("simulation-by-elo"))

    rates = [[results._rate(bot, [rival]) for rival in order] for bot in order]
    shades = [[nan if rate is None else rate for rate in row] for row in rates]
    by_pair.imshow(shades, cmap="PRGn", vmin=-0.3, vmax=1.3, aspect="auto")
    for y, row in enumerate(rates):
        for x, rate in enumerate(row):
            by_pair.text(x, y, "" if rate is None else percent(rate, 0), ha="center", va="center")
    # Without its folder, a file's name leaves room for the charts.
    labels = [Path(results.bots[bot]).name for bot in order]
    by_elo.set_yticks(places, labels, parse_math=False)
    by_pair.set_xticks(places, labels, parse_math=False, rotation=30, ha="right")
    by_pair.set_title(say("simulation-by-pair"))
    figure.savefig(path)
