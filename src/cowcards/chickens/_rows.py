"""Rows of four suits: every way to spell one, and the answer that a guess earns (R1, R2, R6)."""

import re
from itertools import product
from typing import Literal, NamedTuple

from cowcards._errors import MalformedMoveError
from cowcards._fields import quoted
from cowcards._words import tidied

Look = Literal["suits", "colours"]

SUITS = "SHDC"
LENGTH = 4
MAX_GUESSES = 7
ROWS: tuple[str, ...] = tuple(map("".join, product(SUITS, repeat=LENGTH)))

# No colour is red or blue, as the answer cards are, and none shares an initial with a suit.
COLOURS = {"S": "purple", "H": "orange", "D": "yellow", "C": "green"}
GLYPHS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}

_AS_SUITS = {
    "S": "spades spade s ♠ ♤",
    "H": "hearts heart h ♥ ♡ ❤",
    "D": "diamonds diamond d ♦ ♢",
    "C": "clubs club c ♣ ♧",
}
_AS_COLOURS = {
    "S": "purple p 🟣 🟪",
    "H": "orange o 🟠 🟧",
    "D": "yellow y 🟡 🟨",
    "C": "green g 🟢 🟩",
}
_SPELLINGS = {
    word: (look, suit)
    for look, table in (("suits", _AS_SUITS), ("colours", _AS_COLOURS))
    for suit, words in table.items()
    for word in words.split()
}
_TOKEN = re.compile("|".join(sorted(_SPELLINGS, key=len, reverse=True)) + "|.", re.DOTALL)
_FILLER = re.compile(r"""[ ,;./|\-‐–—、。·•・"'`‘’“”()\[\]]+""")
_LONGEST = 200
_NOTATION = frozenset(ROWS)


class Answer(NamedTuple):
    """Reds count the suits in the right place; blues, the further suits that are elsewhere."""

    red: int
    blue: int

    def __str__(self) -> str:
        counts = [
            f"{count} {back}" for back, count in zip(self._fields, self, strict=True) if count
        ]
        return " and ".join(counts) or "nothing"


FOUND = Answer(LENGTH, 0)


class Clue(NamedTuple):
    """A guess and the answer that it got."""

    guess: str
    answer: Answer


def parse_row(text: str) -> str:
    """The notation, such as `SHDH`, of a row spelt in letters, names, glyphs or colours."""
    if not isinstance(text, str):
        raise MalformedMoveError(f"A row is text, such as SHDH, not {quoted(text)}.")
    if text in _NOTATION:
        return text
    if len(text) > _LONGEST:
        raise MalformedMoveError("That is far too long for a row of four, such as SHDH.")
    words = _FILLER.split(tidied(text).lower())
    tokens = [token for word in words for token in _TOKEN.findall(word)]
    for token in tokens:
        if token not in _SPELLINGS:
            raise MalformedMoveError(
                f"{quoted(token)} is not a suit (S, H, D, C) or a colour (P, O, Y, G)."
            )
    if len({_SPELLINGS[token][0] for token in tokens}) > 1:
        raise MalformedMoveError("Use suits (S, H, D, C) or colours (P, O, Y, G), not a mix.")
    if len(tokens) != LENGTH:
        raise MalformedMoveError(f"A row has four cards, and that has {len(tokens) or 'none'}.")
    return "".join(_SPELLINGS[token][1] for token in tokens)


def spell(row: str, look: Look = "suits") -> str:
    """A row as it reads in a sentence: `♠♥♦♥`, or the colours' initials."""
    if look == "colours":
        return "".join(COLOURS[suit][0].upper() for suit in row)
    return "".join(GLYPHS[suit] for suit in row)


def answer(hidden: str, guess: str) -> Answer:
    """The answer that `guess` earns against `hidden`. No card of either row counts twice."""
    hidden, guess = parse_row(hidden), parse_row(guess)
    red = sum(map(str.__eq__, hidden, guess))
    shared = sum(min(hidden.count(suit), guess.count(suit)) for suit in SUITS)
    return Answer(red, shared - red)


def check_answer(red: int, blue: int) -> Answer:
    """The answer, unless no pair of rows could ever give it."""
    if not all(isinstance(count, int) and count >= 0 for count in (red, blue)):
        raise ValueError("An answer is two counts from 0 to 4: the reds, then the blues.")
    if red + blue > LENGTH:
        raise ValueError("An answer has at most four cards, reds and blues together.")
    if (red, blue) == (LENGTH - 1, 1):
        raise ValueError(
            "Three reds and a blue can't happen: with three in place, the fourth has no other "
            "place to be."
        )
    return Answer(red, blue)
