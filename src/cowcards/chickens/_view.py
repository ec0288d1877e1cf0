"""All that one seat has seen of a match, and no more."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Self, get_args

from cowcards._display import Display
from cowcards._errors import DataError
from cowcards._fields import Field
from cowcards._text import listed, say
from cowcards.chickens import _events
from cowcards.chickens._board import PUBLISHED, Board
from cowcards.chickens._display import round_lines
from cowcards.chickens._events import Event, read_by_seat, read_row
from cowcards.chickens._fitting import row_sets
from cowcards.chickens._moves import Guess, LazyMoves, Move, Set
from cowcards.chickens._par import par
from cowcards.chickens._rows import ROWS, Clue, check_answer, compare, parse_row
from cowcards.chickens._rules import TARGETS, Scoring, read_rules, rules_of

Phase = Literal["set", "guess", "over"]

UNFOUND_BONUS = 5
_MOST_LISTED = len(ROWS)
_MOVES: dict[Phase, tuple[Move, ...]] = {
    "set": tuple(map(Set, ROWS)),
    "guess": tuple(map(Guess, ROWS)),
    "over": (),
}
_NOTATION = {phase: tuple(map(str, moves)) for phase, moves in _MOVES.items()}
_VERBS = ("set", "guess")


def wrong_phase(phase: Phase) -> str:
    """Why the seat to act can't make a move that belongs to another phase."""
    return say(f"guessing-phase-{phase}")


def legal_moves(phase: Phase, board: Board, clues: Sequence[Clue]) -> Sequence[Move]:
    """The moves whose rows fit `clues`: a tuple, or on a big board a lazy sequence."""
    if phase == "over" or (board == PUBLISHED and not clues):
        return _MOVES[phase]
    moves = LazyMoves(Set if phase == "set" else Guess, board, clues)
    return moves if board.size > _MOST_LISTED else tuple(moves)


def _clue_dicts(rows: tuple[Clue, ...]) -> list[dict[str, Any]]:
    return [{"guess": guess, "red": red, "blue": blue} for guess, (red, blue) in rows]


def _read_clues(field: Field, board: Board) -> tuple[Clue, ...]:
    return tuple(
        Clue(read_row(row["guess"], board), _events.read_answer(row, board))
        for row in field.items()
    )


def _read_seat(field: Field) -> int | None:
    return None if field.value is None else field.number(0, 1)


def check_in_play(rows: tuple[Clue, ...], board: Board = PUBLISHED) -> None:
    """Refuse guesses that can't be those of a round still in play."""
    if not all(_is_in_notation(clue, board) for clue in rows):
        _read_clues(Field(_clue_dicts(rows), "rows"), board)  # raises a more exact error, if it can
        raise DataError("rows", say("data-no-row-fits"))
    if not row_sets(board).fitting(rows):
        raise DataError("rows", say("data-no-row-fits"))
    if len(rows) >= board.guesses or any(clue.found for clue in rows):
        raise DataError("rows", say("data-round-ended"))


def _is_in_notation(clue: Clue, board: Board) -> bool:
    """Whether the clue is already valid notation. It is quicker than `_read_clues`, for bots."""
    guess, given = clue
    try:
        return parse_row(guess, board=board) == guess and check_answer(*given, board=board) == given
    except ValueError:
        return False


def read_round(field: Field, board: Board = PUBLISHED, strict: bool = False) -> "Round":
    hidden, rows = read_row(field["hidden"], board), _read_clues(field["rows"], board)
    if any(compare(hidden, guess) != given for guess, given in rows):
        field["rows"].refuse(say("data-wrong-answer"))
    length = next((n for n, clue in enumerate(rows, 1) if clue.found), board.guesses)
    if len(rows) != length or length > board.guesses:
        field["rows"].refuse(say("data-round-length", guesses=board.guesses))
    number, guesser = field["number"].number(1, _events.MAX_COUNT), field["guesser"].number(0, 1)
    return Round(number, guesser, hidden, rows, board, strict)


