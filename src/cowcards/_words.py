"""Bits of English that both games' sentences need."""

from collections.abc import Sequence


def counted(count: int, noun: str) -> str:
    """`1 row`, `2 rows`, `3 guesses`."""
    ending = "" if count == 1 else "es" if noun.endswith("s") else "s"
    return f"{count} {noun}{ending}"


def listed(items: Sequence[str], joint: str = "and") -> str:
    """`1, 2 or 3`."""
    *rest, last = items
    return f"{', '.join(rest)} {joint} {last}" if rest else last
