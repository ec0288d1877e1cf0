"""A match: rounds of hiding and guessing, until someone has the points (rules R1 to R5)."""

from collections.abc import Mapping, Sequence
from copy import copy
from functools import lru_cache
from typing import Any, Self

from cowcards._errors import DataError, IllegalMoveError
from cowcards._fields import Field, plain_int, quoted
from cowcards._text import say
from cowcards.chickens._board import PUBLISHED, Board, check_board
from cowcards.chickens._events import Event, Guessed, MatchOver, RoundOver, RowSet, Tied
from cowcards.chickens._moves import Guess, Move, Set, move_of, parse_move
from cowcards.chickens._rows import Clue, compare, first_broken, parse_row, spell
from cowcards.chickens._rules import MAX_TARGET, TARGETS, Scoring, read_rules, rules_of
from cowcards.chickens._view import UNFOUND_BONUS, Phase, Round, View, legal_moves, wrong_phase

_SEATS = (0, 1)
# On a hard enough board nobody finds a row, and bots left at a table would play for ever.
_MOST_ROUNDS = 200
# These values recur, and a cache lookup is quicker than building them.
_clue = lru_cache(maxsize=4096)(Clue)
_row_set = lru_cache(maxsize=1024)(RowSet)


def _added(pair: tuple[int, int], seat: int, amount: int) -> tuple[int, int]:
    return (pair[0], pair[1] + amount) if seat else (pair[0] + amount, pair[1])


def check_fits(row: str, clues: Sequence[Clue]) -> None:
    """Refuse a guess that strict play forbids, naming the first answer that it breaks."""
    if (index := first_broken(row, clues)) is None:
        return
    guess, given = clues[index]
    if guess == row:
        raise IllegalMoveError(say("guessing-strict-repeat", number=index + 1, got=str(given)))
    rows = {"row": spell(row), "guess": spell(guess)}
    answers = {"got": str(given), "would": str(compare(row, guess))}
    raise IllegalMoveError(say("guessing-strict", number=index + 1, **rows, **answers))


