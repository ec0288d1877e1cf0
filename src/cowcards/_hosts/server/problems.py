"""Turns every failure into a status and a sentence."""

import math
import re
from collections.abc import Mapping, Sequence
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse

from cowcards._errors import DataError
from cowcards._fields import quoted
from cowcards._runtime.refusals import DamagedError, RefusalError
from cowcards._storage.errors import UnavailableError
from cowcards._text import listed, message, say

# Every response has this header, so that the page can tell ours from a proxy's or a hotspot's.
OWN_HEADER = "cowcards-server"
EXPECTED = (RefusalError, DataError, DamagedError, UnavailableError)
# Each complaint's key, and the pydantic error types that it stands for. The first match counts.
_COMPLAINTS = {
    "json": "json_invalid",
    "missing": "missing",
    "unknown": "extra_forbidden|unexpected_keyword_argument",
    "tag": "union_tag_.*",
    "object": "(dataclass|dict|model_attributes)_type",
    "list": "list_type",
    "integer": "int_.*",
    "flag": "bool_.*",
    "long-text": "string_too_long",
    "long-list": "too_long",
    "text": "string_.*",
    "date": "date_.*",
    "small": "greater_than_equal",
    "large": "less_than_equal",
    "not-below": "less_than",
    "other": ".*",
}


def explained(error: Exception) -> tuple[int, str]:
    match error:
        case RefusalError():
            return error.status, str(error)
        case DataError():
            return 422, str(error)
        case UnavailableError():
            return 503, str(error)
        case DamagedError():
            return 500, say("server-table-damaged")
        case RequestValidationError():
            return 422, complaint(error.errors())
        case HTTPException(status_code=400 | 404 | 405 as status):
            return 422 if status == 400 else status, say(f"server-http-{status}")
        case HTTPException(status_code=410 | 413 as status):  # raised by us, with translated text
            return status, error.detail
    return 500, say("server-failed")


def complaint(errors: Sequence[Mapping[str, Any]]) -> str:
    """Describes the first error that pydantic found. It names the place, but never the value."""
    first = errors[0]
    # A union reports each choice under its own made-up name, such as `literal['human']`.
    steps = [s for s in first["loc"] if s not in ("body", "str", "bool") and "[" not in str(s)]
    place = quoted(".".join(map(str, steps))) if steps else message("server-whole-body")
    if first["loc"][:1] == ("path",):
        return say("refusal-link-damaged")
    if first["type"] == "value_error":  # raised by a request's own check
        return str(first["ctx"]["error"])
    if first["type"] == "literal_error":
        choices = re.findall(r"'[^']*'|\d+", first["ctx"]["expected"])
        return say("server-invalid-choice", place=place, choices=listed(choices, "or"))
    name = next(name for name, types in _COMPLAINTS.items() if re.fullmatch(types, first["type"]))
    limits = {key: value for key, value in first.get("ctx", {}).items() if isinstance(value, int)}
    return say(f"server-invalid-{name}", place=place, **limits)


def refusal_for(error: Exception) -> JSONResponse:
    status, detail = explained(error)
    headers = {OWN_HEADER: "1", **(getattr(error, "headers", None) or {})}
    if status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    if status in (429, 503):
        headers["Retry-After"] = str(math.ceil(getattr(error, "wait", 1)))
    return JSONResponse({"detail": detail}, status, headers)


def install(app: FastAPI) -> None:
    async def refuse(request: Request, error: Exception) -> JSONResponse:
        return refusal_for(error)

    for kind in (*EXPECTED, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, refuse)
