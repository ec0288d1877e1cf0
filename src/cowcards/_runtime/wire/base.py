"""The bases and the building blocks of requests and answers."""

from collections.abc import Callable, Iterable
from dataclasses import MISSING, dataclass, fields
from typing import Annotated, Any, NotRequired, Self, dataclass_transform, get_args

from typing_extensions import TypedDict

from cowcards._runtime.names import tidy_name

_CONFIG = {"extra": "forbid", "use_attribute_docstrings": True}


class WireObject(TypedDict):
    pass


WireObject.__pydantic_config__ = _CONFIG  # type: ignore[attr-defined]


class Message(WireObject):
    """A key of the catalog, with its arguments."""

    key: str
    args: NotRequired[dict[str, "str | float | Message"]]


@dataclass_transform(kw_only_default=True)
class Request:
    __pydantic_config__ = _CONFIG

    def __init_subclass__(cls) -> None:
        documented = cls.__doc__
        dataclass(kw_only=True)(cls)
        cls.__doc__ = documented  # `dataclass` would put the signature in the API's docs

    @classmethod
    def from_stored(cls, values: dict[str, Any]) -> Self:
        """Skips the checks, which may have grown stricter since it was stored."""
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
        self._limits = limits

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        return handler(source) | self._limits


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
