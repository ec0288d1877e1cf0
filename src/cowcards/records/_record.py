"""The envelope that both games' records share."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, Self

from cowcards._fields import Field
from cowcards.chickens import Match
from cowcards.cowbell import Series

FORMAT = "cowcards"
VERSION = 1
LONGEST_NAME = 200
_GAMES: dict[str, type[Series] | type[Match]] = {"cowbell": Series, "chickens": Match}


@dataclass(frozen=True, slots=True)
class Record:
    """A COWBELL series or a Cows & Chickens match, finished or not, and who played it."""

    play: Series | Match
    players: Sequence[str]
    bots: Sequence[str | None] = ()
    """By seat, a bot's name or None for a person. Empty if unknown."""
    seals: Sequence[Mapping[str, str]] = ()
    """A server's `commitment` to each game or row, in order, with its `opening`."""
    notes: Mapping[str, str] | None = None
    """Anything else about the game, such as the look that its players chose."""

    def __post_init__(self) -> None:
        seats = _seats(self.play)
        if len(self.players) != seats or len(self.bots) not in (0, seats):
            raise ValueError(f"This game has {seats} seats, and needs a player for each.")

    def __copy__(self) -> Self:
        return deepcopy(self)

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
            root.refuse(f'This is not a cowcards record: it has no "format": "{FORMAT}".')
        if (version := root["version"].number(1, 1_000_000)) > VERSION:
            root["version"].refuse(
                f"This record is in format {version}, and this cowcards reads up to {VERSION}. "
                "Upgrade cowcards to open it."
            )
        play = _GAMES[root["game"].one_of(_GAMES)].from_record(root)
        return cls._around(play, root)

    def _checked_dict(self) -> dict[str, Any]:
        """`to_dict`, unless `from_dict` would refuse it. Its moves are legal already."""
        data = self.to_dict()
        self._around(self.play, Field(data))
        return data

    @classmethod
    def _around(cls, play: Series | Match, root: Field) -> Self:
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
        field.refuse(f"Expected one for each of {_seats(play)} seats, but found {len(items)}.")
    return items


def _name(field: Field) -> str:
    if len(field.text()) > LONGEST_NAME:
        field.refuse(f"A name has at most {LONGEST_NAME} characters.")
    return field.text()
