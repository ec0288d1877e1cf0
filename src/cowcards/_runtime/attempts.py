"""One person's guesses at one hidden row, as in the daily row and in a challenge."""

from dataclasses import dataclass, replace
from functools import lru_cache

from cowcards import chickens
from cowcards._errors import MalformedMoveError
from cowcards._runtime.games.chickens_wire import Clue
from cowcards._runtime.refusals import InvalidError, NotNowError
from cowcards._runtime.wire.attempts import AttemptState, BoardSize
from cowcards._text import message


def read_row(text: str, board: chickens.Board) -> str:
    try:
        return chickens.parse_row(text, board=board)
    except MalformedMoveError as error:
        raise InvalidError(str(error)) from None


@dataclass(frozen=True)
class Attempt:
    board: chickens.Board
    hidden: str
    guesses: tuple[str, ...] = ()

    @property
    def found(self) -> bool:
        return self.hidden in self.guesses

    @property
    def over(self) -> bool:
        return self.found or len(self.guesses) == self.board.guesses

    @property
    def under_way(self) -> bool:
        return bool(self.guesses) and not self.over

    def after(self, number: int, text: str) -> "Attempt":
        """Returns the attempt with guess `number` made. A repeated guess changes nothing."""
        row = read_row(text, self.board)
        if self.guesses[number - 1 : number] == (row,):
            return self
        if self.over:
            raise NotNowError(message("refusal-daily-finished"))
        if number != len(self.guesses) + 1:
            raise NotNowError(message("refusal-daily-stale"))
        return replace(self, guesses=(*self.guesses, row))

    def clues(self) -> tuple[chickens.Clue, ...]:
        return tuple(
            chickens.Clue(guess, chickens.answer(self.hidden, guess, board=self.board))
            for guess in self.guesses
        )

    def rows(self) -> list[Clue]:
        return [{"guess": guess, "red": red, "blue": blue} for guess, (red, blue) in self.clues()]

    def review(self) -> chickens.RoundReview:
        return chickens.review([chickens.Round(1, 1, self.hidden, self.clues(), self.board)])[0]

    def state(self) -> AttemptState:
        """Returns all that the guesser may see. For a finished attempt, this runs a search."""
        board = self.board
        size = BoardSize(
            places=board.places, suits=board.suits, guesses=board.guesses, repeats=board.repeats
        )
        return {
            "board": size,
            "rows": self.rows(),
            "review": self.review() if self.over else None,
            "solver": _by_solver(board, self.hidden).rows() if self.over else None,
        }


@lru_cache(maxsize=256)
def _by_solver(board: chickens.Board, hidden: str) -> Attempt:
    attempt = Attempt(board, hidden)
    while not attempt.over:
        guess = chickens.best_guess(attempt.clues(), board=board)
        attempt = replace(attempt, guesses=(*attempt.guesses, guess))
    return attempt
