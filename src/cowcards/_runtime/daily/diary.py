"""All that one person has done at the daily row.

A player's diary is worked out from their facts. A guest's is a document, which is a stored format.
The first format was just the usual row's guesses by day: `{"2027-01-15": ["SSHD"]}`.
"""

from dataclasses import asdict, dataclass, field
from datetime import date
from typing import Any, NamedTuple, Self

from cowcards._runtime import refusals, tokens
from cowcards._runtime.daily.rows import BOARDS, PUBLIC_DEALER, deal
from cowcards._runtime.documents import Document
from cowcards._runtime.sender import SHORTEST_SECRET, Sender
from cowcards._runtime.wire.daily import Ending, Size
from cowcards._text import message

_FORMAT = 2


def diary_id(sender: Sender) -> str:
    """Returns the id of a guest's diary. A guest is identified by any long random token."""
    if len(sender.raw_token or "") < SHORTEST_SECRET:
        raise refusals.WrongTokenError(message("refusal-daily-token", least=SHORTEST_SECRET))
    return tokens.public_id("daily", sender.token or "")


@dataclass
class Play:
    guesses: list[str] = field(default_factory=list)
    late: bool = False
    hidden: str | None = None
    """The hidden row. It is set only if this host would deal a different row for the day."""
    dealer: str | None = None
    """The id of the row's dealer, or None if this host dealt the row."""


class Result(NamedTuple):
    ending: Ending
    guesses: int = 0
    late: bool = False
    offline: bool = False


@dataclass
class Section:
    """The part of a diary for one size of row."""

    plays: dict[date, Play] = field(default_factory=dict)
    """A day that was opened on time is here even with no guesses."""
    offline: dict[date, Play] = field(default_factory=dict)
    """Finished rows that another host dealt. They are kept apart so as not to overwrite `plays`."""
    known: dict[date, Result] = field(default_factory=dict)
    """Results whose guesses are not known."""
    skipped: dict[date, bool] = field(default_factory=dict)
    """The days lost to travel. Each maps to True if excused, or False if it must be played."""

    @classmethod
    def read(cls, body: dict[str, Any]) -> Self:
        def part(name: str) -> list[tuple[date, Any]]:
            return [(date.fromisoformat(day), each) for day, each in body.get(name, {}).items()]

        return cls(
            {day: Play(**play) for day, play in part("plays")},
            {day: Play(**play | {"dealer": PUBLIC_DEALER}) for day, play in part("offline")},
            {day: Result(**result) for day, result in part("known")},
            dict(part("skipped")),
        )

    def body(self) -> dict[str, Any]:
        def brief(play: Play) -> dict[str, Any]:
            return {
                name: value for name, value in asdict(play).items() if value and name != "dealer"
            }

        parts = {
            "plays": {str(day): brief(play) for day, play in self.plays.items()},
            "offline": {str(day): brief(play) for day, play in self.offline.items()},
            "known": {str(day): result._asdict() for day, result in self.known.items()},
            "skipped": {str(day): excused for day, excused in self.skipped.items()},
        }
        return {name: part for name, part in parts.items() if part}


@dataclass
class Diary:
    zone: int | None
    """The time zone that the player last sent. Until they send one, their days change in UTC."""
    sections: dict[Size, Section]

    @classmethod
    def read(cls, document: Document, old_seed: str | None = None) -> Self:
        """`old_seed` dealt the first format's rows. Pass it if the host's seed has changed."""
        body = document.body or {}
        if "format" in body:
            return cls(body["zone"], {size: Section.read(body.get(size, {})) for size in BOARDS})
        diary = cls(None, {size: Section() for size in BOARDS})
        for text, guesses in body.items():
            day = date.fromisoformat(text)
            hidden = deal(old_seed, "usual", day) if old_seed and guesses else None
            diary.sections["usual"].plays[day] = Play(guesses, hidden=hidden)
        return diary

    def body(self) -> dict[str, Any]:
        sections: dict[str, Any] = {size: each.body() for size, each in self.sections.items()}
        return {"format": _FORMAT, "zone": self.zone, **sections}
