"""The one source of the rules text. `scripts/rulebook.py` copies it to the docs and the page."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

GAMES = ("cowbell", "chickens")


@dataclass(frozen=True, slots=True)
class Rule:
    text: str
    id: str | None = None
    ours: str | None = None
    """Why we settled a point as we did, where the published rules leave it open."""


@dataclass(frozen=True, slots=True)
class Section:
    id: str
    title: str
    cards: list[str]
    """Cards that illustrate it. In Cows & Chickens, a hidden row and guesses such as CSDC=1,1."""
    rules: list[Rule]


@dataclass(frozen=True, slots=True)
class HouseRule:
    name: str
    default: bool
    title: str
    """What its switch turns on."""
    topic: str
    """A heading that is true whether it is on or off."""
    on: str
    off: str
    changes: list[str]
    """The numbers of the rules that it bears on."""
    why: str | None = None


@dataclass(frozen=True, slots=True)
class Question:
    question: str
    answer: str
    rule: str
    ours: bool = False
    option: str | None = None
    """The house rule that changes the answer."""


@dataclass(frozen=True, slots=True)
class Cow:
    character: str
    name: str
    about: str


@dataclass(frozen=True, slots=True)
class Rulebook:
    title: str
    summary: str
    quick: list[str]
    """The gist, short enough for one screen."""
    sections: list[Section]
    house_rules: list[HouseRule]
    questions: list[Question]
    cows: list[Cow]
    tips: list[str]


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads((files(__name__) / f"{name}.toml").read_text(encoding="utf-8"))


def search_words() -> dict[str, Any]:
    """The synonyms, word endings and topics that the page's search goes by."""
    return _read("search")


@cache
def rulebook(game: str) -> Rulebook:
    data = _read(game)
    return Rulebook(
        data["title"],
        data["summary"],
        data["quick"],
        [
            Section(**section | {"rules": [Rule(**rule) for rule in section["rules"]]})
            for section in data["sections"]
        ],
        [HouseRule(**rule) for rule in data["house_rules"]],
        [Question(**question) for question in data["questions"]],
        [Cow(**cow) for cow in data.get("cows", [])],
        data["tips"],
    )
