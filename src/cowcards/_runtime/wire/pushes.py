"""What a table sends its viewers."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypeAliasType

from cowcards._runtime.wire.answers import Details, Problem, Progress, Status, TableState, Timing
from cowcards._runtime.wire.commands import Reaction
from cowcards._runtime.wire.games import GameEvent
from cowcards._runtime.wire_types import Message, WireObject


class FullState(TableState):
    """Protocol 1: the whole state. It is sent first, and after any change but an ordinary move."""

    type: Literal["state"]


class FullUpdate(Progress):
    """Protocol 1: the fields that an ordinary move changes. Merge them into the last state."""

    type: Literal["update"]


class Lean(WireObject):
    version: int
    status: Status
    legal: list[str]
    """This seat's moves. In Cows & Chickens, just `set` or `guess`."""


class LeanState(Lean, Timing, Details):
    """Protocol 2: the answer to a hello. It also follows an undo, or a new seat or role."""

    type: Literal["state"]
    now: float
    view: dict[str, Any] | None
    """The view without `legal`, `reasons`, `history` and `history_length`."""
    history_from: int
    """Keep this many of your events, and of their story, and append those here."""
    events: list[GameEvent]
    story: list[Message]
    """A message for each event."""


class LeanChange(Lean):
    """Protocol 2: what differs from the last message. A `presence` message has the same version."""

    type: Literal["change", "presence"]
    events: NotRequired[list[GameEvent]]
    """Events to append to the history. Clear the history first if `table` has a `game_number`."""
    story: NotRequired[list[Message]]
    view: NotRequired[dict[str, Any]]
    """The view's fields that changed."""
    extend: NotRequired[dict[str, list[Any]]]
    """Items to append to lists of the view."""
    table: NotRequired[dict[str, Any]]
    """The state's other fields that changed. `standings.results` holds only the new ones."""


class Moved(WireObject):
    """Your move is stored, and its change has been sent."""

    type: Literal["moved"]
    key: str | None
    version: int


class Refused(Problem):
    """Your move was refused, and changed nothing. The socket stays open."""

    type: Literal["refused"]
    key: str | None
    status: int


class ReactionMessage(WireObject):
    type: Literal["reaction"]
    version: int
    seat: int
    reaction: Reaction


class PongMessage(WireObject):
    type: Literal["pong"]
    version: int


class ErrorMessage(Problem):
    """A fatal error, after which the socket closes with code 4000 + `status`."""

    type: Literal["error"]
    status: int


LeanMessage = TypeAliasType(
    "LeanMessage",
    LeanState | LeanChange | Moved | Refused | ReactionMessage | PongMessage | ErrorMessage,
)
FullMessage = TypeAliasType(
    "FullMessage", FullState | FullUpdate | ReactionMessage | PongMessage | ErrorMessage
)
