"""What several commands share: the house-rule option, and the way to refuse."""

import sys
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from cowcards._fields import quoted

if TYPE_CHECKING:
    from cowcards.cowbell import Rules

RuleOption = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME=VALUE", help="A house rule, such as free_draw=true. Repeatable."),
]

_VALUES = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "0"), False
)


def fail(message: str) -> NoReturn:
    print(message, file=sys.stderr)
    raise typer.Exit(2)


def parse_rules(settings: list[str] | None) -> "Rules":
    from cowcards.cowbell import Rules

    options = Rules().to_dict()
    for setting in settings or ():
        name, equals, value = (part.strip().lower() for part in setting.partition("="))
        name = name.replace("-", "_")
        if name not in options:
            fail(f"{quoted(name)} is not a house rule. Choose from {', '.join(options)}.")
        if equals and value not in _VALUES:
            fail(f"{name} is true or false, not {quoted(value)}.")
        options[name] = _VALUES[value] if equals else True
    return Rules(**options)
