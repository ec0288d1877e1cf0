"""What people and bots are called."""

import unicodedata
from collections.abc import Collection, Iterator
from itertools import chain, count

import regex

from cowcards._text import say

LONGEST_NAME = 24
"""In characters as a reader counts them, so a family emoji is one."""
_MOST_CODE_POINTS = 10 * LONGEST_NAME
_BOT_NAMES = ("Daisy", "Clover", "Buttercup", "Bessie", "Mabel", "Angus", "Dottie")
_CONTROL = regex.compile(r"[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]")
_BLANK = r"[\p{Default_Ignorable_Code_Point}\u2800\U0001d159]"
_VISIBLE = regex.compile(rf"(?!{_BLANK})[\p{{L}}\p{{N}}\p{{P}}\p{{S}}]")


def tidy_name(text: str) -> str:
    """The name with its spacing tidied. Markup stays as typed: clients show names as text."""
    name = unicodedata.normalize("NFC", " ".join(text.split()))
    if _CONTROL.search(name):
        raise ValueError(say("refusal-name-control"))
    if not _VISIBLE.search(name):
        raise ValueError(say("refusal-name-blank"))
    if len(name) > _MOST_CODE_POINTS or len(_characters(name)) > LONGEST_NAME:
        raise ValueError(say("refusal-name-long", most=LONGEST_NAME))
    return name


def unused(name: str, taken: Collection[str]) -> str:
    """The name, numbered if it looks like one that is taken."""
    looks = {_look(other) for other in taken}
    stem = "".join(_characters(name)[: LONGEST_NAME - 2]).rstrip()
    choices = chain([name], (f"{stem} {number}" for number in count(2)))
    return next(choice for choice in choices if _look(choice) not in looks)


def bot_names(taken: Collection[str | None]) -> Iterator[str]:
    return (name for name in _BOT_NAMES if name not in taken)


def _characters(name: str) -> list[str]:
    return regex.findall(r"\X", name)


def _look(name: str) -> str:
    return regex.sub(_BLANK, "", unicodedata.normalize("NFKC", name)).strip().casefold()