@dataclass(frozen=True, slots=True)
class Round:
    """A finished round, which is public. `number` counts from 1."""

    number: int
    guesser: int
    hidden: str
    rows: tuple[Clue, ...]
    board: Board = PUBLISHED
    strict: bool = False

    @property
    def found(self) -> bool:
        return any(clue.found for clue in self.rows)

    def to_dict(self) -> dict[str, Any]:
        return {
            "number": self.number,
            "guesser": self.guesser,
            "hidden": self.hidden,
            "found": self.found,
            "rows": _clue_dicts(self.rows),
        }


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class View:
    """A match as `seat` sees it. `seat` is None for a spectator."""

    seat: int | None
    turn: int
    winner: int | None
    phase: Phase
    scoring: Scoring
    equal_rounds: bool
    round: int
    setter: int
    rows: tuple[Clue, ...]
    hidden: str | None
    scores: tuple[int, int]
    guesses_used: tuple[int, int]
    last_round: Round | None
    history: tuple[Event, ...]
    board: Board = PUBLISHED
    strict: bool = False
    solo: bool = False
    _target: int | None = None

    def __repr__(self) -> str:
        status = f"turn={self.turn}" if self.winner is None else f"winner={self.winner}"
        place = f"round={self.round} phase={self.phase} guesses={len(self.rows)}"
        return f"<{type(self).__name__} seat={self.seat} {status} {place}>"

    def __str__(self) -> str:
        return self._display().text()

    def _repr_html_(self) -> str:
        return self._display().html()

    def _display(self) -> Display:
        facts = {"round": self.round, "seat": self.turn, "left": self.guesses_left}
        sentences = [say(f"display-chickens-{self.phase}", **facts)]
        if not self.solo:
            sentences.append(say("display-points", points=listed(self.scores), target=self.target))
        lines = round_lines(self.hidden, self.board.places, self.rows)
        return Display(sentences, [] if self.phase == "set" else lines)

    @property
    def guesser(self) -> int:
        return 1 - self.setter

    @property
    def target(self) -> int:
        return self._target or TARGETS[self.scoring]

    @property
    def guesses_left(self) -> int:
        return 0 if self.phase == "over" else self.board.guesses - len(self.rows)

    @property
    def guesses_decide(self) -> bool:
        """Whether `guesses_used` can still decide the match or, once it is over, did."""
        if self.phase == "over":
            return not self.solo and self.scores[0] == self.scores[1]
        if not self.equal_rounds:
            return False
        if max(self.scores) < self.target:
            return True
        # This pair of rounds is the last, unless it ends level.
        scorer = self.guesser if self.scoring == "standard" else self.setter
        gains = self._round_points(self.guesses_left)
        replies = self._round_points(self.board.guesses) if self.round % 2 else {0}
        lead = self.scores[scorer] - self.scores[1 - scorer]
        return any(lead + gain in replies for gain in gains)

    def _round_points(self, left: int) -> set[int]:
        """What a round can still score with `left` guesses to go."""
        return {0, 1} if self.scoring == "standard" else {*range(left), left + UNFOUND_BONUS}

    @property
    def par(self) -> float:
        """The guesses that the solver takes on average, on this board."""
        return par(self.board, self.strict)

    @property
    def round_short(self) -> bool:
        """Whether the match is over, and its loser had one round fewer in which to score."""
        return self.phase == "over" and self.round % 2 == 1 and not self.solo

    @property
    def legal(self) -> Sequence[Move]:
        """This seat's moves, of which there are none when it is not its turn."""
        if self.seat != self.turn:
            return ()
        return legal_moves(self.phase, self.board, self.rows if self.strict else ())

    @property
    def reasons(self) -> dict[str, str]:
        """Why `set` or `guess` is refused. The row makes no difference, so keys leave it out."""
        if self.phase != "over" and self.seat != self.turn:
            reason = say("guessing-watching" if self.seat is None else "guessing-off-turn")
            return dict.fromkeys(_VERBS, reason)
        return {verb: wrong_phase(self.phase) for verb in _VERBS if verb != self.phase}

    def to_dict(self, since: int = 0) -> dict[str, Any]:
        """The view ready for JSON, with the history from index `since` on."""
        return view_fields(self) | {
            "legal": _legal_notation(self),
            "reasons": self.reasons,
            "history": [event.to_dict() for event in self.history[since:]],
            "history_length": len(self.history),
        }

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        """The view that `to_dict` described. A `DataError` names the place of any damage."""
        root = Field(data)
        phase: Any = root["phase"].one_of(get_args(Phase))
        rules = read_rules(root["rules"])
        board, strict = rules["board"], rules["strict"]
        scoring: Any = root["rules"]["scoring"].one_of(TARGETS)
        hidden, last = root["hidden"], root["last_round"]
        view = cls(
            seat=_read_seat(root["seat"]),
            turn=root["turn"].number(0, 1),
            winner=_read_seat(root["winner"]),
            phase=phase,
            scoring=scoring,
            equal_rounds=root["rules"]["equal_rounds"].flag(),
            round=root["round"].number(1, _events.MAX_COUNT),
            setter=root["setter"].number(0, 1),
            rows=_read_clues(root["rows"], board),
            hidden=None if hidden.value is None else read_row(hidden, board),
            scores=read_by_seat(root["scores"]),
            guesses_used=read_by_seat(root["guesses_used"]),
            last_round=None if last.value is None else read_round(last, board, strict),
            history=tuple(_events.read_event(event, board) for event in root["history"].items()),
            board=board,
            strict=strict,
            solo=rules["solo"],
            _target=rules["target"],
        )
        to_act = {"set": view.setter, "guess": view.guesser, "over": view.winner}[phase]
        if view.turn != to_act or (phase != "over" and view.winner is not None):
            root["phase"].refuse(say("data-phase-and-turn"))
        if phase != "over":
            check_in_play(view.rows, board)
        elif view.last_round is None or view.rows != view.last_round.rows:
            root["rows"].refuse(say("data-last-rows"))
        return view


def _legal_notation(view: View) -> list[str]:
    """Each move, or on a big board just `set` or `guess`."""
    legal = view.legal
    if isinstance(legal, LazyMoves):
        return [view.phase]
    return list(_NOTATION[view.phase] if legal is _MOVES[view.phase] else map(str, legal))


def view_fields(view: View) -> dict[str, Any]:
    """`to_dict` without the moves, the reasons and the history, which are slow to build."""
    return {
        "seat": view.seat,
        "turn": view.turn,
        "winner": view.winner,
        "phase": view.phase,
        "rules": rules_of(view),
        "target": view.target,
        "round": view.round,
        "setter": view.setter,
        "guesser": view.guesser,
        "rows": _clue_dicts(view.rows),
        "guesses_left": view.guesses_left,
        "hidden": view.hidden,
        "scores": list(view.scores),
        "guesses_used": list(view.guesses_used),
        "guesses_decide": view.guesses_decide,
        "round_short": view.round_short,
        "last_round": view.last_round and view.last_round.to_dict(),
        **({"par": view.par} if view.solo else {}),
    }
