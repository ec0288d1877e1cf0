"""What people and bots are called."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from itertools import chain, count

from cowcards._runtime.unicode import characters, contains
from cowcards._text import say

LONGEST_NAME = 24
"""The limit in user-perceived characters (graphemes), so a family emoji counts as one."""
_MOST_CODE_POINTS = 10 * LONGEST_NAME
LONGEST_TAG = 64
_TAG = re.compile(rf"[A-Za-z0-9/:._-]{{1,{LONGEST_TAG}}}")
_BOT_NAMES = ("Daisy", "Clover", "Buttercup", "Bessie", "Mabel", "Angus", "Dottie")
_CONTROL = r"[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]"
_BLANK = r"[\p{Default_Ignorable_Code_Point}" + "\u2800\U0001d159]"
_VISIBLE = rf"(?!{_BLANK})[\p{{L}}\p{{N}}\p{{P}}\p{{S}}]"


# Placeholders that are stored in place of a name. `shown` translates them for the reader.
UNNAMED, ERASED, OPEN_SEAT = "(no name)", "(deleted)", "(seat)"
_STAND_IN_KEYS = {UNNAMED: "notice-unnamed", ERASED: "notice-erased", OPEN_SEAT: "notice-open-seat"}


def shown(name: str) -> str:
    """A stored name for display. Placeholders are translated, even if `unused` numbered them."""
    if name[:1] != "(":
        return name
    stem, number = name[: name.find(")") + 1], name.partition(")")[2]
    if stem not in _STAND_IN_KEYS or not re.fullmatch("( [0-9]+)?", number):
        return name
    key = _STAND_IN_KEYS[stem]
    return say(key, number=int(number or 0)) if stem == OPEN_SEAT else say(key) + number


def tidy_name(text: str) -> str:
    """The name with its spacing tidied. Markup stays as typed: clients show names as text."""
    name = unicodedata.normalize("NFC", " ".join(text.split()))
    if contains(_CONTROL, name):
        raise ValueError(say("refusal-name-control"))
    if not contains(_VISIBLE, name):
        raise ValueError(say("refusal-name-blank"))
    if len(name) > _MOST_CODE_POINTS or len(characters(name)) > LONGEST_NAME:
        raise ValueError(say("refusal-name-long", most=LONGEST_NAME))
    return name


def check_tags(*tags: str | None) -> None:
    """Checks tags, which are ids that a program chose, such as a face's id or a result's id."""
    if any(tag is not None and not _TAG.fullmatch(tag) for tag in tags):
        raise ValueError(say("refusal-tag", most=LONGEST_TAG))


def unused(name: str, taken: Collection[str]) -> str:
    """Returns the name, with a number added if it looks like a name that is taken."""
    keys = {match_key(other) for other in taken}
    stem = "".join(characters(name)[: LONGEST_NAME - 2]).rstrip()
    choices = chain([name], (f"{stem} {number}" for number in count(2)))
    return next(choice for choice in choices if match_key(choice) not in keys)


def bot_names(taken: Collection[str | None]) -> Iterator[str]:
    return (name for name in _BOT_NAMES if name not in taken)


def match_key(name: str) -> str:
    """Returns a comparison key that is equal for names that look alike."""
    seen = (each for each in unicodedata.normalize("NFKC", name) if not contains(_BLANK, each))
    return "".join(seen).strip().casefold()
