"""What clients send, besides a table's commands."""

from typing import Annotated, Literal

from pydantic import Field, StrictBool

from cowcards._tables.commands import Name, Reaction, Request, SeatNumber, Version

Secret = Annotated[str, Field(max_length=200)]


class Join(Request):
    """Sent with the host's token, it also makes this seat the host's."""

    name: Name
    seat: SeatNumber | None = None
    """The first open seat if null."""


class MoveRequest(Request):
    version: Version
    move: Annotated[str, Field(max_length=100)]
    until_playable: StrictBool = False
    """With `draw`: the server goes on drawing, at one pace, until there is a play."""


class RedeemPass(Request):
    secret: Secret


class ClaimRequest(Request):
    seat: SeatNumber
    name: Name
    """Who is asking, for the host to see."""


class ReactionRequest(Request):
    reaction: Reaction


class TableKey(Request):
    id: Secret
    token: Secret | None = None


class SummariesRequest(Request):
    tables: Annotated[list[TableKey], Field(max_length=50)]


class WifiRequest(Request):
    open: StrictBool


class Hello(Request):
    """A socket's first message. Send another to look through a different seat's eyes."""

    type: Literal["hello"] = "hello"
    token: Secret | None = None
    version: Version | None = None
    """The last version seen with this token: the history up to it is left out."""
    also: Annotated[list[Secret], Field(max_length=8)] = []  # noqa: RUF012 - pydantic copies it
    """Other tokens on this device, as in pass-and-play: their seats count as present."""


class Ping(Request):
    type: Literal["ping"]
