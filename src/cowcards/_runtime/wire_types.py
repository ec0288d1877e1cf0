"""The building blocks with which `wire` and the games declare requests and answers."""

import ast
import inspect
import sys
from collections.abc import Callable, Iterable, Mapping
from dataclasses import MISSING, dataclass, fields
from functools import cache, reduce
from itertools import pairwise
from operator import or_
from types import GenericAlias
from typing import Annotated, Any, Literal, NotRequired, Self, cast, dataclass_transform, get_args

from typing_extensions import TypeAliasType, TypedDict

from cowcards._runtime.names import tidy_name


@cache
def _field_docstrings(module: str) -> dict[tuple[str, str], str]:
    """Returns a module's field docstrings, keyed by class name and field name."""
    found = {}
    for node in ast.walk(ast.parse(inspect.getsource(sys.modules[module]))):
        if isinstance(node, ast.ClassDef):
            for pair in pairwise(node.body):
                match pair:
                    case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                        found[node.name, name] = inspect.cleandoc(text)
    return found


def _describe_fields(schema: dict[str, Any], declared: type) -> None:
    """Adds field docstrings to a schema. Pydantic's `use_attribute_docstrings` is too slow, as it
    parses a module again for each use of each class."""
    docstrings = _field_docstrings(declared.__module__)
    for name, field in schema.get("properties", {}).items():
        if text := docstrings.get((declared.__name__, name)):
            field["description"] = text
    for base in vars(declared).get("__orig_bases__", declared.__bases__):
        if base.__module__.startswith("cowcards."):
            _describe_fields(schema, base)


_CONFIG = {"extra": "forbid", "json_schema_extra": _describe_fields}


class WireObject(TypedDict):
    pass


WireObject.__pydantic_config__ = _CONFIG  # type: ignore[attr-defined]


def wire_object(source: Any, written_as: Mapping[Any, Any], **extra: Any) -> Any:
    """Declares a game's dataclass as it is in JSON, with its `type` tag and any `extra` fields.

    Tuples become lists, and `written_as` has the JSON type of each of the game's own types.
    """

    def in_json(hint: Any) -> Any:
        if hint in written_as or not (parts := get_args(hint)):
            return written_as.get(hint, hint)
        if isinstance(hint, GenericAlias):  # a tuple; anything else with parts is a union
            return GenericAlias(list, in_json(parts[0]))
        return reduce(or_, map(in_json, parts))

    tag = {"type": Literal[source.type]} if hasattr(source, "type") else {}
    hints = tag | {field.name: in_json(field.type) for field in fields(source)} | extra
    declared = cast(Any, TypedDict)(source.__name__, hints)
    declared.__pydantic_config__ = _CONFIG
    # A dataclass with no docstring is given its signature as one.
    declared.__doc__ = None if source.__doc__.startswith(f"{source.__name__}(") else source.__doc__
    return declared


def named_union(name: str, members: Iterable[Any]) -> Any:
    return TypeAliasType(name, reduce(or_, members))


class Message(WireObject):
    """A key of the catalog, with its arguments."""

    key: str
    args: NotRequired[dict[str, "str | float | Message"]]


class Option(WireObject):
    """One of a few moves that the coach lists, best first."""

    move: str
    chance: float
    """The chance of winning after this move, from 0 to 1."""
    worse: bool
    """Whether the first move's lead over this one is beyond sampling error."""
    facts: list[str]
    """Sentences that say what the first move achieved more often than this one."""
    then: list[str]
    """The moves that follow in the same turn, up to its end or its next hidden card."""


@dataclass_transform(kw_only_default=True)
class Request:
    __pydantic_config__ = _CONFIG

    def __init_subclass__(cls) -> None:
        documented = cls.__doc__
        dataclass(kw_only=True)(cls)
        cls.__doc__ = documented  # `dataclass` would put the signature in the API's docs

    @classmethod
    def from_stored(cls, values: dict[str, Any]) -> Self:
        """Builds a stored request without validation, which may have become stricter since."""
        request = cls.__new__(cls)
        vars(request).update(values)
        return request

    def chosen(self) -> dict[str, Any]:
        """The fields that differ from their defaults."""
        chosen = {}
        for field in fields(self):  # type: ignore[arg-type]
            factory, value = field.default_factory, getattr(self, field.name)
            if value != (field.default if factory is MISSING else factory()):
                chosen[field.name] = value
        return chosen


class Named(Request):
    name: str

    def __post_init__(self) -> None:
        self.name = tidy_name(self.name)


class Limits:
    """Annotates a field with limits, by the names that pydantic's core schemas give them."""

    def __init__(self, **limits: int) -> None:
        self.limits = limits

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        return handler(source) | self.limits


class Choices:
    """Annotates text with its values, for the API's docs. The runtime checks them itself."""

    def __init__(self, values: Callable[[], Iterable[str]]) -> None:
        self._values = values

    def __get_pydantic_json_schema__(self, schema: Any, handler: Any) -> Any:
        return handler(schema) | {"enum": list(dict.fromkeys(self._values()))}


class Tagged:
    """Annotates a union of requests, which are told apart by their `type`."""

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        choices = {
            tag: handler.generate_schema(request)
            for request in get_args(source)
            for tag in get_args(request.__annotations__["type"])
        }
        return {"type": "tagged-union", "discriminator": "type", "choices": choices}


Flag = Annotated[bool, Limits(strict=True)]
Count = Annotated[int, Limits(strict=True, ge=0)]
Secret = Annotated[str, Limits(max_length=200)]