class Match:
    """The whole state, hidden row included. Give players `view(seat)`, never the match."""

    def __init__(
        self,
        scoring: Scoring = "standard",
        equal_rounds: bool = False,
        *,
        first_setter: int = 0,
        board: Board = PUBLISHED,
        strict: bool = False,
        target: int | None = None,
        solo: bool = False,
    ) -> None:
        Field(scoring, "scoring").one_of(TARGETS)
        self._board = check_board(board)
        self._strict = Field(strict, "strict").flag()
        if target is not None:
            target = Field(target, "target").number(1, MAX_TARGET)
        self._target = None if target == TARGETS[scoring] else target
        self._scoring = scoring
        self._equal_rounds = Field(equal_rounds, "equal_rounds").flag()
        self._solo = Field(solo, "solo").flag()
        if solo and (scoring != "standard" or equal_rounds or self._target):
            raise DataError("solo", say("guessing-solo-unscored"))
        self._first_setter = self._setter = Field(first_setter, "first_setter").number(0, 1)
        self._hidden: str | None = None
        self._rows: tuple[Clue, ...] = ()
        self._rounds: list[Round] = []
        self._scores = self._round_points = self._guesses_used = (0, 0)
        self._winner: int | None = None
        self._moves: list[Move] = []
        self._histories: dict[int | None, list[Event]] = {seat: [] for seat in (*_SEATS, None)}

    def __copy__(self) -> Self:
        """Copies the match, sharing only immutable parts such as events and finished rounds."""
        match = type(self).__new__(type(self))
        histories = {seat: list(history) for seat, history in self._histories.items()}
        vars(match).update(
            vars(self), _rounds=list(self._rounds), _moves=list(self._moves), _histories=histories
        )
        return match

    def copy(self) -> Self:
        """Returns an independent copy of the match, with the same hidden row."""
        return copy(self)

    def __repr__(self) -> str:
        """Shows public facts only, as a repr may end up in a log."""
        status = f"winner={self.turn}" if self.over else f"turn={self.turn}"
        return f"<{type(self).__name__} scores={self.scores} moves={len(self._moves)} {status}>"

    def __str__(self) -> str:
        """Shows what a spectator sees, as the text may end up in a log."""
        return str(self.view(None))

    def _repr_html_(self) -> str:
        """A notebook shows the hidden row."""
        return self.view(self._setter)._repr_html_()

    @property
    def scoring(self) -> Scoring:
        return self._scoring

    @property
    def equal_rounds(self) -> bool:
        return self._equal_rounds

    @property
    def board(self) -> Board:
        return self._board

    @property
    def strict(self) -> bool:
        """Whether a guess must fit every answer so far."""
        return self._strict

    @property
    def target(self) -> int:
        return self._target or TARGETS[self._scoring]

    @property
    def solo(self) -> bool:
        """Whether the match is a single row with no points, which the guesser wins by finding."""
        return self._solo

    @property
    def first_setter(self) -> int:
        return self._first_setter

    @property
    def phase(self) -> Phase:
        if self.over:
            return "over"
        return "set" if self._hidden is None else "guess"

    @property
    def turn(self) -> int:
        """The seat to act; once the match is over, the winner."""
        if self._winner is not None:
            return self._winner
        return self._setter if self._hidden is None else 1 - self._setter

    @property
    def scores(self) -> list[int]:
        return list(self._scores)

    @property
    def winner(self) -> int | None:
        return self._winner

    @property
    def over(self) -> bool:
        return self._winner is not None

    @property
    def rounds(self) -> tuple[Round, ...]:
        """The finished rounds."""
        return tuple(self._rounds)

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(self._moves)

    def legal_moves(self) -> Sequence[Move]:
        """A list, or on a big board a sequence that builds a move only when it is asked for."""
        moves = legal_moves(self.phase, self._board, self._rows if self._strict else ())
        return list(moves) if isinstance(moves, tuple) else moves

    def play(self, move: Move | str) -> None:
        """Make a move for the seat to act. A refused move changes nothing."""
        if isinstance(move, Set | Guess):
            parse_row(move.row, board=self._board)  # the move may be for another board
        else:
            move = parse_move(move, board=self._board)
        if self.phase != ("set" if isinstance(move, Set) else "guess"):
            raise IllegalMoveError(wrong_phase(self.phase))
        if self._strict:
            check_fits(move.row, self._rows)
        if self._hidden is None:
            self._hide(move.row)
        else:
            self._guess(move.row)

    def view(self, seat: int | None) -> View:
        """All that `seat` has seen. `view(None)` is a spectator's."""
        if seat is not None and seat not in _SEATS:
            raise ValueError(say("guessing-no-seat", seat=quoted(seat)))
        return View(
            seat=plain_int(seat),
            turn=self.turn,
            winner=self._winner,
            phase=self.phase,
            scoring=self._scoring,
            equal_rounds=self._equal_rounds,
            round=len(self._rounds) + (not self.over),
            setter=self._setter,
            rows=self._rows,
            hidden=self._hidden if seat == self._setter or self.over else None,
            scores=self._scores,
            guesses_used=self._guesses_used,
            last_round=self._rounds[-1] if self._rounds else None,
            history=tuple(self._histories[seat]),
            board=self._board,
            strict=self._strict,
            solo=self._solo,
            _target=self._target,
        )

    def to_record(self) -> dict[str, Any]:
        """The match ready for JSON. In mid-round this holds the hidden row."""
        return {
            "rules": rules_of(self),
            "first_setter": self._first_setter,
            "moves": [str(move) for move in self._moves],
        }

    @classmethod
    def from_record(cls, record: Field | Mapping[str, Any]) -> Self:
        """Replay a record. A `DataError` names the place and the cause of any damage."""
        field = record if isinstance(record, Field) else Field(record)
        rules = read_rules(field["rules"])
        match = cls(**rules, first_setter=field.get("first_setter", 0).number(0, 1))
        for move in field["moves"].items():
            with move.blamed():
                match.play(move.text())
        return match

    def _announce(self, event: Event) -> None:
        for history in self._histories.values():
            history.append(event)

    def _hide(self, row: str) -> None:
        self._moves.append(move_of(Set, row))
        self._hidden = row
        for seat, history in self._histories.items():
            history.append(_row_set(self._setter, row if seat == self._setter else None))

    def _guess(self, row: str) -> None:
        self._moves.append(move_of(Guess, row))
        guesser, hidden = 1 - self._setter, self._hidden
        assert hidden is not None
        given = compare(hidden, row)
        self._rows += (_clue(row, given),)
        self._guesses_used = _added(self._guesses_used, guesser, 1)
        self._announce(Guessed(guesser, len(self._rows), row, *given))

        found = row == hidden
        out_of_guesses = len(self._rows) == self._board.guesses
        if self._scoring == "standard":  # R4
            scorer, points = guesser, int(found and not self._solo)
        else:  # R5
            scorer, points = self._setter, 0 if found else 1 + UNFOUND_BONUS * out_of_guesses
        if points:
            self._scores = _added(self._scores, scorer, points)
            self._round_points = _added(self._round_points, scorer, points)
        if found or out_of_guesses:  # R3
            number = len(self._rounds) + 1
            self._end_round(Round(number, guesser, hidden, self._rows, self._board, self._strict))

    def _end_round(self, done: Round) -> None:
        self._rounds.append(done)
        points, guesses = self._round_points, len(done.rows)
        self._announce(
            RoundOver(done.guesser, done.hidden, done.found, guesses, points, self._scores)
        )
        if self._solo:
            self._winner = done.guesser if done.found else self._setter
            return
        uneven_rounds = self._equal_rounds and len(self._rounds) % 2
        last_round = len(self._rounds) == _MOST_ROUNDS and self._board != PUBLISHED
        if last_round or (max(self._scores) >= self.target and not uneven_rounds):
            # Scores can be tied only after equal rounds, and then fewer guesses break the tie.
            first, second = ((self._scores[seat], -self._guesses_used[seat]) for seat in _SEATS)
            if first != second or last_round:
                self._winner = self._first_setter if first == second else int(second > first)
                self._announce(MatchOver(self._winner, self._scores, self._guesses_used))
                return
            self._announce(Tied())
        self._setter = done.guesser
        self._hidden, self._rows, self._round_points = None, (), (0, 0)
