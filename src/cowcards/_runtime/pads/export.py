"""A scorepad as CSV."""

from cowcards._runtime import spreadsheets
from cowcards._runtime.pads import scoring
from cowcards._runtime.pads.pad import Pad
from cowcards._runtime.spreadsheets import Rows, headings
from cowcards._text import listed, say


def as_csv(pad: Pad) -> bytes:
    rows = {"cowbell": _cowbell, "referee": _referee, "helper": _helper}[pad.setup.kind]
    return spreadsheets.as_csv(rows(pad))


def _cowbell(pad: Pad) -> Rows:
    names, scores = pad.setup.names, scoring.chip_scores(pad)
    columns = [say("runtime-csv-chips", name=name) for name in names]
    yield [*headings("game", "dealer", "winner"), *columns]
    for index, (game, chips) in enumerate(zip(scores["games"], scores["chips"], strict=True)):
        dealer = say("runtime-csv-dealt-by", name=names[index % len(names)])
        yield [index + 1, dealer, say("runtime-csv-won-by", name=names[game.winner]), *chips]
    champions = [names[seat] for seat in scores["champions"]]
    title = say("runtime-csv-champion", names=listed(champions)) if champions else ""
    yield [*headings("total"), "", title, *scores["totals"]]


def _referee(pad: Pad) -> Rows:
    names, match = pad.setup.names, scoring.match_of(pad)
    now = match.view(None)
    rounds = [(each.number, each.guesser, each.hidden, each.rows) for each in match.rounds]
    if not match.over:
        rounds.append((now.round, now.guesser, "", now.rows))
    yield headings("round", "guesser", "hidden", "guess", "red", "blue", "points")
    for number, seat, hidden, clues in rounds:
        guesser = say("runtime-csv-guessed-by", name=names[seat])
        for guess, answer in clues:
            yield [number, guesser, hidden, guess, *answer, ""]
    for name, points in zip(names, match.scores, strict=True):
        yield [*headings("total"), say("runtime-csv-points", name=name), "", "", "", "", points]


def _helper(pad: Pad) -> Rows:
    yield headings("guess", "red", "blue")
    for guess, answer in scoring.clues_of(pad):
        yield [guess, *answer]
