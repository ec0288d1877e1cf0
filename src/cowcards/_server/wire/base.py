from typing import NotRequired

from pydantic import ConfigDict, with_config
from typing_extensions import TypedDict


@with_config(ConfigDict(use_attribute_docstrings=True, extra="forbid"))
class Answer(TypedDict):
    pass


class Message(Answer):
    """A key of the catalog, with its arguments."""

    key: str
    args: NotRequired[dict[str, "str | float | Message"]]
