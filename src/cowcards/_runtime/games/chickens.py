"""Cows & Chickens at a table."""

import secrets
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from cowcards import chickens
from cowcards._fields import Field
from cowcards._runtime.games import chickens_wire as wire
from cowcards._runtime.games.interface import (
    Advice,
    Json,
    Judgement,
    Mistake,
    Moment,
    NextSeed,
    Pause,
    RecordedGame,
    ReviewPart,
    RuleValues,
    Seal,
    WireTypes,
)
from cowcards._runtime.games.ladders import rivals_in
from cowcards._runtime.refusals import InvalidError
from cowcards._runtime.unjudged import unjudged_in
from cowcards._seals import commitment_to, new_opening
from cowcards._text import Message, message, say
from cowcards.chickens.internal import (
    accuracy_over,
    guess_steps,
    moments_in,
    review_instead,
    rival,
    rules_of,
    story,
    view_fields,
)
from cowcards.records import Record

_SEALS_SHOWN = 2


class RunningChickens:
    repeatable_move = None
    revealed = False
    pause: Pause = "long"

    def __init__(self, match: chickens.Match) -> None:
        self.match = match
        self._sealing = not match.moves  # a match resumed from a record has no secrets
        self.sealed: list[tuple[str, str]] = []
        self.turn_key = 0
        self._note_progress()

    def _note_progress(self) -> None:
        view = self.match.view(None)
        self.turn, self.winner, self.history_length = view.turn, view.winner, len(view.history)

    def move(self, text: str, chance: Json | None) -> tuple[str, Json]:
        move = chickens.parse_move(text, board=self.match.board)
        self.match.play(move)
        self.turn_key += 1
        self.revealed = isinstance(move, chickens.Guess)
        self._note_progress()
        if chance is None:
            sealing = self._sealing and isinstance(move, chickens.Set)
            chance = {"opening": new_opening(move.row)} if sealing else {}
        if opening := chance.get("opening"):
            self.sealed.append((commitment_to(opening), opening))
        return str(move), chance

    def view(self, seat: int | None) -> chickens.View:
        return self.match.view(seat)

    def seals(self) -> list[Seal]:
        shown: list[Seal] = list(self.sealed[-_SEALS_SHOWN:])
        if shown and self.match.phase == "guess":
            shown[-1] = (shown[-1][0], None)
        return shown

    def scores(self) -> list[int]:
        match = self.match
        return list(match.view(None).guesses_used) if match.solo else match.scores

    def rounds_guessed(self, seat: int) -> list[tuple[int, bool]]:
        # A player's average is compared with perfect play on the published board,
        # so only that board counts.
        rounds = self.match.rounds if self.match.board == chickens.Board() else ()
        return [(len(each.rows), each.found) for each in rounds if each.guesser == seat]

    def standing(self, scores: Sequence[Sequence[int]], games: int) -> tuple[list[int], list[int]]:
        return self.scores(), [] if self.winner is None else [self.winner]


