"""The id in a link to a player's result for one day. The id gives access to no other day."""

from datetime import date

from cowcards._runtime import tokens
from cowcards._runtime.wire.daily import Size


def for_day(seed: str, diary: str, size: Size, day: date) -> str:
    return f"{diary}-{tokens.digest('link', seed, diary, size, str(day))[:12]}"


def read(seed: str, name: str, size: Size, day: date) -> tuple[str, bool]:
    """Returns the diary's id, and whether the link was made for this size and day."""
    diary = name.partition("-")[0]
    return diary, name == for_day(seed, diary, size, day)
