"""Rows of four suits, their spellings, and the answer that a guess gets (rules R1, R2 and R6)."""

import re
from itertools import product
from typing import Literal, NamedTuple

from cowcards._errors import MalformedMoveError
from cowcards._fields import quoted
from cowcards._text import say
from cowcards._words import tidied

Look = Literal["suits", "colours"]

SUITS = "SHDC"
LENGTH = 4
MAX_GUESSES = 7
ROWS: tuple[str, ...] = tuple(map("".join, product(SUITS, repeat=LENGTH)))

# Red and blue are kept for the answer cards, and no colour shares an initial with a suit.
COLOURS = {"S": "purple", "H": "orange", "D": "yellow", "C": "green"}
GLYPHS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}

_WORDS = {
    ("suits", "S"): "spades spade s ♠ ♤",
    ("suits", "H"): "hearts heart h ♥ ♡ ❤",
    ("suits", "D"): "diamonds diamond d ♦ ♢",
    ("suits", "C"): "clubs club c ♣ ♧",
    ("colours", "S"): "purple p 🟣 🟪",
    ("colours", "H"): "orange o 🟠 🟧",
    ("colours", "D"): "yellow y 🟡 🟨",
    ("colours", "C"): "green g 🟢 🟩",
}
_SPELLINGS = {word: meaning for meaning, words in _WORDS.items() for word in words.split()}
_TOKEN = re.compile("|".join(sorted(_SPELLINGS, key=len, reverse=True)) + "|.", re.DOTALL)
_SEPARATORS = re.compile(r"""[ ,;./|\-‐–—、。·•・"'`‘’“”()\[\]]+""")
_MAX_TYPED = 200
_NOTATION = frozenset(ROWS)


class Answer(NamedTuple):
    """`red` counts the suits in the right place, and `blue` the right suits in a wrong place."""

    red: int
    blue: int

    def __str__(self) -> str:
        return say("chickens-answer", red=self.red, blue=self.blue)


FOUND = Answer(LENGTH, 0)


class Clue(NamedTuple):
    """A guess and the answer that it got."""

    guess: str
    answer: Answer


def parse_row(text: str) -> str:
    """The notation, such as `SHDH`, of a row spelt in letters, names, glyphs or colours."""
    if not isinstance(text, str):
        raise MalformedMoveError(say("guessing-row-not-text", found=quoted(text)))
    if text in _NOTATION:
        return text
    if len(text) > _MAX_TYPED:
        raise MalformedMoveError(say("guessing-row-too-long"))
    words = _SEPARATORS.split(tidied(text).lower())
    tokens = [token for word in words for token in _TOKEN.findall(word)]
    for token in tokens:
        if token not in _SPELLINGS:
            raise MalformedMoveError(say("guessing-not-a-suit", found=quoted(token)))
    if len({_SPELLINGS[token][0] for token in tokens}) > 1:
        raise MalformedMoveError(say("guessing-mixed-looks"))
    if len(tokens) != LENGTH:
        raise MalformedMoveError(say("guessing-row-length", found=len(tokens)))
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
    """The answer, or a `ValueError` if no pair of rows could give it."""
    if not all(isinstance(count, int) and count >= 0 for count in (red, blue)):
        raise ValueError(say("guessing-answer-counts"))
    if red + blue > LENGTH:
        raise ValueError(say("guessing-answer-too-long"))
    if (red, blue) == (LENGTH - 1, 1):
        raise ValueError(say("guessing-answer-impossible"))
    return Answer(red, blue)
