"""Rows of suits, their spellings, and the answer that a guess gets (rules R1, R2 and R6)."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import product
from typing import Literal, NamedTuple

from cowcards._errors import MalformedMoveError
from cowcards._fields import plain_int, quoted
from cowcards._text import say
from cowcards._words import tidied
from cowcards.chickens._board import ALL_SUITS, PUBLISHED, Board, check_board

Look = Literal["suits", "colours"]

# The published board's constants.
SUITS = PUBLISHED.letters
LENGTH = PUBLISHED.places
MAX_GUESSES = PUBLISHED.guesses
ROWS: tuple[str, ...] = tuple(map("".join, product(SUITS, repeat=LENGTH)))

# Red and blue are kept for the answer cards, and no colour shares an initial with a suit.
COLOURS = {"S": "purple", "H": "orange", "D": "yellow", "C": "green"}
COLOURS |= {"A": "walnut", "L": "teal", "B": "fuchsia", "M": "ivory"}
GLYPHS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣", "A": "🌰", "L": "🍃", "B": "🔔", "M": "🌙"}

_WORDS = {
    ("suits", "S"): "spades spade s ♠ ♤",
    ("suits", "H"): "hearts heart h ♥ ♡ ❤",
    ("suits", "D"): "diamonds diamond d ♦ ♢",
    ("suits", "C"): "clubs club c ♣ ♧",
    ("suits", "A"): "acorns acorn a 🌰",
    ("suits", "L"): "leaves leaf l 🍃 🍂 🍁 🌿 leafs",
    ("suits", "B"): "bells bell b 🔔 🛎",
    ("suits", "M"): "moons moon m 🌙 🌛 🌜 ☾ ☽",
    ("colours", "S"): "purple p 🟣 🟪",
    ("colours", "H"): "orange o 🟠 🟧",
    ("colours", "D"): "yellow y 🟡 🟨",
    ("colours", "C"): "green g 🟢 🟩",
    ("colours", "A"): "walnut w 🟤 🟫",
    ("colours", "L"): "teal t",
    ("colours", "B"): "fuchsia f",
    ("colours", "M"): "ivory i ⚪ ⬜",
}
SUIT_NAMES = {suit: words.split()[0] for (look, suit), words in _WORDS.items() if look == "suits"}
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

    @property
    def found(self) -> bool:
        return self.answer[0] == len(self.guess)


def parse_suits(text: str, board: Board) -> str:
    """The letters of any number of suits, spelt in letters, names, glyphs or colours."""
    words = _SEPARATORS.split(tidied(text).lower())
    tokens = [token for word in words for token in _TOKEN.findall(word)]
    for token in tokens:
        if token not in _SPELLINGS or _SPELLINGS[token][1] not in board.letters:
            raise MalformedMoveError(
                say("guessing-not-a-suit", found=quoted(token), **_initials(board))
            )
    if len({_SPELLINGS[token][0] for token in tokens}) > 1:
        raise MalformedMoveError(say("guessing-mixed-looks", **_initials(board)))
    return "".join(_SPELLINGS[token][1] for token in tokens)


def _initials(board: Board) -> dict[str, str]:
    colours = spell(board.letters, "colours")
    return {"suits": ", ".join(board.letters), "colours": ", ".join(colours)}


def parse_row(text: str, *, board: Board = PUBLISHED) -> str:
    """The notation, such as `SHDH`, of a row spelt in letters, names, glyphs or colours."""
    if not isinstance(text, str):
        raise MalformedMoveError(say("guessing-row-not-text", found=quoted(text)))
    if board is PUBLISHED and text in _NOTATION:
        return text
    places = check_board(board).places
    if len(text) > _MAX_TYPED:
        raise MalformedMoveError(say("guessing-row-too-long", places=places))
    row = parse_suits(text, board) if text.strip(board.letters) else text
    if len(row) != places:
        raise MalformedMoveError(say("guessing-row-length", places=places, found=len(row)))
    if not board.repeats and len(set(row)) < places:
        raise MalformedMoveError(say("guessing-row-repeats", suit=max(row, key=row.count)))
    return row


def spell(row: str, look: Look = "suits") -> str:
    """A row as it reads in a sentence: `♠♥♦♥`, or the colours' initials."""
    if look == "colours":
        return "".join(COLOURS[suit][0].upper() for suit in row)
    return "".join(GLYPHS[suit] for suit in row)


def answer(hidden: str, guess: str, *, board: Board = PUBLISHED) -> Answer:
    """The answer that `guess` earns against `hidden`. No card of either row counts twice."""
    return compare(parse_row(hidden, board=board), parse_row(guess, board=board))


def compare(hidden: str, guess: str) -> Answer:
    """Like `answer`, for two rows that are already in notation."""
    (hidden_places, hidden_copies), (places, copies) = _as_sets(hidden), _as_sets(guess)
    red = (hidden_places & places).bit_count()
    return _answer(red, (hidden_copies & copies).bit_count() - red)


_answer = cache(Answer)


@lru_cache(maxsize=4096)
def _as_sets(row: str) -> tuple[int, int]:
    """Two masks: a bit for each card by its suit and place, and by its suit and copy."""
    places = copies = 0
    for place, suit in enumerate(row):
        first = 1 << ALL_SUITS.index(suit) * len(row)
        places |= first << place
        copies |= first << row.count(suit, 0, place)
    return places, copies


def check_answer(red: int, blue: int, *, board: Board = PUBLISHED) -> Answer:
    """The answer, or a `ValueError` if no two rows of that length could give it."""
    places, red, blue = board.places, plain_int(red), plain_int(blue)
    if not (isinstance(red, int) and isinstance(blue, int) and red >= 0 and blue >= 0):
        raise ValueError(say("guessing-answer-counts", places=places))
    if red + blue > places:
        raise ValueError(say("guessing-answer-too-long", places=places))
    if (red, blue) == (places - 1, 1):
        raise ValueError(say("guessing-answer-impossible", red=red))
    return _answer(int(red), int(blue))


def first_broken(row: str, clues: Iterable[Clue]) -> int | None:
    """The index of the first clue whose answer rules `row` out."""
    broken = (n for n, (guess, given) in enumerate(clues) if compare(row, guess) != given)
    return next(broken, None)
