"""All that one seat has seen of a match, and no more."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, Self

from cowcards.chickens._events import Event, event_from_dict
from cowcards.chickens._moves import Guess, Move, Set
from cowcards.chickens._rows import FOUND, ROWS, Answer, Clue

Phase = Literal["set", "guess", "over"]
Scoring = Literal["standard", "alternative"]

MAX_GUESSES = 7
TARGETS: dict[Scoring, int] = {"standard": 5, "alternative": 30}

_MOVES: dict[str, tuple[Move, ...]] = {
    "set": tuple(map(Set, ROWS)),
    "guess": tuple(map(Guess, ROWS)),
}
_NOTATION = {phase: tuple(map(str, moves)) for phase, moves in _MOVES.items()}


def moves_in(phase: Phase) -> tuple[Move, ...]:
    return _MOVES.get(phase, ())


def refusal(verb: str, phase: Phase) -> str | None:
    """Why the seat to act can't `set` or `guess` now, if it can't."""
    if phase == "over":
        return "The match is over."
    if verb == phase:
        return None
    if verb == "set":
        return "The row is hidden already, and can't change during the round. Guess it."
    return "There is no row to guess yet. Hide one first."


def _clue_dicts(rows: tuple[Clue, ...]) -> list[dict[str, Any]]:
    return [{"guess": guess, "red": red, "blue": blue} for guess, (red, blue) in rows]


def _clues(rows: Iterable[Mapping[str, Any]]) -> tuple[Clue, ...]:
    return tuple(Clue(row["guess"], Answer(row["red"], row["blue"])) for row in rows)


@dataclass(frozen=True, slots=True)
class Round:
    """A finished round, which is public. `number` counts from 1."""

    number: int
    guesser: int
    hidden: str
    rows: tuple[Clue, ...]

    @property
    def found(self) -> bool:
        return self.rows[-1].answer == FOUND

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
    """A match through the eyes of `seat`, which is None for a spectator."""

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
        """This seat's moves: none off turn."""
        return moves_in(self.phase) if self.seat == self.turn else ()

    @property
    def reasons(self) -> dict[str, str]:
        """Why `set` or `guess` is refused. The row makes no difference, so keys leave it out."""
        if self.phase != "over" and self.seat != self.turn:
            reason = "You are only watching." if self.seat is None else "It's not your turn."
            return dict.fromkeys(_MOVES, reason)
        return {verb: why for verb in _MOVES if (why := refusal(verb, self.phase))}

    def to_dict(self, since: int = 0) -> dict[str, Any]:
        """The view ready for JSON, with the history from index `since` on."""
        return {
            "seat": self.seat,
            "turn": self.turn,
            "winner": self.winner,
            "legal": list(_NOTATION.get(self.phase, ())) if self.seat == self.turn else [],
            "reasons": self.reasons,
            "phase": self.phase,
            "rules": {"scoring": self.scoring, "equal_rounds": self.equal_rounds},
            "target": self.target,
            "round": self.round,
            "setter": self.setter,
            "guesser": self.guesser,
            "rows": _clue_dicts(self.rows),
            "guesses_left": self.guesses_left,
            "hidden": self.hidden,
            "scores": list(self.scores),
            "guesses_used": list(self.guesses_used),
            "last_round": self.last_round and self.last_round.to_dict(),
            "history": [event.to_dict() for event in self.history[since:]],
            "history_length": len(self.history),
        }

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        """The view that `to_dict` described, such as a server's."""
        last = data["last_round"]
        return cls(
            seat=data["seat"],
            turn=data["turn"],
            winner=data["winner"],
            phase=data["phase"],
            scoring=data["rules"]["scoring"],
            equal_rounds=data["rules"]["equal_rounds"],
            round=data["round"],
            setter=data["setter"],
            rows=_clues(data["rows"]),
            hidden=data["hidden"],
            scores=tuple(data["scores"]),
            guesses_used=tuple(data["guesses_used"]),
            last_round=last
            and Round(last["number"], last["guesser"], last["hidden"], _clues(last["rows"])),
            history=tuple(map(event_from_dict, data["history"])),
        )
