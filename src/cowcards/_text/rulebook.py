"""Reads the rule books in `en/rulebooks`. `scripts/rulebook.py` copies them to docs and page."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any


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
    """The label of its switch."""
    topic: str
    """A heading that is true whether it is on or off."""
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


def read(name: str) -> dict[str, Any]:
    path = files(__package__).joinpath("en", "rulebooks", f"{name}.toml")
    return tomllib.loads(path.read_text(encoding="utf-8"))


@cache
def rulebook(game: str) -> Rulebook:
    data: dict[str, Any] = {"cows": [], **read(game)}
    for section in data["sections"]:
        section["rules"] = [Rule(**rule) for rule in section["rules"]]
    for name, kind in (("sections", Section), ("house_rules", HouseRule), ("questions", Question)):
        data[name] = [kind(**entry) for entry in data[name]]
    return Rulebook(**data)
