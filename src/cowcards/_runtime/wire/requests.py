"""What clients send, besides a table's commands."""

from dataclasses import field
from typing import Annotated, Any, Literal

from cowcards._runtime.names import check_tags, tidy_name
from cowcards._runtime.wire.commands import Reaction, SeatNumber
from cowcards._runtime.wire_types import Count, Flag, Limits, Named, Request, Secret


class Sitter(Request):
    name: str | None = None
    """The name to sit under. A guest must give one. If null, the player's own name is used."""
    player: Secret | None = None
    """A player's token. The seat is then that player's."""
    face: str | None = None
    """The face to show. If null, the player's own face is used."""

    def __post_init__(self) -> None:
        if self.name is not None or self.player is None:
            self.name = tidy_name(self.name or "")
        check_tags(self.face)


class Join(Sitter):
    """Takes a seat. If sent with the host's token, it also makes this seat the host's seat."""

    seat: SeatNumber | None = None
    """The seat to take, or null for the first open seat."""
    program: Flag = False
    """Whether a program plays this seat. The others' games then count as games against a bot."""


class MoveRequest(Request):
    version: Count
    move: Annotated[str, Limits(max_length=100)]
    until_playable: Flag = False
    """With `draw`, makes the table keep drawing at a steady pace until there is a play."""


class RedeemPass(Request):
    secret: Secret


class ClaimRequest(Named):
    """Asks for a seat whose token was lost. The name tells the host who is asking."""

    seat: SeatNumber


class ReactionRequest(Request):
    reaction: Reaction


class TableKey(Request):
    id: Secret
    token: Secret | None = None


class SummariesRequest(Request):
    tables: Annotated[list[TableKey], Limits(max_length=50)]


class RolesRequest(Request):
    tokens: Annotated[list[Secret], Limits(max_length=50)]
    """All of one device's tokens: its players' tokens, and its guests' tokens for this table."""


class WifiRequest(Request):
    open: Flag


class Hello(Request):
    """A socket's first message. Send another to switch to a different seat's view."""

    type: Literal["hello"] = "hello"
    protocol: Any = None
    """Send 2 in the first message to get changes as `change` and `presence` messages."""
    token: Secret | None = None
    version: Count | None = None
    """The last version seen with this token: the history up to it is left out."""
    also: Annotated[list[Secret], Limits(max_length=8)] = field(default_factory=list)
    """Other tokens on this device, as in pass-and-play: their seats count as present."""
    language: Annotated[str, Limits(max_length=35)] | None = None
    """A language tag such as `pt-BR`, as a browser can't set a socket's `Accept-Language`."""
    hidden: Flag = False
    """Whether the screen is hidden. If so, a player who has enabled notifications gets them."""


class SocketMove(MoveRequest):
    """A move for the seat of the last hello. It is answered with `moved` or `refused`."""

    type: Literal["move"]
    key: Secret | None = None
    """An idempotency key, which works like the `Idempotency-Key` header."""


class Ping(Request):
    type: Literal["ping"]