class Chickens:
    name = "chickens"
    title = "Cows & Chickens"
    players = range(2, 3)
    levels: tuple[str, ...] = tuple(chickens.LEVELS)
    plays_series = False
    wire = WireTypes(wire.ChickensView, wire.ChickensEvent, wire.ChickensReview)

    def rules(self, choices: Mapping[str, Any]) -> RuleValues:
        return rules_of(chickens.Match.from_record(Field({"rules": choices, "moves": []})))

    def is_fair(self, rules: Mapping[str, Any]) -> bool:
        return bool(rules["equal_rounds"])

    def usual_first(self, players: int, people: Sequence[int], *, in_lobby: bool) -> int:
        # Guessing first is a big advantage.
        # Programs get `Match`'s default, in which seat 0 sets first.
        return secrets.choice(people or range(players)) if in_lobby else 1

    def deal(self, players: int, rules: Mapping[str, Any], first: int, seed: object) -> Json:
        return {"first_setter": 1 if rules.get("solo") else 1 - first, "moves": []}

    def begin(self, setup: Json, players: int, rules: Mapping[str, Any]) -> RunningChickens:
        return RunningChickens(chickens.Match.from_record({"rules": rules, **setup}))

    def legal(self, view: chickens.View) -> list[str]:
        return [view.phase] if view.legal else []

    def fields(self, view: chickens.View) -> Json:
        return view_fields(view)

    def events(self, events: Sequence[Any]) -> list[Json]:
        return [event.to_dict() for event in events]

    def story(self, events: Sequence[Any], names: Sequence[str], seat: int | None) -> list[Message]:
        return story(events, names, seat)

    def bot(self, level: str, seed: int | None) -> chickens.Bot:
        return rival(level, seed) if level in rivals_in(self.name) else chickens.bot(level, seed)

    def choose(self, level: str, view: chickens.View, effort: float) -> str:
        return str(self.bot(level, None).choose(view))

    def hint(
        self, view: chickens.View, levels: object, effort: float, seed: NextSeed = lambda: None
    ) -> Advice:
        advice = chickens.hint(view, seed())
        return Advice(str(advice.move), advice.reason)

    def record(
        self, games: Sequence[Any], length: int, names: Sequence[str], bots: Sequence[str | None]
    ) -> Record:
        (game,) = games
        seals = [{"commitment": sealed, "opening": opening} for sealed, opening in game.sealed]
        return Record(game.match, names, bots, seals)

    def outline(self, record: Record) -> tuple[int, list[RecordedGame]]:
        match = _match_of(record)
        return 1, [RecordedGame(1 - match.first_setter, match.moves, match.over)]

    def steps(self, record: Record, game: int, seat: int | None) -> Iterator[Moment]:
        played = _match_of(record)
        match = chickens.Match.from_record(played.to_record() | {"moves": []})
        yield Moment(None, None, match.view(seat), {"hidden": None})
        for move in played.moves:
            mover = match.turn
            match.play(move)
            view = match.view(seat)
            yield Moment(mover, str(move), view, {"hidden": match.view(view.setter).hidden})

    def resume(self, record: Record, game: int, step: int) -> tuple[dict[str, Any], Json]:
        setup = _match_of(record).to_record()
        return setup.pop("rules"), setup | {"moves": setup["moves"][:step]}

    def judge(self, record: Record, game: int, step: int, move: str) -> Judgement:
        match, (rules, setup) = _match_of(record), self.resume(record, game, step)
        then = self.begin(setup, 2, rules).view(None)
        tried = chickens.parse_move(move, board=match.board)
        if then.phase != "guess" or then.round > len(match.rounds):
            raise InvalidError(message("guessing-retry-refused"))
        done, index = match.rounds[then.round - 1], len(then.rows)
        new, old = (review_instead(done, index, row) for row in (tried.row, done.rows[index].guess))
        if solved := new.best == new.guess:
            outcome = "best" if new.grade == "best" else "unbeaten"
        elif new.guess == old.guess:
            outcome = "same"
        else:
            outcome = "better" if new.accuracy > old.accuracy else "no-better"
        return Judgement(solved, say(f"guessing-retry-{outcome}"), new.to_dict())

    def review(self, record: Record, game: int, effort: float) -> Iterator[ReviewPart]:
        rounds, reviews = _match_of(record).rounds, []
        for done, each in enumerate(rounds):
            yield ReviewPart(done / len(rounds))
            reviews.append(chickens.review([each])[0])
        others = unjudged_in(record, game)
        unjudged = {place for place, step in guess_steps(rounds).items() if step in others}
        by_seat = [[each for each in reviews if each.guesser == seat] for seat in range(2)]
        told = (place for own in by_seat for place in moments_in(own, unjudged))
        moments = sorted((reviews.index(each), index) for each, index in told)
        review = {
            "rounds": [each.to_dict() for each in reviews],
            "accuracy": [accuracy_over(own, unjudged) for own in by_seat],
            "moments": [{"round": number, "guess": index} for number, index in moments],
        }
        yield ReviewPart(1, review)

    def mistakes(self, record: Record, review: Json, seat: int) -> list[Mistake]:
        steps, found = guess_steps(_match_of(record).rounds), []
        for moment in review["moments"]:
            done, index = review["rounds"][moment["round"]], moment["guess"]
            guess = done["guesses"][index]
            if done["guesser"] == seat and guess["grade"] not in _GOOD_GRADES:
                step, kind = steps[done["number"], index], _kind_of_mistake(guess, index)
                moves = f"guess {guess['guess']}", f"guess {guess['best']}"
                found.append(Mistake(step, kind, 1 - guess["accuracy"], *moves))
        return found

    def is_good_enough(self, judgement: Judgement) -> bool:
        return judgement.solved or judgement.guess["grade"] in _GOOD_GRADES


_GOOD_GRADES = ("best", "good")


def _kind_of_mistake(guess: Json, index: int) -> str:
    if index == 0:
        return "opening"
    if guess["before"] == 1:
        return "known-row"
    return "weak-guess" if guess["ignored"] is None else "ruled-out"


def _match_of(record: Record) -> chickens.Match:
    assert isinstance(record.play, chickens.Match)
    return record.play
