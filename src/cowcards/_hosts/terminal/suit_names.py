"""Suits and colours by their names in the reader's language."""

import re

from cowcards._text import say
from cowcards._words import folded
from cowcards.chickens.internal import COLOURS, SUIT_NAMES


def in_english(typed: str) -> str:
    """Replaces each translated suit or colour name with the English name that the library reads."""
    english = {
        folded(say(f"board-{look}-{suit}")): name
        for look, names in (("suits", SUIT_NAMES), ("colours", COLOURS))
        for suit, name in names.items()
    }
    return re.sub(r"[^\W\d_]+", lambda word: english.get(folded(word[0]), word[0]), typed)
