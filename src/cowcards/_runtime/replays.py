"""A stored record, laid out step by step for a page that knows no rules."""

from typing import cast

from cowcards import _seals, records
from cowcards._errors import DataError, IllegalMoveError, MalformedMoveError
from cowcards._runtime.games import GAMES
from cowcards._runtime.games.interface import Judgement
from cowcards._runtime.names import shown
from cowcards._runtime.refusals import InvalidError, NotFoundError
from cowcards._runtime.tables import practice
from cowcards._runtime.wire.replays import PracticeRequest, Replay, SealCheck, Step, VerdictRequest
from cowcards._text import languages, message, say

MOST_MOVES = 2000


class Replays:
    """The games of one record, which are numbered from 1. Nothing here changes the record."""

    def __init__(self, replay_id: str, record: records.Record) -> None:
        self._id, self.record, self.definition = replay_id, record, GAMES[record.game]
        self._lengths = [len(game.moves) for game in self.definition.outline(record)[1]]
        self.moves = sum(self._lengths)
        self._checks: dict[str, SealCheck] = {}

    def index(self, number: int, seat: int | None = None) -> int:
        """Returns game `number`'s index.
        Raises if the game or seat is missing, or the game is too long."""
        games, seats = len(self._lengths), len(self.record.players)
        if number > games:
            raise NotFoundError(message("refusal-replay-no-game", number=number, last=games))
        if self._lengths[number - 1] > MOST_MOVES:
            raise InvalidError(message("refusal-replay-long", most=MOST_MOVES))
        if seat is not None and seat >= seats:
            raise InvalidError(message("refusal-no-such-seat", seat=seat, last=seats - 1))
        return number - 1

    def practice_start(self, request: PracticeRequest) -> practice.StartingPoint:
        return practice.start(self.record, self.index(request.number, request.seat), request.step)

    def judge(self, request: VerdictRequest) -> Judgement:
        game = self.index(request.number)
        at = practice.start(self.record, game, request.step)
        try:
            move, _ = self.definition.begin(at.setup, at.players, at.rules).move(request.move, None)
        except (IllegalMoveError, MalformedMoveError) as error:
            raise InvalidError(str(error)) from None
        return self.definition.judge(self.record, game, request.step, move)

    def lay_out(self, number: int, seat: int | None) -> Replay:
        record, names = self.record, [shown(_writable(name)) for name in self.record.players]
        steps = []
        for step in self.definition.steps(record, self.index(number, seat), seat):
            view = step.view.to_dict(len(step.view.history))
            steps.append(
                cast(Step, {"seat": step.seat, "move": step.move, "view": view, **step.hidden})
            )
        return {
            "id": self._id,
            "game": self.definition.name,
            "players": names,
            "bots": [bot and _writable(bot) for bot in record.bots] or [None] * len(names),
            "games": len(self._lengths),
            "number": number,
            "seat": seat,
            "steps": steps,
            "history": step.view.to_dict()["history"],
            "log": [str(line) for line in self.definition.story(step.view.history, names, seat)],
            "seals": [
                {"commitment": _writable(seal["commitment"]), "opening": _writable(seal["opening"])}
                for seal in record.seals
            ],
            "check": self._seal_check(),
        }

    def _seal_check(self) -> SealCheck:
        if (language := languages.current()) not in self._checks:
            self._checks[language] = self._check_seals()
        return self._checks[language]

    def _check_seals(self) -> SealCheck:
        try:
            if _seals.check(self.record):
                return {"verdict": "sound", "text": say("runtime-seals-sound")}
        except DataError as error:
            return {"verdict": "broken", "text": error.cause}
        return {"verdict": "unsealed", "text": say("runtime-seals-none")}


def _writable(text: str) -> str:
    """Replaces lone surrogates, which a JSON file may hold but UTF-8 can't encode."""
    return text.encode(errors="replace").decode()
