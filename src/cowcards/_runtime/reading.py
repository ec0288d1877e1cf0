"""Reads JSON into the wire's requests, as pydantic does. A browser has no pydantic."""

from dataclasses import MISSING, fields
from datetime import date
from operator import ge, le, lt
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from cowcards._fields import quoted
from cowcards._runtime.refusals import InvalidError
from cowcards._runtime.wire_types import Request
from cowcards._text import listed, message

_KINDS = {bool: "flag", int: "integer", str: "text", list: "list", dict: "object"}
_BOUNDS = {"ge": (ge, "small"), "le": (le, "large"), "lt": (lt, "not-below")}

Place = tuple[str | int, ...]


class _MisfitError(InvalidError):
    """The value has the wrong type, so another member of a union may still match it."""


def read(hint: Any, value: Any, place: Place = ()) -> Any:
    """Reads `value` as the type `hint`, or raises an `InvalidError` that says why it can't."""
    hint = getattr(hint, "__value__", hint)  # a named alias
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _within_limits(read(parts[0], value, place), parts[1:], place)
    if origin in (Union, UnionType):
        return _first_that_fits(parts, value, place)
    if origin is Literal:
        if value not in parts:
            choices = listed([repr(part) for part in parts], "or")
            raise _MisfitError(_complaint("choice", place, choices=choices))
        return value
    if origin is list:
        items = enumerate(_of_kind(list, value, place))
        return [read(parts[0], item, (*place, index)) for index, item in items]
    if origin is dict:
        items = _of_kind(dict, value, place).items()
        return {key: read(parts[1], item, (*place, key)) for key, item in items}
    if hint is date:
        try:
            return date.fromisoformat(_of_kind(str, value, place))
        except ValueError:
            raise InvalidError(_complaint("date", place)) from None
    if hint is Any or (hint is float and type(value) is int):
        return value
    if issubclass(hint, Request):
        return _request(hint, _of_kind(dict, value, place), place)
    return _of_kind(hint, value, place)


def read_text(hint: Any, text: str, name: str) -> Any:
    """Reads a path or query parameter, in which a number arrives as text."""
    try:
        return read(hint, text, (name,))
    except _MisfitError:
        return read(hint, int(text) if text.isdecimal() else text, (name,))


def _request(kind: Any, given: dict[str, Any], place: Place) -> Any:
    declared = {field.name: field for field in fields(kind)}
    if "type" in declared and "type" in given:
        read(declared["type"].type, given["type"], (*place, "type"))
    if unknown := given.keys() - declared.keys():
        raise InvalidError(_complaint("unknown", (*place, min(unknown))))
    for name, field in declared.items():
        if name not in given and field.default is MISSING and field.default_factory is MISSING:
            raise InvalidError(_complaint("missing", (*place, name)))
    values = {
        name: value if name == "type" else read(declared[name].type, value, (*place, name))
        for name, value in given.items()
    }
    try:
        return kind(**values)
    except ValueError as error:  # raised by the request class's own validation
        raise InvalidError(str(error)) from None


def _first_that_fits(members: tuple[Any, ...], value: Any, place: Place) -> Any:
    misfits = []
    for member in members:
        try:
            return read(member, value, place)
        except _MisfitError as misfit:
            misfits.append(misfit)
    raise misfits[0]


def _of_kind(kind: type, value: Any, place: Place) -> Any:
    if type(value) is not kind:
        raise _MisfitError(_complaint(_KINDS.get(kind, "other"), place))
    return value


def _within_limits(value: Any, notes: tuple[Any, ...], place: Place) -> Any:
    for note in notes:
        limits = getattr(note, "limits", {})
        for name, (holds, fault) in _BOUNDS.items():
            if name in limits and not holds(value, limits[name]):
                raise InvalidError(_complaint(fault, place, **{name: limits[name]}))
        if "max_length" in limits and len(value) > limits["max_length"]:
            fault = "long-text" if isinstance(value, str) else "long-list"
            raise InvalidError(_complaint(fault, place, max_length=limits["max_length"]))
    return value


def _complaint(fault: str, place: Place, **details: Any) -> Any:
    named = quoted(".".join(map(str, place))) if place else message("server-whole-body")
    return message(f"server-invalid-{fault}", place=named, **details)
