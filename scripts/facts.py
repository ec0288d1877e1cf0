"""Writes docs/facts.md and its plot from simulations.

uv run --extra plot python scripts/facts.py
"""

import textwrap
from dataclasses import replace
from pathlib import Path

from matplotlib.figure import Figure

from cowcards._simulation.games import Tournament
from cowcards._simulation.plot import GREEN, draw_lengths, draw_rates
from cowcards._simulation.runner import run
from cowcards._simulation.tally import Tally, interval
from cowcards._text.rulebook import rulebook
from cowcards.cowbell import Rules

DOCS = Path(__file__).resolve().parents[1] / "docs"
GAMES = 1_000_000
SKILLED_GAMES = 2000
SEATS = ("first", "second", "third", "fourth")


def played(players: int, bot: str = "greedy", rules: Rules | None = None) -> Tally:
    games = GAMES if bot == "greedy" else SKILLED_GAMES
    return run(Tournament((bot,) * players, games, "facts", rules or Rules()))


def rate(wins: int, games: int) -> str:
    low, high = interval(wins, games)
    return f"{wins / games:.1%} ±{50 * (high - low):.1f}"


def lengths(tally: Tally) -> dict[str, float]:
    return tally.length_spread() or {}


def table(header: list[str], rows: list[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))


def _house_row(name: str, tally: Tally) -> list[str]:
    return [
        name,
        f"{lengths(tally)['mean']:.1f}",
        f"{tally.wins_by_seat[0] / tally.finished:.1%}",
        f"{tally.bell_wins / tally.bell_games:.1%}",
        f"{sum(tally.chips) / tally.finished:.1f}",
    ]


def page(tables: dict[str, Tally], houses: dict[str, Tally]) -> list[str]:
    return [
        "<!-- Made by scripts/facts.py. -->",
        "# What the simulator knows about COWBELL",
        f"Each `greedy` row is {GAMES:,} games between copies of that bot, and each `hard` row is "
        f"{SKILLED_GAMES:,}. A ± is a 95% interval, in points. The games are seeded, so this gives "
        "the same figures on any machine:",
        "```sh\nuv run --extra plot python scripts/facts.py\n```",
        "![Wins by seat, game lengths, the dealt COWBELL and house rules](images/facts.png)",
        "## Does going first matter?",
        "No. Games are long, and hands change places, so every seat wins about its share.",
        table(
            ["Table", *map(str.capitalize, SEATS)],
            [
                [name, *(rate(w, t.finished) for w in t.wins_by_seat), *[""] * (4 - t.players)]
                for name, t in tables.items()
            ],
        ),
        "## How long is a game?",
        "It varies a lot. A move is one card played or drawn, a penalty, a call or a stop.",
        table(
            ["Table", "Mean moves", "Median", "8 games in 10", "Longest"],
            [
                [
                    name,
                    *"{mean:.0f}|{median}|{p10} to {p90}|{max}".format_map(lengths(t)).split("|"),
                ]
                for name, t in tables.items()
            ],
        ),
        "## Is it good to be dealt the COWBELL?",
        "Hardly. With eight magnets and two Cow Tippin's in the deck, it seldom stays put. This "
        "counts whoever has it once the opening card has acted.",
        table(
            ["Table", "Someone starts with it", "They win", "An even share"],
            [
                [
                    name,
                    f"{t.bell_games / t.finished:.0%}",
                    rate(t.bell_wins, t.bell_games),
                    f"{1 / t.players:.0%}",
                ]
                for name, t in tables.items()
            ],
        ),
        "## What does each house rule do?",
        "Little, to bots that don't adapt. This is one change at a time, between two `greedy` "
        "bots. They never draw by choice, so `free_draw` shows nothing here: "
        "[the rules](rules-cowbell.md#house-rules) say why it is off.",
        table(
            ["Rules", "Mean moves", "First player wins", "Dealt COWBELL wins", "Loser's cow chips"],
            [_house_row(name, tally) for name, tally in houses.items()],
        ),
    ]


def plot(tables: list[Tally], houses: dict[str, Tally]) -> Figure:
    figure = Figure(figsize=(11, 7), layout="constrained")
    seats, spread, bell, rules = (figure.add_subplot(2, 2, place) for place in range(1, 5))
    by_seat = {
        f"{seat} of {t.players}": (wins, t.finished)
        for t in tables
        for seat, wins in zip(SEATS, t.wins_by_seat, strict=False)
    }
    draw_rates(seats, list(by_seat), list(by_seat.values()))
    seats.set_title("Wins by seat")
    labels = [f"{tally.players} players" for tally in tables]
    for label, tally in zip(labels, tables, strict=True):
        draw_lengths(spread, tally, label)
    spread.legend()
    spread.set_title("How long a game is")
    draw_rates(bell, labels, [(tally.bell_wins, tally.bell_games) for tally in tables])
    bell.set_title("Wins by whoever starts with the COWBELL")
    means = [lengths(tally)["mean"] for tally in houses.values()]
    rules.bar_label(rules.barh(list(houses), means, color=GREEN), fmt="%.0f", padding=3)
    rules.invert_yaxis()
    rules.spines[["top", "right"]].set_visible(False)
    rules.set_title("Mean moves by house rule, 2 players")
    return figure


if __name__ == "__main__":
    greedy = {f"{players} greedy": played(players) for players in (2, 3, 4)}
    hard = {f"{players} hard": played(players, "hard") for players in (2, 4)}
    changed = {"the defaults": greedy["2 greedy"]} | {
        f"{rule.name} {'off' if rule.default else 'on'}": played(
            2, rules=replace(Rules(), **{rule.name: not rule.default})
        )
        for rule in rulebook("cowbell").house_rules
    }
    blocks = [b if b[0] in "|!`" else textwrap.fill(b, 100) for b in page(greedy | hard, changed)]
    (DOCS / "facts.md").write_text("\n\n".join(blocks) + "\n", encoding="utf-8", newline="\n")
    plot(list(greedy.values()), changed).savefig(DOCS / "images/facts.png", dpi=90)
