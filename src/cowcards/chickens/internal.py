"""What the other packages of cowcards need from this one. It is not public, and may change."""

from cowcards.chickens._bots.levels import random_source
from cowcards.chickens._rows import (
    COLOURS,
    FOUND,
    GLYPHS,
    MAX_GUESSES,
    SUITS,
    Look,
    check_answer,
    spell,
)
from cowcards.chickens._story import story
from cowcards.chickens._view import Scoring

__all__ = [
    "COLOURS",
    "FOUND",
    "GLYPHS",
    "MAX_GUESSES",
    "SUITS",
    "Look",
    "Scoring",
    "check_answer",
    "random_source",
    "spell",
    "story",
]
