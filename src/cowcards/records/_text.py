"""A record as text, read however an editor left it."""

import json
import re
from typing import Any

from cowcards._errors import DataError
from cowcards._fields import quoted
from cowcards.records._record import Record

MOST_BYTES = 2_000_000
MOST_DEPTH = 16

# Strings are skipped whole, even unclosed ones, so that brackets in a name don't count.
_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.?)*+"?|([\[{])|([\]}])', re.DOTALL)


def dumps(record: Record) -> str:
    """Text that `loads` accepts, indented if there is room. Otherwise, a `DataError`."""
    data = record._checked_dict()
    indented = _encoded(data, indent=1) + b"\n"
    return (indented if len(indented) <= MOST_BYTES else _packed(data)).decode()


def _encoded(data: dict[str, Any], **layout: Any) -> bytes:
    # Half a surrogate pair has no UTF-8, but the backslash form is JSON's own escape.
    return json.dumps(data, ensure_ascii=False, **layout).encode(errors="backslashreplace")


def _packed(data: dict[str, Any]) -> bytes:
    packed = _encoded(data, separators=(",", ":"))
    _check_size(packed)
    return packed


def _check_size(data: str | bytes) -> None:
    if len(data) > MOST_BYTES:
        raise DataError("", f"A record is at most {MOST_BYTES:,} bytes, and this is larger.")


def loads(data: str | bytes) -> Record:
    """Read a record in UTF-8, -16 or -32. A `DataError` names the place of any damage."""
    _check_size(data)
    text = (data if isinstance(data, str) else _decoded(data)).lstrip("\ufeff")
    if not text.strip():
        raise DataError("", "This record is empty.")
    _check_depth(text)
    try:
        parsed = json.loads(text, object_pairs_hook=_without_repeats, parse_int=_short_number)
    except json.JSONDecodeError as error:
        ended = not text[error.pos :].strip() or error.msg.startswith("Unterminated")
        cause = "The record is cut short." if ended else f"This is not valid JSON: {error.msg}."
        raise DataError(f"line {error.lineno}, column {error.colno}", cause) from None
    record = Record.from_dict(parsed)
    _packed(record.to_dict())  # as UTF-8, or with its defaults filled in, it may be too large
    return record


def _decoded(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise DataError(f"line {line}", "This is not UTF-8 text. Save it as UTF-8.") from None


def _check_depth(text: str) -> None:
    depth = 0
    for found in _BRACKETS.finditer(text):
        depth += bool(found[1]) - bool(found[2])
        if depth < 0:
            return  # the parser says what is wrong
        if depth > MOST_DEPTH:
            line = text.count("\n", 0, found.start()) + 1
            raise DataError(f"line {line}", f"A record nests at most {MOST_DEPTH} levels deep.")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise DataError(quoted(key), "This key appears twice in one object.")
        found[key] = value
    return found


def _short_number(digits: str) -> int:
    if len(digits) > 20:
        raise DataError(quoted(digits), "This number is too long.")
    return int(digits)
