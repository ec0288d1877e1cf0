"""What several commands share: some options, opening a record, and exiting with an error."""

import sys
from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NoReturn

import typer

from cowcards._errors import DataError
from cowcards._fields import quoted
from cowcards._text import say
from cowcards._words import tidied

if TYPE_CHECKING:
    from cowcards.chickens import Board
    from cowcards.cowbell import Rules
    from cowcards.records import Record

RuleOption = Annotated[list[str] | None, typer.Option(metavar="NAME=VALUE", help=say("usage-rule"))]
DatabaseOption = Annotated[
    str | None, typer.Option(metavar="URL", envvar="COWCARDS_DATABASE", help=say("usage-database"))
]
ColoursOption = Annotated[bool, typer.Option("--colours", "--colors", help=say("usage-colours"))]
BoardOption = Annotated[str | None, typer.Option(metavar="NAME", help=say("usage-board"))]
PlacesOption = Annotated[int | None, typer.Option(metavar="N", help=say("usage-places"))]
SuitsOption = Annotated[int | None, typer.Option(metavar="N", help=say("usage-suits"))]
GuessesOption = Annotated[int | None, typer.Option(metavar="N", help=say("usage-guesses"))]
RepeatsOption = Annotated[
    bool | None, typer.Option("--repeats/--no-repeats", help=say("usage-repeats"))
]
StrictOption = Annotated[bool, typer.Option("--strict", help=say("usage-strict"))]

_MATCH_FLAGS = ("equal_rounds", "strict", "repeats")
_MATCH_VALUES = ("scoring", "target", "places", "suits", "guesses")
_VALUES = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "0"), False
)


def look_notes(colours: bool) -> dict[str, str]:
    """Returns the notes that store `--colours` in a record."""
    return {"look": "colours"} if colours else {}


def fail(message: str) -> NoReturn:
    print(message, file=sys.stderr)
    raise typer.Exit(2)


def load_record(path: Path) -> "Record":
    from cowcards import records

    try:
        return records.load(path)
    except OSError as error:
        fail(say("usage-cannot-read", path=str(path), cause=str(error.strerror)))
    except DataError as error:
        fail(say("usage-cannot-open", path=str(path), cause=str(error)))


def parse_board(name: str | None, **dials: int | None) -> "Board":
    """Returns the named board, with each option that was given applied to it."""
    from cowcards.chickens.internal import NAMED_BOARDS

    board = NAMED_BOARDS.get("printed" if name is None else tidied(name).lower())
    if board is None:
        fail(say("usage-no-such-board", name=quoted(name), choices=", ".join(NAMED_BOARDS)))
    changes: dict[str, Any] = {dial: value for dial, value in dials.items() if value is not None}
    try:
        return replace(board, **changes)
    except DataError as error:
        fail(str(error))


def parse_rules(settings: list[str] | None) -> "Rules":
    from cowcards.cowbell import Rules

    options = Rules().to_dict()
    for name, value in _settings(settings, options):
        options[name] = _flag(name, value)
    return Rules(**options)


def parse_match_rules(settings: list[str] | None) -> dict[str, Any]:
    """The rules of Cows & Chickens, as a record holds them."""
    from cowcards.chickens import Match

    rules: dict[str, Any] = {}
    for name, value in _settings(settings, (*_MATCH_FLAGS, *_MATCH_VALUES)):
        if name in _MATCH_FLAGS:
            rules[name] = _flag(name, value)
        else:
            rules[name] = (
                int(value) if value and value.isdecimal() and len(value) < 10 else value or ""
            )
    try:
        return dict(Match.from_record({"rules": rules, "moves": []}).to_record()["rules"])
    except DataError as error:
        fail(str(error))


def _settings(
    settings: list[str] | None, names: Collection[str]
) -> Iterator[tuple[str, str | None]]:
    for setting in settings or ():
        name, equals, value = (part.strip().lower() for part in tidied(setting).partition("="))
        name = name.replace("-", "_")
        if name not in names:
            fail(say("usage-no-such-rule", name=quoted(name), choices=", ".join(names)))
        yield name, value if equals else None


def _flag(name: str, value: str | None) -> bool:
    if value is not None and value not in _VALUES:
        fail(say("usage-rule-value", name=name, value=quoted(value)))
    return value is None or _VALUES[value]
