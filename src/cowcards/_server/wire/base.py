from pydantic import ConfigDict, with_config
from typing_extensions import TypedDict


@with_config(ConfigDict(use_attribute_docstrings=True, extra="forbid"))
class Answer(TypedDict):
    pass
