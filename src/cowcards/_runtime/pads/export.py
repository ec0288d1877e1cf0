"""A scorepad as CSV.

No cell begins with a name. Words come first, so a spreadsheet keeps "=1+1" or "007" as typed.
One that splits lines at semicolons or tabs ignores our quotes, and would start a cell inside a
name. Where that cell would be a formula, an apostrophe goes before it.
"""

import csv
import io
import re
from collections.abc import Iterator

from cowcards._runtime.pads import scoring
from cowcards._runtime.pads.pad import Pad

Rows = Iterator[list[str | int]]

_BEFORE_FORMULA = re.compile(r'(?<=[;\t])(?=[\s"]*[-=+@\uff0d\uff1d\uff0b\uff20])')


def as_csv(pad: Pad) -> bytes:
    text = io.StringIO()
    rows = {"cowbell": _cowbell, "referee": _referee, "helper": _helper}[pad.setup.kind]
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(rows(pad))
    safe = _BEFORE_FORMULA.sub("'", text.getvalue())
    return safe.encode("utf-8-sig")  # without the mark, Excel mangles accents


def _cowbell(pad: Pad) -> Rows:
    names, scores = pad.setup.names, scoring.cowbell_scores(pad)
    yield ["Game", "Dealer", "Winner", *(f"Cow chips: {name}" for name in names)]
    for index, (game, chips) in enumerate(zip(scores.games, scores.chips, strict=True)):
        dealer = names[index % len(names)]
        yield [index + 1, f"Dealt by {dealer}", f"Won by {names[game.winner]}", *chips]
    champions = " and ".join(names[seat] for seat in scores.champions)
    yield ["Total", "", champions and f"Champion: {champions}", *scores.totals]


def _referee(pad: Pad) -> Rows:
    names, match = pad.setup.names, scoring.refereed(pad)
    now = match.view(None)
    rounds = [(each.number, each.guesser, each.hidden, each.rows) for each in match.rounds]
    if not match.over:
        rounds.append((now.round, now.guesser, "", now.rows))
    yield ["Round", "Guesser", "Hidden row", "Guess", "Red", "Blue", "Points"]
    for number, guesser, hidden, clues in rounds:
        for guess, answer in clues:
            yield [number, f"Guessed by {names[guesser]}", hidden, guess, *answer, ""]
    for name, points in zip(names, match.scores, strict=True):
        yield ["Total", f"Points for {name}", "", "", "", "", points]


def _helper(pad: Pad) -> Rows:
    yield ["Guess", "Red", "Blue"]
    for guess, answer in scoring.clues(pad):
        yield [guess, *answer]
