"""COWBELL at a table."""

import secrets
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import islice
from typing import Any

from cowcards import cowbell
from cowcards._fields import Field
from cowcards._runtime.games import cowbell_wire as wire
from cowcards._runtime.games.interface import (
    Advice,
    Json,
    Judgement,
    Mistake,
    Moment,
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
from cowcards._seals import commitment_to, new_opening, subject_of
from cowcards._text import Message, message, say
from cowcards.cowbell import internal
from cowcards.records import Record

_rules_as_dict = cache(cowbell.Rules.to_dict)
# Equal rules share one object, so the cache above finds them without comparing their fields.
_same_rules = cache(cowbell.Rules)


class RunningCowbell:
    def __init__(self, game: cowbell.Game, opening: str | None) -> None:
        """`opening` is None for a game resumed from a record, whose deal is no secret."""
        self.game = game
        self.sealed = [(commitment_to(opening), opening)] if opening else []
        self._unopened: list[Seal] = [(commitment, None) for commitment, _ in self.sealed]
        self.pause: Pause = "long"
        self.revealed = False
        self._note_progress()

    def _note_progress(self) -> None:
        """Caches the values that a table reads many times for each move."""
        self.turn = self.turn_key = self.game.turn
        self.winner, self.history_length = self.game.winner, internal.history_length(self.game)

    @property
    def repeatable_move(self) -> str | None:
        return "draw" if self.game.legal_moves() == [cowbell.Draw()] else None

    def move(self, text: str, chance: Json | None) -> tuple[str, Json]:
        move = cowbell.parse_move(text)
        reshuffles = self.game.reshuffles_on(move)
        order = chance["reshuffle"] if reshuffles and chance is not None else None
        mover, events = self.turn, self.history_length
        self.game.play(move, reshuffle=order)
        self._note_progress()
        # An extra event means a magnet's search, a passing of hands or the end of the game.
        self.revealed = isinstance(move, cowbell.Draw) or self.history_length > events + 1
        # A move with several events, such as a magnet, gets as long a pause as a change of turn.
        if self.turn != mover or self.history_length > events + 1:
            self.pause = "turn"
        else:
            self.pause = "draw" if isinstance(move, cowbell.Draw) else "card"
        return str(move), {"reshuffle": list(self.game.reshuffles[-1])} if reshuffles else {}

    def view(self, seat: int | None) -> cowbell.View:
        return self.game.view(seat)

    def seals(self) -> list[Seal]:
        return self._unopened if self.winner is None else list(self.sealed)

    def scores(self) -> list[int]:
        return self.game.chips()

    def rounds_guessed(self, seat: int) -> list[tuple[int, bool]]:
        return []

    def standing(self, scores: Sequence[Sequence[int]], games: int) -> tuple[list[int], list[int]]:
        return internal.standing(self.game.players, scores, games)


class Cowbell:
    name = "cowbell"
    title = "COWBELL"
    players = range(2, 5)
    levels: tuple[str, ...] = cowbell.BOTS
    plays_series = True
    wire = WireTypes(wire.CowbellView, wire.CowbellEvent, wire.CowbellReview)

    def rules(self, choices: Mapping[str, Any]) -> RuleValues:
        return {**internal.read_rules(Field(choices, "rules")).to_dict()}

    def is_fair(self, rules: Mapping[str, Any]) -> bool:
        return True

    def usual_first(self, players: int, people: Sequence[int], *, in_lobby: bool) -> int:
        return secrets.randbelow(players)

    def deal(
        self, players: int, rules: Mapping[str, Any], first: int, seed: Callable[[], str | None]
    ) -> Json:
        secret = seed() or secrets.token_hex(32)
        game = cowbell.Game(players, secret, cowbell.Rules(**rules), (first - 1) % players)
        return {"game": game.to_record(), "opening": new_opening(secret)}

    def begin(self, setup: Json, players: int, rules: Mapping[str, Any]) -> RunningCowbell:
        opening = setup.get("opening")
        secret = subject_of(opening) if opening else setup.get("seed")
        game = internal.read_game(Field(setup["game"]), players, _same_rules(**rules), secret)
        return RunningCowbell(game, opening)

    def legal(self, view: cowbell.View) -> list[str]:
        return list(map(str, view.legal))

    def fields(self, view: cowbell.View) -> Json:
        advice, effects = (view.advice, view.effects) if view.legal else (None, {})
        return {
            "seat": view.seat,
            "turn": view.turn,
            "winner": view.winner,
            "hand": view.hand,
            "hand_sizes": view.hand_sizes,
            "top": view.top,
            "pile": view.pile,
            "deck_size": view.deck_size,
            "scene": view.scene,
            "direction": view.direction,
            "phase": view.phase,
            "penalty": view.penalty,
            "combo": view.combo,
            "bell": view.bell,
            "bell_seen": view.bell_seen,
            "chips": view.chips,
            "series": None,
            "rules": _rules_as_dict(view.rules),
            "advice": advice and advice.to_dict(),
            "effects": effects and {str(move): each.to_dict() for move, each in effects.items()},
        }

    def events(self, events: Sequence[Any]) -> list[Json]:
        return list(map(internal.event_fields, events))

    def story(self, events: Sequence[Any], names: Sequence[str], seat: int | None) -> list[Message]:
        return internal.story(events, names, seat)

    def bot(self, level: str, seed: int | None, effort: float = 1) -> cowbell.Bot:
        if level in rivals_in(self.name):
            return internal.rival(level, seed, effort)
        return cowbell.bot(level, seed, internal.live_rollouts(level, effort))

    def choose(self, level: str, view: cowbell.View, effort: float) -> str:
        return str(self.bot(level, None, effort).choose(view))

    def hint(
        self, view: cowbell.View, levels: Sequence[str | None], effort: float, seed: object = None
    ) -> Advice:
        rollouts = internal.live_rollouts("expert", effort)
        hint = cowbell.hint(view, rollouts=rollouts, rivals=internal.known_levels(levels))
        options = [option.to_dict() for option in hint.options]
        return Advice(str(hint.move), hint.reason, options, hint.assumed)

    def record(
        self, games: Sequence[Any], length: int, names: Sequence[str], bots: Sequence[str | None]
    ) -> Record:
        series = cowbell.Series.from_game(games[0].game, length)
        for later in games[1:]:
            series.deal(later.game)
        seals = [{"commitment": c, "opening": o} for each in games for c, o in each.sealed]
        return Record(series, names, bots, seals)

    def outline(self, record: Record) -> tuple[int, list[RecordedGame]]:
        series = _series_of(record)
        # After a game that began from a position, seat 0 deals, as if it had played first.
        return series.length, [
            RecordedGame(0 if g.dealer is None else (g.dealer + 1) % g.players, g.moves, g.over)
            for g in series.games
        ]

    def steps(self, record: Record, game: int, seat: int | None) -> Iterator[Moment]:
        played = _series_of(record).games[game]
        mover = None
        for move, now in zip((None, *map(str, played.moves)), cowbell.steps(played), strict=True):
            yield Moment(mover, move, now.view(seat), {"hands": now.position()["hands"]})
            mover = now.turn

    def resume(self, record: Record, game: int, step: int) -> tuple[dict[str, Any], Json]:
        then = next(islice(cowbell.steps(_series_of(record).games[game]), step, None))
        return then.rules.to_dict(), {"game": then.to_record()}

    def judge(self, record: Record, game: int, step: int, move: str) -> Judgement:
        played, tried = _finished(record, game), cowbell.parse_move(move)
        then = next(islice(cowbell.steps(played), step, None))
        view = then.view(then.turn)
        if len(view.legal) == 1:
            return Judgement(solved=True, text=say("coach-retry-forced"))
        levels = internal.levels_by_seat(internal.known_levels(record.bots), played.players)
        same = tried == played.moves[step]
        moves = played.moves[step:] if same else [tried]
        moment = internal.judge_again(view, levels, step, moves, internal.live_share())
        if moment is None:
            return Judgement(solved=True, text=say("coach-retry-unbeaten"))
        if moment.verdict == "best":
            return Judgement(solved=True, text=moment.text)
        own = next(each.chance for each in moment.options if each.move == tried)
        chance, best = internal.percent(own), internal.percent(moment.options[0].chance)
        key = "coach-retry-same" if same else "coach-retry-worse"
        return Judgement(solved=False, text=say(key, chance=chance, best=best))

    def review(self, record: Record, game: int, effort: float) -> Iterator[ReviewPart]:
        parts = internal.review_in_parts(
            _finished(record, game),
            internal.live_share(effort),
            internal.known_levels(record.bots),
            unjudged_in(record, game),
            first=[seat for seat, bot in enumerate(record.bots) if bot is None],
        )
        latest = as_json = None
        for progress, review in parts:
            if review and review is not latest:
                latest, as_json = review, review.to_dict()
            yield ReviewPart(progress, as_json)

    def mistakes(self, record: Record, review: Json, seat: int) -> list[Mistake]:
        found = []
        for each in review["decisions"]:
            moves = each["move"], each["better"]
            if each["seat"] == seat and each["mistake"] and moves[0] != moves[1]:
                found.append(Mistake(each["step"], _kind_of_mistake(*moves), each["lost"], *moves))
        return found

    def is_good_enough(self, judgement: Judgement) -> bool:
        return judgement.solved


def _kind_of_mistake(played: str, better: str) -> str:
    match cowbell.parse_move(played), cowbell.parse_move(better):
        case cowbell.Call(), _:
            return "scene"
        case cowbell.Play(card), cowbell.Play(other):
            if card.kind == other.kind:
                return "cow" if card.kind is cowbell.Kind.COW else "scene"
            return "special-kept" if card.kind is cowbell.Kind.COW else "special-spent"
        case cowbell.Play(), _:
            return "played-on"
    return "held-back"


def _finished(record: Record, game: int) -> cowbell.Game:
    played = _series_of(record).games[game]
    if not played.over:
        raise InvalidError(message("refusal-review-early"))
    return played


def _series_of(record: Record) -> cowbell.Series:
    assert isinstance(record.play, cowbell.Series)
    return record.play
