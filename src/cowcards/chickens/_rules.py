"""A match's options, as views and records hold them."""

from dataclasses import asdict
from typing import Any, Literal, Protocol

from cowcards._errors import DataError
from cowcards._fields import Field
from cowcards.chickens._board import PUBLISHED, Board

Scoring = Literal["standard", "alternative"]

TARGETS: dict[Scoring, int] = {"standard": 5, "alternative": 30}
SHORT_TARGETS: dict[Scoring, int] = {"standard": 3, "alternative": 18}
MAX_TARGET = 99
_BOARD_KEYS = tuple(asdict(PUBLISHED))
_KEYS = ("scoring", "equal_rounds", *_BOARD_KEYS, "strict", "target", "solo")


class Ruled(Protocol):
    """A match or a view of one."""

    @property
    def scoring(self) -> Scoring: ...
    @property
    def equal_rounds(self) -> bool: ...
    @property
    def board(self) -> Board: ...
    @property
    def strict(self) -> bool: ...
    @property
    def target(self) -> int: ...
    @property
    def solo(self) -> bool: ...


def rules_of(match: Ruled) -> dict[str, Any]:
    """Returns the match's options. All but the first two are left out if they are as published."""
    rules: dict[str, Any] = {"scoring": match.scoring, "equal_rounds": match.equal_rounds}
    if match.board != PUBLISHED:
        rules |= {key: getattr(match.board, key) for key in _BOARD_KEYS}
    if match.strict:
        rules["strict"] = True
    if match.target != TARGETS[match.scoring]:
        rules["target"] = match.target
    if match.solo:
        rules["solo"] = True
    return rules


def read_board(rules: Field) -> Board:
    """Reads the board from a set of rules, which may hold other options too."""
    try:
        return Board(**{key: value for key, value in rules.mapping().items() if key in _BOARD_KEYS})
    except DataError as error:
        rules.get(error.place).refuse(error.cause)


def read_rules(rules: Field) -> dict[str, Any]:
    """Reads the rules as keyword arguments for `Match`."""
    rules.mapping(_KEYS)
    target = rules.get("target")
    return {
        "scoring": rules.get("scoring", "standard").one_of(TARGETS),
        "equal_rounds": rules.get("equal_rounds", False).flag(),
        "board": read_board(rules),
        "strict": rules.get("strict", False).flag(),
        "target": None if target.value is None else target.number(1, MAX_TARGET),
        "solo": rules.get("solo", False).flag(),
    }
