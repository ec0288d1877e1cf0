"""Bits of English that both games' sentences need, and the tidying of typed words."""

import unicodedata
from collections.abc import Sequence

# The text and emoji variation selectors, and the keycap that goes round a digit.
_EMOJI_MARKS = "\ufe0e\ufe0f\u20e3"


def tidied(typed: str) -> str:
    """Typed or pasted text as it looks: plain letters, single spaces, and nothing invisible."""
    seen = (c for c in typed if c not in _EMOJI_MARKS and unicodedata.category(c) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", "".join(seen)).split())


def counted(count: int, noun: str) -> str:
    """`1 row`, `2 rows`, `3 guesses`."""
    ending = "" if count == 1 else "es" if noun.endswith("s") else "s"
    return f"{count} {noun}{ending}"


def listed(items: Sequence[str], joint: str = "and") -> str:
    """`1, 2 or 3`."""
    *rest, last = items
    return f"{', '.join(rest)} {joint} {last}" if rest else last
