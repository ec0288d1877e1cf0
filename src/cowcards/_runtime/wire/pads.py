"""Scorepads. Their entries and edits are stored, and so are declared in `pads/pad.py`."""

from cowcards._runtime.games.chickens_wire import ChickensView, Clue, Round
from cowcards._runtime.pads.pad import GameEntry, NewPad, PadEdit
from cowcards._runtime.wire.base import Count, Request, WireObject


class PadEditRequest(Request):
    version: Count
    edit: PadEdit


class PadMade(WireObject):
    id: str
    token: str
    """Lets its holder write on the pad. The id alone lets anyone follow it."""


class ChipScores(WireObject):
    games: list[GameEntry]
    chips: list[list[int]]
    totals: list[int]
    next_dealer: int
    champions: list[int]


class Refereed(WireObject):
    view: ChickensView
    """A spectator's: a hidden row reaches nobody until its round is over."""
    rounds: list[Round]


class Help(WireObject):
    clues: list[Clue]
    possible: list[str]
    best: str | None
    problem: str | None
    """Says so, when no row fits the answers."""
    suspects: list[int]
    """The indexes of the answers that could be the wrong one."""


class PadState(WireObject):
    id: str
    version: int
    setup: NewPad
    entries: int
    yours: bool
    can_undo: bool
    can_redo: bool
    cowbell: ChipScores | None
    referee: Refereed | None
    helper: Help | None
