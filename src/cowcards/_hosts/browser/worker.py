"""What the worker's JavaScript does for the host. Only text and numbers cross between them."""

import json
from collections.abc import Awaitable
from dataclasses import fields, is_dataclass
from typing import Any, Literal, Protocol


class Worker(Protocol):
    def post(self, message: str) -> None:
        """Sends JSON to the page."""

    def read(self, kind: str, name: str, after: int) -> Awaitable[str]:
        """Returns a JSON list of [version, text] for the item's versions after `after`, in order.

        Returns `null` if the browser's database can't be read.
        """

    def append(
        self, kind: str, name: str, rows: str, replace: bool, writes: str
    ) -> Awaitable[Literal["stored", "race", "failed"]]:
        """Stores a JSON list of [version, text], if it directly follows the item's last version.

        It then tells other tabs. `replace` deletes the earlier versions.
        `writes` are stored in the same transaction.
        """

    def list(self, kind: str, player: str, prefix: str) -> Awaitable[str]:
        """Returns a JSON list of the player's values with this id prefix, or `null` on failure."""

    def write(self, writes: str) -> Awaitable[Literal["stored", "failed"]]:
        """Takes a JSON list of [kind, name, id, value], in which a null value deletes."""


def encode(value: Any) -> str:
    return json.dumps(value, default=_plain, separators=(",", ":"))


def _plain(value: Any) -> Any:
    if is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in fields(value)}
    return str(value)  # a date
