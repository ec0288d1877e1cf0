"""A record: the moves of either game, with its players, seals and notes."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, fields
from typing import Any, Self

from cowcards._errors import DataError
from cowcards._fields import Field
from cowcards._text import say
from cowcards.chickens import Match
from cowcards.cowbell import Game, Series

FORMAT = "cowcards"
VERSION = 1
LONGEST_NAME = 200
_GAMES: dict[str, type[Series] | type[Match]] = {"cowbell": Series, "chickens": Match}


@dataclass(frozen=True, slots=True, init=False)
class Record:
    """A COWBELL series or a Cows & Chickens match, finished or not, and who played it.

    A single `Game` is held as a series of one.
    """

    play: Series | Match
    players: Sequence[str]
    bots: Sequence[str | None]
    """By seat, a bot's name or None for a person. Empty if unknown."""
    seals: Sequence[Mapping[str, str]]
    """A server's `commitment` to each game or row, in order, with its `opening`."""
    notes: Mapping[str, str] | None
    """Anything else about the game, such as the look that its players chose."""

    def __init__(
        self,
        play: Game | Series | Match,
        players: Sequence[str],
        bots: Sequence[str | None] = (),
        seals: Sequence[Mapping[str, str]] = (),
        notes: Mapping[str, str] | None = None,
    ) -> None:
        if isinstance(play, Game):
            play = Series.from_game(play)
        if not isinstance(play, Series | Match):
            raise DataError("play", say("data-record-play", found=type(play).__name__))
        seats = _seats(play)
        if len(players) != seats or len(bots) not in (0, seats):
            raise ValueError(say("data-record-players", seats=seats))
        for field, value in zip(fields(self), (play, players, bots, seals, notes), strict=True):
            object.__setattr__(self, field.name, value)

    def __copy__(self) -> Self:
        return deepcopy(self)

    def _repr_html_(self) -> str:
        return self.play._repr_html_()

    @property
    def game(self) -> str:
        """`cowbell` or `chickens`."""
        return next(name for name, kind in _GAMES.items() if isinstance(self.play, kind))

    def to_dict(self) -> dict[str, Any]:
        head = {"format": FORMAT, "version": VERSION, "game": self.game}
        optional = {
            "bots": list(self.bots),
            "notes": dict(self.notes or {}),
            "seals": [dict(seal) for seal in self.seals],
        }
        present = {name: value for name, value in optional.items() if value}
        return head | {"players": list(self.players)} | present | self.play.to_record()

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        """Check a record by replaying it. A `DataError` names the place of any damage."""
        root = Field(data)
        if not isinstance(data, Mapping) or data.get("format") != FORMAT:
            root.refuse(say("data-not-a-record", format=FORMAT))
        if (version := root["version"].number(1, 1_000_000)) > VERSION:
            root["version"].refuse(say("data-record-newer", version=version, most=VERSION))
        play = _GAMES[root["game"].one_of(_GAMES)].from_record(root)
        return cls._with_details(play, root)

    @classmethod
    def _with_details(cls, play: Series | Match, root: Field) -> Self:
        """The record of `play`, with the names, seals and notes read from `root`."""
        notes = root.get("notes", {})
        return cls(
            play,
            [_name(name) for name in _by_seat(root["players"], play)],
            [
                None if bot.value is None else _name(bot)
                for bot in (_by_seat(root["bots"], play) if root.get("bots").value else ())
            ],
            [
                {name: seal[name].text() for name in ("commitment", "opening")}
                for seal in root.get("seals", []).items()
            ],
            {Field(name, "notes").text(): notes[name].text() for name in notes.mapping()} or None,
        )


def _seats(play: Series | Match) -> int:
    return play.game.players if isinstance(play, Series) else 2


def _by_seat(field: Field, play: Series | Match) -> list[Field]:
    items = field.items()
    if len(items) != _seats(play):
        field.refuse(say("data-record-seats", seats=_seats(play), found=len(items)))
    return items


def _name(field: Field) -> str:
    if len(field.text()) > LONGEST_NAME:
        field.refuse(say("data-name-long", most=LONGEST_NAME))
    return field.text()
