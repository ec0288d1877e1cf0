"""What a challenge is made of, and how it fits in a link. Both are stored formats.

The row in a link is only obfuscated, as the link also holds the key.
"""

import base64
import hashlib
from dataclasses import asdict, astuple, dataclass
from itertools import chain, count
from typing import Any, Self

from cowcards import chickens
from cowcards._runtime.names import tidy_name
from cowcards._runtime.refusals import NotFoundError
from cowcards._text import message

IN_LINK = "in-"
MAKER_BYTES = 8

_FORMAT = 1
_SALT_BYTES = _CHECK_BYTES = 4


@dataclass(frozen=True)
class HiddenRow:
    board: chickens.Board
    row: str
    maker: str
    """In hex, a digest that only the maker's token gives."""
    name: str | None

    @classmethod
    def read(cls, body: dict[str, Any]) -> Self:
        return cls(chickens.Board(**body["board"]), body["row"], body["maker"], body["name"])

    def body(self) -> dict[str, Any]:
        return asdict(self)

    def to_link(self, source: str) -> str:
        """Encodes the challenge as an id. `source` salts the id, so equal rows look different."""
        salt = hashlib.sha256(source.encode()).digest()[:_SALT_BYTES]
        head = bytes([_FORMAT, *astuple(self.board)]) + bytes.fromhex(self.maker)
        plain = head + (self.row + (self.name or "")).encode()
        data = salt + _scrambled(salt, _check(plain) + plain)
        return IN_LINK + base64.b32encode(data).decode().rstrip("=").lower()

    @classmethod
    def from_link(cls, link_id: str) -> Self:
        try:
            return cls._unscrambled(link_id.removeprefix(IN_LINK))
        except ValueError:
            raise NotFoundError(message("challenge-damaged")) from None

    @classmethod
    def _unscrambled(cls, text: str) -> Self:
        data = base64.b32decode(text + "=" * (-len(text) % 8), casefold=True)
        checked = _scrambled(data[:_SALT_BYTES], data[_SALT_BYTES:])
        plain = checked[_CHECK_BYTES:]
        (version, places, suits, guesses, repeats), rest = plain[:5], plain[5:]
        if checked[:_CHECK_BYTES] != _check(plain) or version != _FORMAT:
            raise ValueError
        board = chickens.Board(places, suits, guesses, bool(repeats))
        words = rest[MAKER_BYTES:].decode()
        row, name = chickens.parse_row(words[:places], board=board), words[places:]
        return cls(board, row, rest[:MAKER_BYTES].hex(), tidy_name(name) if name else None)


def _check(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()[:_CHECK_BYTES]


def _scrambled(salt: bytes, data: bytes) -> bytes:
    """XORs `data` with a key stream, so a second call restores `data`."""
    mask = chain.from_iterable(hashlib.sha256(b"%b%d" % (salt, n)).digest() for n in count())
    return bytes(byte ^ other for byte, other in zip(data, mask, strict=False))
