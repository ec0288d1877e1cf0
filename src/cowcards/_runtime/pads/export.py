"""A scorepad as CSV.

No cell begins with a name. Words come first, so a spreadsheet keeps "=1+1" or "007" as typed.
One that splits lines at another separator ignores our quotes, and would start a cell inside a
name. Where that cell would be a formula, an apostrophe goes before it.
"""

import csv
import io
import re
from collections.abc import Iterator

from cowcards._runtime.pads import scoring
from cowcards._runtime.pads.pad import Pad
from cowcards._text import listed, say
from cowcards._text.figures import decimal

Rows = Iterator[list[str | int]]

_SEPARATORS = ",;\t"
_FORMULA = r'[\s"]*[-=+@\uff0d\uff1d\uff0b\uff20]'


def as_csv(pad: Pad) -> bytes:
    text = io.StringIO()
    rows = {"cowbell": _cowbell, "referee": _referee, "helper": _helper}[pad.setup.kind]
    # Where the decimal mark is a comma, spreadsheets split lines at semicolons.
    separator = ";" if "," in decimal(0.5, 1) else ","
    csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC).writerows(rows(pad))
    others = _SEPARATORS.replace(separator, "")
    safe = re.sub(f"(?<=[{others}])(?={_FORMULA})", "'", text.getvalue())
    return safe.encode("utf-8-sig")  # without the byte order mark, Excel mangles accents


def _cowbell(pad: Pad) -> Rows:
    names, scores = pad.setup.names, scoring.chip_scores(pad)
    columns = [say("runtime-csv-chips", name=name) for name in names]
    yield [*_headings("game", "dealer", "winner"), *columns]
    for index, (game, chips) in enumerate(zip(scores["games"], scores["chips"], strict=True)):
        dealer = say("runtime-csv-dealt-by", name=names[index % len(names)])
        yield [index + 1, dealer, say("runtime-csv-won-by", name=names[game.winner]), *chips]
    champions = [names[seat] for seat in scores["champions"]]
    title = say("runtime-csv-champion", names=listed(champions)) if champions else ""
    yield [*_headings("total"), "", title, *scores["totals"]]


def _referee(pad: Pad) -> Rows:
    names, match = pad.setup.names, scoring.match_of(pad)
    now = match.view(None)
    rounds = [(each.number, each.guesser, each.hidden, each.rows) for each in match.rounds]
    if not match.over:
        rounds.append((now.round, now.guesser, "", now.rows))
    yield _headings("round", "guesser", "hidden", "guess", "red", "blue", "points")
    for number, seat, hidden, clues in rounds:
        guesser = say("runtime-csv-guessed-by", name=names[seat])
        for guess, answer in clues:
            yield [number, guesser, hidden, guess, *answer, ""]
    for name, points in zip(names, match.scores, strict=True):
        yield [*_headings("total"), say("runtime-csv-points", name=name), "", "", "", "", points]


def _helper(pad: Pad) -> Rows:
    yield _headings("guess", "red", "blue")
    for guess, answer in scoring.clues_of(pad):
        yield [guess, *answer]


def _headings(*columns: str) -> list[str | int]:
    return [say(f"runtime-heading-{column}") for column in columns]
