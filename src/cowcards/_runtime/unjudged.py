"""A record's note of the moves that someone else made for a person, which no review judges.

They are a stand-in's or a clock's moves, and those before a game was resumed from a replay.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from cowcards.records import Record

_NOTE = "unjudged"


def with_unjudged(record: Record, by_game: Sequence[Iterable[int]]) -> Record:
    """Returns the record with a new note. `by_game` lists each game's unjudged move indexes."""
    text = ";".join(" ".join(map(str, steps)) for steps in by_game).rstrip(";")
    notes = {name: note for name, note in (record.notes or {}).items() if name != _NOTE}
    return replace(record, notes=(notes | {_NOTE: text} if text else notes) or None)


def unjudged_in(record: Record, game: int) -> set[int]:
    games = (record.notes or {}).get(_NOTE, "").split(";")
    return set(map(int, re.findall(r"[0-9]{1,9}", "".join(games[game : game + 1]))))
