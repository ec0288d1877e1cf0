"""What several commands share: some options, opening a record, and the way to refuse."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from cowcards._errors import DataError
from cowcards._fields import quoted
from cowcards._words import tidied

if TYPE_CHECKING:
    from cowcards.cowbell import Rules
    from cowcards.records import Record

RuleOption = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME=VALUE", help="A house rule, such as free_draw=true. Repeatable."),
]
DatabaseOption = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="COWCARDS_DATABASE",
        help="sqlite:///FILE or postgresql://… By default, a file in your data folder.",
    ),
]
ColoursOption = Annotated[
    bool, typer.Option("--colours", "--colors", help="Four colours in place of the suits.")
]
PauseOption = Annotated[
    float, typer.Option(min=0, max=60, metavar="SECONDS", help="How long a bot's turn takes.")
]

_VALUES = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "0"), False
)


def fail(message: str) -> NoReturn:
    print(message, file=sys.stderr)
    raise typer.Exit(2)


def load_record(path: Path) -> "Record":
    from cowcards import records

    try:
        return records.load(path)
    except OSError as error:
        fail(f"Can't read {path}: {error.strerror}.")
    except DataError as error:
        fail(f"Can't open {path}. {error}")


def parse_rules(settings: list[str] | None) -> "Rules":
    from cowcards.cowbell import Rules

    options = Rules().to_dict()
    for setting in settings or ():
        name, equals, value = (part.strip().lower() for part in tidied(setting).partition("="))
        name = name.replace("-", "_")
        if name not in options:
            fail(f"{quoted(name)} is not a house rule. Choose from {', '.join(options)}.")
        if equals and value not in _VALUES:
            fail(f"{name} is true or false, not {quoted(value)}.")
        options[name] = _VALUES[value] if equals else True
    return Rules(**options)
