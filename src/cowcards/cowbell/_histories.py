"""Turns a seat's notes into events, when its history is read."""

from functools import lru_cache

from cowcards.cowbell import _events
from cowcards.cowbell._cards import DECK, Scene, chips_in
from cowcards.cowbell._core import layout
from cowcards.cowbell._core.observed_game import Notes
from cowcards.cowbell._events import Event
from cowcards.cowbell._masks import DIRECTIONS, NAMES, PHASES, SCENES

_NOTE, _GROUP = bytes([layout.NOTE]), bytes([layout.GROUP])


class Histories:
    """Kept only so that games pickled by an earlier release, which name this class, still open."""


def history_in(notes: Notes) -> tuple[Event, ...]:
    """Returns the seat's events. Only notes added since the last call need decoding."""
    events, length = notes.read
    events += tuple(map(_event, notes.data[length:].split(_NOTE)[1:]))
    notes.read = events, len(notes.data)
    return events


@lru_cache(maxsize=4096)
def _event(note: bytes) -> Event:
    (kind, seat, phase_number, detail, *sizes), *groups = note.split(_GROUP)
    phase, cards = PHASES[phase_number], tuple(map(NAMES.cards_in, groups))
    first, second, *_ = *cards, None, None
    match kind:
        case layout.DEALT:
            return _events.Dealt(_seat(seat), tuple(sizes), second, cards[0], SCENES[detail])
        case layout.PLAYED | layout.PLAYED_DRAWN:
            return _events.Played(seat, DECK[detail], phase, kind == layout.PLAYED_DRAWN)
        case layout.DREW:
            return _events.Drew(seat, detail, first, phase)
        case layout.RESHUFFLED:
            return _events.Reshuffled(detail)
        case layout.TOOK_BELL:
            return _events.TookBell(seat, None if detail == layout.FROM_PILE else detail)
        case layout.FOUND_NO_BELL:
            return _events.FoundNoBell(seat, held=bool(detail))
        case layout.HANDS_PASSED:
            return _events.HandsPassed(DIRECTIONS[detail], first, second)
        case layout.CALLED:
            return _events.Called(seat, list(Scene)[detail])
        case layout.STOPPED:
            return _events.Stopped(seat, phase)
    return _events.Won(seat, tuple(map(chips_in, cards)), cards)


def _seat(number: int) -> int | None:
    return None if number == layout.NO_SEAT else number
