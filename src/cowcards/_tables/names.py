"""What the bots are called."""

from collections.abc import Collection, Iterator

_BOT_NAMES = ("Daisy", "Clover", "Buttercup", "Bessie", "Mabel", "Angus", "Dottie")


def bot_names(taken: Collection[str | None]) -> Iterator[str]:
    return (name for name in _BOT_NAMES if name not in taken)
