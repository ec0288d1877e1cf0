"""Turns every failure into a status and a sentence."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse

from cowcards._errors import DataError
from cowcards._fields import quoted
from cowcards._runtime.refusals import RefusalError
from cowcards._storage.errors import DamagedError, UnavailableError
from cowcards._text import say

EXPECTED = (RefusalError, DataError, DamagedError, UnavailableError)
_SENTENCES = {
    400: "The body can't be read. Send JSON in UTF-8, nested only a few levels deep.",
    404: "There is nothing at this address. The API is described at /docs.",
    405: "This address does not take that method. The API is described at /docs.",
}
_DAMAGED = "This table's stored game is damaged. Start a new one, and tell whoever runs the server."


def problem(status: int, detail: str, headers: Mapping[str, str] | None = None) -> JSONResponse:
    return JSONResponse({"detail": detail}, status, headers)


def explained(error: Exception) -> tuple[int, str]:
    """The status and the sentence for one of the `EXPECTED` errors."""
    if isinstance(error, RefusalError):
        return error.status, str(error)
    if isinstance(error, DamagedError):
        return 500, _DAMAGED
    return 422 if isinstance(error, DataError) else 503, str(error)


def complaint(errors: Sequence[Mapping[str, Any]]) -> str:
    """The first thing that pydantic found wrong, with its place, and never the value."""
    first = errors[0]
    # A union reports each choice under its own made-up name, such as `literal['human']`.
    steps = [s for s in first["loc"] if s not in ("body", "str", "bool") and "[" not in str(s)]
    place = quoted(".".join(map(str, steps))) if steps else "The body"
    if first["loc"][:1] == ("path",) and first["type"] != "literal_error":
        return say("refusal-link-damaged")
    match first["type"]:
        case "json_invalid":
            return "That is not valid JSON. Check its quotes, commas and brackets."
        case "value_error":
            return str(first["ctx"]["error"])
        case "missing":
            return f"{place} is missing."
        case "extra_forbidden" | "unexpected_keyword_argument":
            return f"{place} is not known here. Check its spelling."
        case "dataclass_type":
            return f"{place} should be a JSON object."
        case "union_tag_invalid" | "union_tag_not_found":
            return f'{place} needs a "type" out of those listed at /docs.'
        case "literal_error":
            same = [
                e
                for e in errors
                if e["loc"][:-1] == first["loc"][:-1] and e["input"] == first["input"]
            ]
            choices = (e["ctx"]["expected"] for e in same if e["type"] == "literal_error")
            return f"{place} should be {', '.join(choices)}."
    return f"{place}: {first['msg']}."


def install(app: FastAPI) -> None:
    for kind in EXPECTED:
        app.add_exception_handler(kind, _refused)
    app.add_exception_handler(RequestValidationError, _invalid)
    app.add_exception_handler(HTTPException, _unroutable)
    app.add_exception_handler(Exception, _unexpected)


async def _refused(request: Request, error: Exception) -> JSONResponse:
    return refusal_for(error)


def refusal_for(error: Exception) -> JSONResponse:
    status, detail = explained(error)
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
    if status in (429, 503):
        headers["Retry-After"] = str(math.ceil(getattr(error, "wait", 1)))
    return problem(status, detail, headers)


async def _invalid(request: Request, error: Exception) -> JSONResponse:
    assert isinstance(error, RequestValidationError)
    return problem(422, complaint(error.errors()))


async def _unroutable(request: Request, error: Exception) -> JSONResponse:
    assert isinstance(error, HTTPException)
    status = error.status_code
    detail = _SENTENCES.get(status, error.detail)
    return problem(422 if status == 400 else status, detail, error.headers)


async def _unexpected(request: Request, error: Exception) -> JSONResponse:
    return problem(500, "Something went wrong on the server. Try again in a moment.")
