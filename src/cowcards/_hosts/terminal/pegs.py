"""Draws a Cows & Chickens answer."""

from rich.text import Text


def pegs(red: int, blue: int, places: int) -> Text:
    """Draws an answer, reds first. Red and blue pegs differ in shape as well as in colour."""
    empty = places - red - blue
    return Text.assemble(("● " * red, "red"), ("○ " * blue, "bright_blue"), ("· " * empty, "dim"))
