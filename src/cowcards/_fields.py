"""Reads JSON from outside, so that every refusal names the place and the cause."""

import json
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, NoReturn

from cowcards._errors import DataError

_SHOWN = 40


def quoted(value: object) -> str:
    """A value as it can safely stand in a message: short, and with control codes escaped."""
    if isinstance(value, Mapping):
        return "an object"
    if isinstance(value, list | tuple):
        return "a list"
    if isinstance(value, int) and value.bit_length() > 64:
        return "a huge number"
    text = json.dumps(value, ensure_ascii=False, default=str)
    if len(text) > _SHOWN:
        text = text[:_SHOWN] + "…"
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


@dataclass(frozen=True, slots=True)
class Field:
    """A value, and the path to it, such as `games[0].moves[12]`."""

    value: Any
    place: str = ""

    def refuse(self, cause: str) -> NoReturn:
        raise DataError(self.place, cause)

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Report a `ValueError` from the block as a fault of this field."""
        try:
            yield
        except DataError:
            raise
        except ValueError as error:
            raise DataError(self.place, str(error)) from None

    def __getitem__(self, key: str) -> "Field":
        if key not in self.mapping():
            self.refuse(f'"{key}" is missing.')
        return self.get(key)

    def get(self, key: str, default: Any = None) -> "Field":
        place = f"{self.place}.{key}" if self.place else key
        return Field(self.mapping().get(key, default), place)

    def mapping(self, keys: Collection[str] | None = None) -> Mapping[str, Any]:
        """The object. With `keys`, any other key is refused as a likely slip."""
        if not isinstance(self.value, Mapping):
            self._expected("an object")
        for key in self.value if keys is not None else ():
            if keys is not None and key not in keys:
                self.refuse(f"{quoted(key)} is not known here. Known: {', '.join(keys)}.")
        return self.value

    def items(self) -> list["Field"]:
        if not isinstance(self.value, list | tuple):
            self._expected("a list")
        return [Field(item, f"{self.place}[{index}]") for index, item in enumerate(self.value)]

    def text(self) -> str:
        if not isinstance(self.value, str):
            self._expected("text")
        return self.value

    def flag(self) -> bool:
        if not isinstance(self.value, bool):
            self._expected("true or false")
        return self.value

    def number(self, least: int, most: int) -> int:
        value = self.value
        if type(value) not in (int, float) or not least <= value <= most or value % 1:
            self._expected(f"a whole number from {least} to {most}")
        return int(value)

    def one_of(self, choices: Collection[str]) -> str:
        if not isinstance(self.value, str) or self.value not in choices:
            self._expected("one of " + ", ".join(choices))
        return self.value

    def _expected(self, what: str) -> NoReturn:
        self.refuse(f"Expected {what}, but found {quoted(self.value)}.")
