"""All that one seat has seen of a match, and no more."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, Self, get_args

from cowcards._fields import Field
from cowcards._text import say
from cowcards.chickens import _events
from cowcards.chickens._events import Event, read_by_seat, read_row
from cowcards.chickens._moves import Guess, Move, Set
from cowcards.chickens._rows import FOUND, MAX_GUESSES, ROWS, Clue, answer
from cowcards.chickens._solver.codes import fitting

Phase = Literal["set", "guess", "over"]
Scoring = Literal["standard", "alternative"]

TARGETS: dict[Scoring, int] = {"standard": 5, "alternative": 30}

MOVES: dict[Phase, tuple[Move, ...]] = {
    "set": tuple(map(Set, ROWS)),
    "guess": tuple(map(Guess, ROWS)),
    "over": (),
}
_NOTATION = {phase: tuple(map(str, moves)) for phase, moves in MOVES.items()}
_VERBS = ("set", "guess")


def wrong_phase(phase: Phase) -> str:
    """Why the seat to act can't make a move that belongs to another phase."""
    return say(f"guessing-phase-{phase}")


def _clue_dicts(rows: tuple[Clue, ...]) -> list[dict[str, Any]]:
    return [{"guess": guess, "red": red, "blue": blue} for guess, (red, blue) in rows]


def _read_clues(field: Field) -> tuple[Clue, ...]:
    return tuple(Clue(read_row(row["guess"]), _events.read_answer(row)) for row in field.items())


def _read_seat(field: Field) -> int | None:
    return None if field.value is None else field.number(0, 1)


def check_in_play(rows: tuple[Clue, ...]) -> None:
    """Refuse guesses that can't be those of a round still in play."""
    field = Field(_clue_dicts(rows), "rows")
    if _read_clues(field) != tuple(rows) or not fitting(rows):
        field.refuse(say("data-no-row-fits"))
    if len(rows) >= MAX_GUESSES or any(given == FOUND for _, given in rows):
        field.refuse(say("data-round-ended"))


def read_round(field: Field) -> "Round":
    hidden, rows = read_row(field["hidden"]), _read_clues(field["rows"])
    if any(answer(hidden, guess) != given for guess, given in rows):
        field["rows"].refuse(say("data-wrong-answer"))
    length = next((n for n, clue in enumerate(rows, 1) if clue.answer == FOUND), MAX_GUESSES)
    if len(rows) != length or length > MAX_GUESSES:
        field["rows"].refuse(say("data-round-length"))
    return Round(
        field["number"].number(1, _events.MAX_COUNT), field["guesser"].number(0, 1), hidden, rows
    )


@dataclass(frozen=True, slots=True)
class Round:
    """A finished round, which is public. `number` counts from 1."""

    number: int
    guesser: int
    hidden: str
    rows: tuple[Clue, ...]

    @property
    def found(self) -> bool:
        return any(given == FOUND for _, given in self.rows)

    def to_dict(self) -> dict[str, Any]:
        return {
            "number": self.number,
            "guesser": self.guesser,
            "hidden": self.hidden,
            "found": self.found,
            "rows": _clue_dicts(self.rows),
        }


@dataclass(frozen=True, slots=True, kw_only=True)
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

    @property
    def guesser(self) -> int:
        return 1 - self.setter

    @property
    def target(self) -> int:
        return TARGETS[self.scoring]

    @property
    def guesses_left(self) -> int:
        return 0 if self.phase == "over" else MAX_GUESSES - len(self.rows)

    @property
    def legal(self) -> tuple[Move, ...]:
        """This seat's moves, of which there are none when it is not its turn."""
        return MOVES[self.phase] if self.seat == self.turn else ()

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
            "legal": list(_NOTATION[self.phase]) if self.seat == self.turn else [],
            "reasons": self.reasons,
            "history": [event.to_dict() for event in self.history[since:]],
            "history_length": len(self.history),
        }

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        """The view that `to_dict` described. A `DataError` names the place of any damage."""
        root = Field(data)
        phase: Any = root["phase"].one_of(get_args(Phase))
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
            rows=_read_clues(root["rows"]),
            hidden=None if hidden.value is None else read_row(hidden),
            scores=read_by_seat(root["scores"]),
            guesses_used=read_by_seat(root["guesses_used"]),
            last_round=None if last.value is None else read_round(last),
            history=tuple(map(_events.read_event, root["history"].items())),
        )
        to_act = {"set": view.setter, "guess": view.guesser, "over": view.winner}[phase]
        if view.turn != to_act or (phase != "over" and view.winner is not None):
            root["phase"].refuse(say("data-phase-and-turn"))
        if phase != "over":
            check_in_play(view.rows)
        elif view.last_round is None or view.rows != view.last_round.rows:
            root["rows"].refuse(say("data-last-rows"))
        return view


def view_fields(view: View) -> dict[str, Any]:
    """`to_dict` without the moves, the reasons and the history, which are slow to build."""
    return {
        "seat": view.seat,
        "turn": view.turn,
        "winner": view.winner,
        "phase": view.phase,
        "rules": {"scoring": view.scoring, "equal_rounds": view.equal_rounds},
        "target": view.target,
        "round": view.round,
        "setter": view.setter,
        "guesser": view.guesser,
        "rows": _clue_dicts(view.rows),
        "guesses_left": view.guesses_left,
        "hidden": view.hidden,
        "scores": list(view.scores),
        "guesses_used": list(view.guesses_used),
        "last_round": view.last_round and view.last_round.to_dict(),
    }
