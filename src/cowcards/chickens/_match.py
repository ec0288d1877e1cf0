"""A match: rounds of hiding and guessing, until someone has the points (rules R1 to R5)."""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any, Self

from cowcards._errors import IllegalMoveError
from cowcards._fields import Field, quoted
from cowcards._text import say
from cowcards.chickens._events import Event, Guessed, MatchOver, RoundOver, RowSet, Tied
from cowcards.chickens._moves import Guess, Move, Set, parse_move
from cowcards.chickens._rows import FOUND, MAX_GUESSES, Clue, answer
from cowcards.chickens._view import MOVES, TARGETS, Phase, Round, Scoring, View, wrong_phase

_UNFOUND_BONUS = 5
_SEATS = (0, 1)


def _added(pair: tuple[int, int], seat: int, amount: int) -> tuple[int, int]:
    return (pair[0], pair[1] + amount) if seat else (pair[0] + amount, pair[1])


class Match:
    """The whole state, hidden row included. Give players `view(seat)`, never the match."""

    def __init__(
        self, scoring: Scoring = "standard", equal_rounds: bool = False, *, first_setter: int = 0
    ) -> None:
        Field(scoring, "scoring").one_of(TARGETS)
        self._scoring = scoring
        self._equal_rounds = Field(equal_rounds, "equal_rounds").flag()
        self._first_setter = self._setter = Field(first_setter, "first_setter").number(0, 1)
        self._hidden: str | None = None
        self._rows: tuple[Clue, ...] = ()
        self._rounds: list[Round] = []
        self._scores = self._round_points = self._guesses_used = (0, 0)
        self._winner: int | None = None
        self._moves: list[Move] = []
        self._histories: dict[int | None, list[Event]] = {seat: [] for seat in (*_SEATS, None)}

    def __copy__(self) -> Self:
        return deepcopy(self)

    @property
    def scoring(self) -> Scoring:
        return self._scoring

    @property
    def equal_rounds(self) -> bool:
        return self._equal_rounds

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

    def legal_moves(self) -> list[Move]:
        return list(MOVES[self.phase])

    def play(self, move: Move | str) -> None:
        """Make a move for the seat to act. A refused move changes nothing."""
        if not isinstance(move, Set | Guess):
            move = parse_move(move)
        if self.phase != ("set" if isinstance(move, Set) else "guess"):
            raise IllegalMoveError(wrong_phase(self.phase))
        self._moves.append(move)
        if self._hidden is None:
            self._hide(move.row)
        else:
            self._guess(move.row, self._hidden)

    def view(self, seat: int | None) -> View:
        """All that `seat` has seen. `view(None)` is a spectator's."""
        if seat is not None and seat not in _SEATS:
            raise ValueError(say("guessing-no-seat", seat=quoted(seat)))
        return View(
            seat=seat,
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
        )

    def to_record(self) -> dict[str, Any]:
        """The match ready for JSON. In mid-round this holds the hidden row."""
        return {
            "rules": {"scoring": self._scoring, "equal_rounds": self._equal_rounds},
            "first_setter": self._first_setter,
            "moves": [str(move) for move in self._moves],
        }

    @classmethod
    def from_record(cls, record: Field | Mapping[str, Any]) -> Self:
        """Replay a record. A `DataError` names the place and the cause of any damage."""
        field = record if isinstance(record, Field) else Field(record)
        rules = field["rules"]
        rules.mapping(("scoring", "equal_rounds"))
        scoring: Any = rules.get("scoring", "standard").one_of(TARGETS)
        match = cls(
            scoring,
            rules.get("equal_rounds", False).flag(),
            first_setter=field.get("first_setter", 0).number(0, 1),
        )
        for move in field["moves"].items():
            with move.blamed():
                match.play(move.text())
        return match

    def _announce(self, event: Event) -> None:
        for history in self._histories.values():
            history.append(event)

    def _hide(self, row: str) -> None:
        self._hidden = row
        for seat, history in self._histories.items():
            history.append(RowSet(self._setter, row if seat == self._setter else None))

    def _guess(self, row: str, hidden: str) -> None:
        guesser = 1 - self._setter
        given = answer(hidden, row)
        self._rows += (Clue(row, given),)
        self._guesses_used = _added(self._guesses_used, guesser, 1)
        self._announce(Guessed(guesser, len(self._rows), row, *given))

        found = given == FOUND
        out_of_guesses = len(self._rows) == MAX_GUESSES
        if self._scoring == "standard":  # R4
            scorer, points = guesser, int(found)
        else:  # R5
            scorer, points = self._setter, 0 if found else 1 + _UNFOUND_BONUS * out_of_guesses
        self._scores = _added(self._scores, scorer, points)
        self._round_points = _added(self._round_points, scorer, points)
        if found or out_of_guesses:  # R3
            self._end_round(Round(len(self._rounds) + 1, guesser, hidden, self._rows))

    def _end_round(self, done: Round) -> None:
        self._rounds.append(done)
        points, guesses = self._round_points, len(done.rows)
        self._announce(
            RoundOver(done.guesser, done.hidden, done.found, guesses, points, self._scores)
        )
        uneven_rounds = self._equal_rounds and len(self._rounds) % 2
        if max(self._scores) >= TARGETS[self._scoring] and not uneven_rounds:
            # Level scores arise only under equal_rounds, where fewer guesses break the tie.
            first, second = ((self._scores[seat], -self._guesses_used[seat]) for seat in _SEATS)
            if first != second:
                self._winner = int(second > first)
                self._announce(MatchOver(self._winner, self._scores, self._guesses_used))
                return
            self._announce(Tied())
        self._setter = done.guesser
        self._hidden, self._rows, self._round_points = None, (), (0, 0)
