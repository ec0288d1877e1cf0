"""Who sent a request, and how a repeat of it is recognised."""

from dataclasses import dataclass, field

from cowcards._runtime import tokens
from cowcards._runtime.refusals import InvalidError
from cowcards._runtime.tables.change import Receipt
from cowcards._runtime.wire.requests import MoveRequest
from cowcards._runtime.wire_types import Request
from cowcards._text import message

SHORTEST_SECRET = 16


@dataclass(frozen=True)
class Sender:
    raw_token: str | None = field(repr=False)
    key: str | None
    """The idempotency key."""
    path: str

    @property
    def token(self) -> str | None:
        """The token's digest, which is all that is ever stored."""
        return tokens.digest(self.raw_token) if self.raw_token else None

    def receipt(self, body: Request | None = None) -> Receipt | None:
        """Returns a receipt that is scoped to the token, so another token may use the same key."""
        if self.key is None:
            return None
        return receipt_of(self.token or "", self.key, self.path, body.chosen() if body else "")

    def secret_receipt(self, body: Request) -> Receipt | None:
        """A receipt for a request that issues a token. Anyone with its key can get a token."""
        if self.key is None:
            return None
        if len(self.key) < SHORTEST_SECRET:
            raise InvalidError(message("refusal-key-short", least=SHORTEST_SECRET))
        return receipt_of("secret", self.key, self.path, body.chosen())


def move_receipt(
    table_id: str, move: MoveRequest, token: str | None, key: str | None
) -> Receipt | None:
    """HTTP and the socket share a receipt, so a move sent on one can be retried on the other."""
    if not key:
        return None
    body = {"version": move.version, "move": move.move}
    body |= {"until_playable": True} if move.until_playable else {}
    return receipt_of(token or "", key, f"/api/tables/{table_id}/moves", body)


def receipt_of(owner: str, key: str, path: str, body: object) -> Receipt:
    # The request's digest is salted by the key, as a body may hold a hidden row.
    return Receipt(tokens.digest(owner, key), tokens.digest(key, path, str(body))[:8])
