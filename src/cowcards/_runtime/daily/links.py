"""What names a player in a link to one day's result. Whoever has it can see no other day."""

from datetime import date

from cowcards._runtime import tokens
from cowcards._runtime.wire.daily import Size


def for_day(seed: str, diary: str, size: Size, day: date) -> str:
    return f"{diary}-{tokens.digest('link', seed, diary, size, str(day))[:12]}"


def read(seed: str, name: str, size: Size, day: date) -> tuple[str, bool]:
    """The diary's id, and whether the link was made for this row."""
    diary = name.partition("-")[0]
    return diary, name == for_day(seed, diary, size, day)
