"""Reads a language's `rulebooks`. `scripts/rulebook.py` copies the English ones to the docs."""

import tomllib
from dataclasses import dataclass
from functools import cache
from typing import Any

from cowcards._text import languages
from cowcards._text.languages import ENGLISH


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
    """The label of the house rule's switch."""
    topic: str
    """A heading that fits whether the house rule is on or off."""
    on: str
    off: str
    changes: list[str]
    """The ids of the rules that it changes."""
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
class Rulebook:
    title: str
    summary: str
    quick: list[str]
    """The main rules, few enough for one screen."""
    sections: list[Section]
    house_rules: list[HouseRule]
    questions: list[Question]
    cows: list[dict[str, str]]
    tips: list[str]


def read(name: str, language: str) -> dict[str, Any]:
    path = "rulebooks", f"{name}.toml"
    return tomllib.loads(languages.read(language, *path) or languages.read(ENGLISH, *path) or "")


def rulebook(game: str) -> Rulebook:
    """Returns the game's rulebook in the reader's language."""
    return _rulebook(game, languages.current())


@cache
def _rulebook(game: str, language: str) -> Rulebook:
    data: dict[str, Any] = {"cows": [], **read(game, language)}
    for section in data["sections"]:
        section["rules"] = [Rule(**rule) for rule in section["rules"]]
    for name, kind in (("sections", Section), ("house_rules", HouseRule), ("questions", Question)):
        data[name] = [kind(**entry) for entry in data[name]]
    return Rulebook(**data)
