"""The ladder's rivals: each has its own way of guessing, and the first few hide simple rows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from cowcards.chickens._bots.levels import Bot, bot, random_source, require_turn
from cowcards.chickens._fitting import FittingRows
from cowcards.chickens._moves import Guess, Move, Set
from cowcards.chickens._rows import ROWS, Clue, compare
from cowcards.chickens._view import View

Liking = Callable[[View, str], int]
"""Scores a row for a rival, which picks at random among the rows that score highest."""
Memory = Callable[[Sequence[Clue]], Sequence[Clue]]
"""Selects the clues that a rival's guess must fit."""


def _any_row(view: View, row: str) -> int:
    return 0


def _one_suit(view: View, row: str) -> int:
    return -len(set(row))


def _two_suits(view: View, row: str) -> int:
    return len(set(row)) == 2


def _mirrored(view: View, row: str) -> int:
    return row == row[::-1]


def _many_suits(view: View, row: str) -> int:
    return len(set(row))


def _many_hearts(view: View, row: str) -> int:
    return row.count("H")


def _one_card_changed(view: View, row: str) -> int:
    """Prefers a row one card from its latest best guess, and then one that fits the last answer."""
    if not view.rows:
        return 0
    best = max(reversed(view.rows), key=lambda clue: clue.answer.red)
    kept, last = sum(map(str.__eq__, row, best.guess)), view.rows[-1]
    return 2 * kept + (kept == len(row) - 1 and compare(row, last.guess) == last.answer)


def _fits_the_places(view: View, row: str) -> int:
    return all(sum(map(str.__eq__, row, guess)) == given.red for guess, given in view.rows)


def _fits_the_suits(view: View, row: str) -> int:
    return all(sum(compare(row, guess)) == sum(given) for guess, given in view.rows)


def _everything(clues: Sequence[Clue]) -> Sequence[Clue]:
    return clues


def _nothing(clues: Sequence[Clue]) -> Sequence[Clue]:
    return ()


@dataclass(frozen=True, slots=True)
class Style:
    remembers: Memory = _everything
    guesses: Liking = _any_row
    opening: tuple[str, ...] = ()
    """The rival's fixed first guesses, if the board and the rules allow them."""
    hides: Liking = _any_row


STYLES = {
    "dizzy": Style(_nothing, hides=_one_suit),
    "shelly": Style(_nothing, _one_card_changed, hides=_mirrored),
    "bubbles": Style(lambda clues: clues[-1:], hides=_two_suits),
    "sorrel": Style(_nothing, _fits_the_suits),
    "tally": Style(opening=("SSSS", "HHHH", "DDDD")),
    "scout": Style(_nothing, _fits_the_places),
    "bramble": Style(lambda clues: [*clues[:1], *clues[-1:]], opening=("SHDC",)),
    "valentine": Style(lambda clues: clues[-3:], _many_hearts),
    "mittens": Style(guesses=_one_suit),
    "domino": Style(opening=("SSHH", "DDCC")),
    "vixen": Style(guesses=_many_suits),
}
CHAMPION = "professor"
"""The top rung, which is `expert` itself."""


class _Rival:
    def __init__(self, style: Style, seed: int | None) -> None:
        self._style = style
        self._random = random_source(seed)

    def choose(self, view: View) -> Move:
        require_turn(view)
        style, board, clues = self._style, view.board, view.rows
        if view.phase == "set":
            hides = _any_row if view.solo else style.hides  # par assumes a row picked at random
            return Set(self._favourite(view, FittingRows(board), hides), board=board)
        tried = [clue.guess for clue in clues]
        allowed = FittingRows(board, clues if view.strict else (), without=tried)
        if len(clues) < len(style.opening) and style.opening[len(clues)] in allowed:
            return Guess(style.opening[len(clues)], board=board)
        rows = allowed if view.strict else FittingRows(board, style.remembers(clues), without=tried)
        return Guess(self._favourite(view, rows, style.guesses), board=board)

    def _favourite(self, view: View, rows: Sequence[str], liking: Liking) -> str:
        if liking is _any_row:
            return self._random.choice(rows)
        # A big board has too many rows to score them all.
        some = list(rows) if len(rows) <= len(ROWS) else self._random.sample(rows, len(ROWS))
        self._random.shuffle(some)
        return max(some, key=lambda row: liking(view, row))


def rival(name: str, seed: int | None = None) -> Bot:
    return bot("expert", seed) if name == CHAMPION else _Rival(STYLES[name], seed)
