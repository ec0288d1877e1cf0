"""Reads JSON from outside, so that every refusal names the place and the cause."""

import json
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from numbers import Integral
from typing import Any, NoReturn

from cowcards._errors import DataError
from cowcards._text import say

_MAX_QUOTED = 40


def plain_int(value: Any) -> Any:
    """An integer of another library, such as NumPy's, as an `int`. Other values are unchanged."""
    return value if isinstance(value, int) or not isinstance(value, Integral) else int(value)


def quoted(value: object) -> str:
    """Formats a value for an error message: short, and with control codes escaped."""
    value = plain_int(value)
    if isinstance(value, Mapping):
        return say("data-an-object")
    if isinstance(value, list | tuple):
        return say("data-a-list")
    if isinstance(value, int) and value.bit_length() > 64:
        return say("data-a-huge-number")
    text = json.dumps(value, ensure_ascii=False, default=str)
    if len(text) > _MAX_QUOTED:
        text = text[:_MAX_QUOTED] + "…"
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
            self.refuse(say("data-missing", name=key))
        return self.get(key)

    def get(self, key: str, default: Any = None) -> "Field":
        place = f"{self.place}.{key}" if self.place else key
        return Field(self.mapping().get(key, default), place)

    def mapping(self, keys: Collection[str] | None = None) -> Mapping[str, Any]:
        """The object. With `keys`, any other key is refused as a likely typing mistake."""
        if not isinstance(self.value, Mapping):
            self.refuse(say("data-not-object", found=quoted(self.value)))
        if keys is not None and (unknown := [key for key in self.value if key not in keys]):
            self.refuse(say("data-unknown", name=quoted(unknown[0]), known=", ".join(keys)))
        return self.value

    def items(self) -> list["Field"]:
        if not isinstance(self.value, list | tuple):
            self.refuse(say("data-not-list", found=quoted(self.value)))
        return [Field(item, f"{self.place}[{index}]") for index, item in enumerate(self.value)]

    def text(self) -> str:
        if not isinstance(self.value, str):
            self.refuse(say("data-not-text", found=quoted(self.value)))
        return self.value

    def flag(self) -> bool:
        if not isinstance(self.value, bool):
            self.refuse(say("data-not-flag", found=quoted(self.value)))
        return self.value

    def number(self, least: int, most: int) -> int:
        value = plain_int(self.value)
        if type(value) not in (int, float) or not least <= value <= most or value % 1:
            self.refuse(say("data-not-number", least=least, most=most, found=quoted(value)))
        return int(value)

    def one_of(self, choices: Collection[str]) -> str:
        if not isinstance(self.value, str) or self.value not in choices:
            self.refuse(say("data-not-one-of", known=", ".join(choices), found=quoted(self.value)))
        return self.value
