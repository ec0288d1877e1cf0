"""A scorepad as its followers see it."""

from typing import cast

from cowcards import chickens
from cowcards._runtime.games.chickens_wire import ChickensView, Round
from cowcards._runtime.pads import scoring
from cowcards._runtime.pads.pad import Pad, PadEdit
from cowcards._runtime.wire.pastimes import ChipScores, Help, PadState, Refereed


def pad_state(
    pad_id: str, version: int, pad: Pad, yours: bool, edit: PadEdit | None = None
) -> PadState:
    """Raises `InvalidError` if `edit` has left the pad with an impossible entry."""
    kind = pad.setup.kind
    return {
        "id": pad_id,
        "version": version,
        "setup": pad.setup,
        "entries": len(pad.entries),
        "yours": yours,
        "can_undo": bool(pad.undos),
        "can_redo": bool(pad.redos),
        "cowbell": _chips(pad) if kind == "cowbell" else None,
        "referee": _refereed(pad, edit) if kind == "referee" else None,
        "helper": _help(pad) if kind == "helper" else None,
    }


def _chips(pad: Pad) -> ChipScores:
    scores = scoring.cowbell_scores(pad)
    return {
        "games": scores.games,
        "chips": scores.chips,
        "totals": scores.totals,
        "next_dealer": scores.next_dealer,
        "champions": scores.champions,
    }


def _refereed(pad: Pad, edit: PadEdit | None) -> Refereed:
    match = scoring.refereed(pad, edit)
    return {
        "view": cast(ChickensView, match.view(None).to_dict()),
        "rounds": [cast(Round, each.to_dict()) for each in match.rounds],
    }


def _help(pad: Pad) -> Help:
    clues = scoring.clues(pad)
    answer: Help = {
        "clues": [{"guess": guess, "red": red, "blue": blue} for guess, (red, blue) in clues],
        "possible": [],
        "best": None,
        "problem": None,
        "suspects": [],
    }
    try:
        solution = chickens.solve(clues)
    except chickens.ContradictionError as error:
        return {**answer, "problem": str(error), "suspects": list(error.suspects)}
    return {**answer, "possible": list(solution.possible), "best": solution.best[0]}
