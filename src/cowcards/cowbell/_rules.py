"""The house rules."""

from dataclasses import dataclass, fields

from cowcards._fields import Field, quoted
from cowcards._text import say


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The six options. docs/rules-cowbell.md says what each one changes."""

    free_draw: bool = False
    stack_milk: bool = True
    play_penalty_wilds: bool = True
    milk_follows: bool = False
    magnet_goes_out: bool = True
    beef_passes_on: bool = True

    def __post_init__(self) -> None:
        for name, value in self.to_dict().items():
            if not isinstance(value, bool):
                raise ValueError(say("reason-rule", name=name, found=quoted(value)))

    def to_dict(self) -> dict[str, bool]:
        return {name: getattr(self, name) for name in OPTIONS}


OPTIONS = tuple(field.name for field in fields(Rules))


def read_rules(field: Field) -> Rules:
    """Rules from JSON. An option that is left out has its default."""
    return Rules(**{name: field[name].flag() for name in field.mapping(OPTIONS)})
