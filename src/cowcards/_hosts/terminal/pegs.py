"""Draws a Cows & Chickens answer."""

from rich.text import Text


def pegs(red: int, blue: int, places: int) -> Text:
    """An answer, reds first. The two differ in shape as well as in colour."""
    empty = places - red - blue
    return Text.assemble(("● " * red, "red"), ("○ " * blue, "bright_blue"), ("· " * empty, "dim"))
