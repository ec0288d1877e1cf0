"""A record as JSON text, in any layout and Unicode encoding."""

import json
import re
from typing import Any

from cowcards._errors import DataError
from cowcards._fields import Field, quoted
from cowcards._text import say
from cowcards.records._record import Record

MOST_BYTES = 2_000_000
MOST_DEPTH = 16

# Strings are skipped whole, even unclosed ones, so that brackets in a name don't count.
_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.?)*+"?|([\[{])|([\]}])', re.DOTALL)


def dumps(record: Record) -> str:
    """Text that `loads` accepts, indented if there is room. Otherwise, a `DataError`."""
    if not isinstance(record, Record):
        raise DataError("", say("data-record-wanted", found=type(record).__name__))
    data = record.to_dict()
    Record._with_details(record.play, Field(data))  # runs the checks of `loads`, but no replay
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
        raise DataError("", say("data-record-large", most=MOST_BYTES))


def loads(data: str | bytes) -> Record:
    """Read a record in UTF-8, -16 or -32. A `DataError` names the place of any damage."""
    _check_size(data)
    text = (data if isinstance(data, str) else _decoded(data)).lstrip("\ufeff")
    if not text.strip():
        raise DataError("", say("data-record-empty"))
    _check_depth(text)
    try:
        parsed = json.loads(text, object_pairs_hook=_without_repeats, parse_int=_short_number)
    except json.JSONDecodeError as error:
        ended = not text[error.pos :].strip() or error.msg.startswith("Unterminated")
        cause = say("data-record-cut") if ended else say("data-not-json", cause=error.msg)
        raise DataError(say("data-column", line=error.lineno, column=error.colno), cause) from None
    record = Record.from_dict(parsed)
    _packed(record.to_dict())  # it may be too large as UTF-8, or with defaults filled in
    return record


def _decoded(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise DataError(say("data-line", line=line), say("data-not-utf8")) from None


def _check_depth(text: str) -> None:
    depth = 0
    for found in _BRACKETS.finditer(text):
        depth += bool(found[1]) - bool(found[2])
        if depth < 0:
            return  # the parser will report the error
        if depth > MOST_DEPTH:
            line = text.count("\n", 0, found.start()) + 1
            raise DataError(say("data-line", line=line), say("data-record-deep", most=MOST_DEPTH))


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise DataError(quoted(key), say("data-key-twice"))
        found[key] = value
    return found


def _short_number(digits: str) -> int:
    if len(digits) > 20:
        raise DataError(quoted(digits), say("data-number-long"))
    return int(digits)
