"""Computes a scorepad's scores. An impossible entry is refused, with the reason.

`edit` is the edit that has just been made to the pad, if any.
"""

from typing import cast

from cowcards import chickens
from cowcards._errors import IllegalMoveError
from cowcards._runtime.pads import chips
from cowcards._runtime.pads.pad import Pad
from cowcards._runtime.refusals import InvalidError
from cowcards._runtime.wire import pads as wire
from cowcards._text import message
from cowcards.chickens.internal import check_answer, checked_position
from cowcards.cowbell.internal import standing

_MOST_LISTED = len(chickens.ROWS)


def chip_scores(pad: Pad, edit: wire.PadEdit | None = None) -> wire.ChipScores:
    names, length = pad.setup.names, pad.setup.games
    games = [entry for entry in pad.entries if isinstance(entry, wire.GameEntry)]
    if len(games) > length:
        raise InvalidError(message("refusal-pad-series-short", games=length, number=len(games)))
    # The other games were checked when they were written.
    if isinstance(edit, wire.PutEntry) and isinstance(edit.entry, wire.GameEntry):
        chips.check_game(edit.entry, names)
    by_game = [[chips.worth(hand) for hand in game.hands] for game in games]
    totals, champions = standing(len(names), by_game, length)
    return {
        "games": games,
        "chips": by_game,
        "totals": totals,
        "next_dealer": len(games) % len(names),
        "champions": champions,
    }


def refereed(pad: Pad) -> wire.Refereed:
    match = match_of(pad)
    rounds = [each.to_dict() for each in match.rounds]
    return cast(wire.Refereed, {"view": match.view(None).to_dict(), "rounds": rounds})


def match_of(pad: Pad, edit: wire.PadEdit | None = None) -> chickens.Match:
    match = pad.setup.new_match()
    moves = [
        f"{entry.type} {entry.row}" for entry in pad.entries if isinstance(entry, wire.RowEntry)
    ]
    for index, move in enumerate(moves):
        try:
            match.play(move)
        except IllegalMoveError as error:
            if isinstance(edit, wire.PutEntry) and edit.entry and edit.index == index:
                raise InvalidError(str(error)) from None
            if move.startswith(match.phase):
                raise InvalidError(message("refusal-pad-would-break-strict")) from None
            raise InvalidError(
                message("pad-would-end-match" if match.over else "pad-would-move-round-end")
            ) from None
    return match


def guess_help(pad: Pad) -> wire.Help:
    clues = clues_of(pad)
    answer: wire.Help = {
        "clues": [{"guess": guess, "red": red, "blue": blue} for guess, (red, blue) in clues],
        "count": 0,
        "possible": [],
        "best": None,
        "exact": False,
        "problem": None,
        "suspects": [],
    }
    try:
        position = checked_position(clues, pad.setup.board)
    except chickens.ContradictionError as error:
        suspects = dict.fromkeys(index for each in error.suspect_sets for index in each)
        return {**answer, "problem": str(error), "suspects": list(suspects)}
    count, plan = position.size, position.plan()
    listed = list(position.rows()) if count <= _MOST_LISTED else []
    return {**answer, "count": count, "possible": listed, "best": plan.best[0], "exact": plan.exact}


def clues_of(pad: Pad) -> list[chickens.Clue]:
    entries = [entry for entry in pad.entries if isinstance(entry, wire.ClueEntry)]
    board = pad.setup.board
    if len(entries) > board.guesses:
        raise InvalidError(message("refusal-pad-many-guesses"))
    try:
        return [
            chickens.Clue(each.row, check_answer(each.red, each.blue, board=board))
            for each in entries
        ]
    except ValueError as error:
        raise InvalidError(str(error)) from None


def check(pad: Pad, edit: wire.PadEdit | None = None) -> None:
    """Raises `InvalidError` if the pad has an impossible entry."""
    if pad.setup.kind == "cowbell":
        chip_scores(pad, edit)
    elif pad.setup.kind == "referee":
        match_of(pad, edit)
    else:
        clues_of(pad)
