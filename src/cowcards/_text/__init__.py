"""The catalog: every sentence that a player reads, by key, in Fluent.

A key begins with the name of its file, so `cowbell-draw` is in `en/cowbell.ftl`. A message is
parsed when it is first read, which keeps commands quick to start.
"""

import re
import sys
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeAlias

from cowcards._text import languages
from cowcards._text.languages import ENGLISH

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

Argument: TypeAlias = "str | int | float | Message"

# A message runs from its key up to the next line that begins a message or a comment.
_MESSAGE = re.compile(r"^([a-z][\w-]*) *=.*(?:\n(?![a-z#]).*)*", re.MULTILINE)
_VARIABLE = re.compile(r"\{ \$(\w+) \}")
_PLAIN = re.compile(r"[\w-]+ = +((?:[^{}\r\n]|\{ \$\w+ \})+?) *\n*")
_REFERENCE = re.compile(r"\{\s*([a-z][\w-]*)\s*\}")


class Message(NamedTuple):
    """A key with its arguments. It is put into words only by `str`, in the reader's language."""

    key: str
    args: tuple[tuple[str, Argument], ...] = ()

    def __str__(self) -> str:
        return _format(self, languages.current())

    def in_language(self, tag: str) -> str:
        """Formats the message in a given language, or in English if the catalog lacks `tag`."""
        return _format(self, languages.nearest(tag) or ENGLISH)

    def to_dict(self) -> Any:
        """The form that the page's `words` takes."""
        key, given = self
        args = {}
        for name, value in given:
            args[name] = value.to_dict() if type(value) is Message else value
        return {"key": key, "args": args} if args else {"key": key}


def message(key: str, /, **args: Argument) -> Message:
    return Message(key, tuple(args.items()))


def say(key: str, /, **args: Argument) -> str:
    """Formats a message now, in the current language."""
    return _format(Message(key, tuple(args.items())), languages.current())


def listed(items: Sequence[Argument], joint: Literal["and", "or"] = "and") -> Argument:
    """`Ann, Bo and Cy`, as an argument for another message."""
    *rest, last = items
    if not rest:
        return last
    first = rest[0]
    for item in rest[1:]:
        first = message("list-comma", first=first, last=item)
    return message("list-and" if joint == "and" else "list-or", first=first, last=last)


@lru_cache(maxsize=4096)
def _format(text: Message, language: str) -> str:
    args = {name: _format(a, language) if isinstance(a, Message) else a for name, a in text.args}
    if (plain := _without_fluent(text.key, language, args)) is not None:
        return plain
    bundle = _bundle(text.key, language)
    pattern = bundle.get_message(text.key).value
    assert pattern is not None
    words, errors = bundle.format_pattern(pattern, args)
    if errors and language != ENGLISH:
        return _format(text, ENGLISH)
    if errors:
        raise KeyError(f"{text.key}: {errors[0]}")
    return str(words)


def _without_fluent(key: str, language: str, args: Mapping[str, object]) -> str | None:
    """Formats a plain-text message without Fluent, whose import is a fifth of `cowcards --help`."""
    line = _PLAIN.fullmatch(_sources(key.partition("-")[0], language).get(key, ""))
    if line and all(type(args.get(name)) is str for name in _VARIABLE.findall(line[1])):
        return _VARIABLE.sub(lambda variable: str(args[variable[1]]), line[1])
    return None


@cache
def _bundle(key: str, language: str) -> "FluentBundle":
    """Parses one message and those that it refers to, as parsing the whole file would be slow."""
    from fluent.runtime import FluentBundle, FluentResource, resolver

    resolver.MAX_PART_LENGTH = sys.maxsize  # an argument may be long, such as a bot's error
    # Isolating marks would reach terminals and programs as stray characters.
    bundle = FluentBundle(["en-GB" if language == ENGLISH else language], use_isolating=False)
    wanted = [key]
    for each in wanted:
        for tag in (language, ENGLISH):  # fall back on English if it is missing or can't be parsed
            source = _sources(each.partition("-")[0], tag).get(each)
            if source and not bundle.has_message(each):
                bundle.add_resource(FluentResource(source))
                wanted += [other for other in _REFERENCE.findall(source) if other not in wanted]
    return bundle


@cache
def _sources(name: str, language: str) -> dict[str, str]:
    """The source of each of a file's messages, by key."""
    text = languages.read(language, f"{name}.ftl") or ""
    return {found[1]: found[0] for found in _MESSAGE.finditer(text)}
