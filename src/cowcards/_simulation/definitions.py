"""What a tournament needs of each game."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any, Protocol

from cowcards import chickens, cowbell
from cowcards._errors import IllegalMoveError
from cowcards._fields import Field, quoted
from cowcards._text import say
from cowcards.chickens.internal import check_fits, play_levels, rules_of
from cowcards.chickens.internal import read_rules as read_match_rules
from cowcards.cowbell.internal import read_rules, why_not

Json = dict[str, Any]


class Definition(Protocol):
    most_players: int
    score: str
    """The name of this game's scores."""

    def start(self, players: int, seed: int, rules: Any) -> Any:
        """A game in which seat 0 moves first."""

    def read_rules(self, given: object) -> Any:
        """Converts a caller's rules to the form that `start` takes, or raises `DataError`."""

    def bot(self, name: str, seed: int) -> Any:
        """The built-in bot called `name` or `name:ROLLOUTS`, or a `ValueError`."""

    def batch_size(self, names: Sequence[str]) -> int:
        """How many games of these built-in bots make a task of a few milliseconds or more."""

    def play_built_in(
        self, game: Any, names: Sequence[str], seeds: Sequence[int], move_cap: int
    ) -> None:
        """Play a game from its start. `names` and `seeds` are by seat."""

    def bell_seat(self, game: Any) -> int | None: ...

    def scores(self, game: Any) -> list[int]: ...

    def position(self, game: Any) -> Json:
        """The whole state, hidden cards included."""

    def rules_dict(self, rules: Any) -> Json: ...

    def read_view(self, data: Mapping[str, Any]) -> Any: ...

    def legal_move(self, view: Any, choice: Any) -> object:
        """The move that a bot chose, or a `ValueError` that says why it can't be made."""


def _level_and_rollouts(name: str) -> tuple[str, int | None]:
    level, colon, rollouts = name.lower().rpartition(":")
    if not colon:
        return name.lower(), None
    if not (rollouts.isdecimal() and len(rollouts) < 10 and int(rollouts)):
        raise ValueError(say("simulation-rollouts", bot=quoted(name)))
    return level, int(rollouts)


class _Cowbell:
    most_players = 4
    score = "chips"

    def start(self, players: int, seed: int, rules: cowbell.Rules) -> cowbell.Game:
        return cowbell.Game(players, seed, rules, dealer=players - 1)

    def read_rules(self, given: object) -> cowbell.Rules:
        return given if isinstance(given, cowbell.Rules) else read_rules(Field(given, "rules"))

    def bot(self, name: str, seed: int) -> cowbell.Bot:
        level, rollouts = _level_and_rollouts(name)
        return cowbell.bot(level, seed, rollouts)

    def batch_size(self, names: Sequence[str]) -> int:
        return 4

    def play_built_in(
        self, game: cowbell.Game, names: Sequence[str], seeds: Sequence[int], move_cap: int
    ) -> None:
        bots = list(map(self.bot, names, seeds))
        for _ in range(move_cap):
            if game.over:
                return
            game.play(bots[game.turn].choose(game.view(game.turn)))

    def bell_seat(self, game: cowbell.Game) -> int | None:
        hands = game.position()["hands"]
        return next((seat for seat, hand in enumerate(hands) if "cowbell" in hand), None)

    def scores(self, game: cowbell.Game) -> list[int]:
        return game.chips()

    def position(self, game: cowbell.Game) -> Json:
        return game.position()

    def rules_dict(self, rules: cowbell.Rules) -> Json:
        return rules.to_dict()

    def read_view(self, data: Mapping[str, Any]) -> cowbell.View:
        return cowbell.View.from_dict(data)

    def legal_move(self, view: cowbell.View, choice: Any) -> cowbell.Move:
        if (move := cowbell.parse_move(choice)) not in view.legal:
            raise IllegalMoveError(why_not(view, move))
        return move


class _Chickens:
    """Cows & Chickens. Its `rules` are a match with no moves, which each game copies."""

    most_players = 2
    score = "points"

    def start(self, players: int, seed: int, rules: chickens.Match) -> chickens.Match:
        return rules.copy()

    def read_rules(self, given: object) -> chickens.Match:
        """Accepts a record's rules, in which `board` may also be a `Board`, as for `Match`."""
        rules = dict(Field(given, "rules").mapping())
        if isinstance(rules.get("board"), chickens.Board):
            rules = asdict(rules.pop("board")) | rules
        return chickens.Match(**read_match_rules(Field(rules, "rules")))

    def bot(self, name: str, seed: int) -> chickens.Bot:
        level, rollouts = _level_and_rollouts(name)
        bot = chickens.bot(level, seed)
        if rollouts is not None:
            raise ValueError(say("simulation-no-rollouts", bot=level))
        return bot

    def batch_size(self, names: Sequence[str]) -> int:
        return 2 if "expert" in map(str.lower, names) else 50

    def play_built_in(
        self, game: chickens.Match, names: Sequence[str], seeds: Sequence[int], move_cap: int
    ) -> None:
        play_levels(game, [name.lower() for name in names], seeds, move_cap)

    def bell_seat(self, game: chickens.Match) -> None:
        return None

    def scores(self, game: chickens.Match) -> list[int]:
        return game.scores

    def position(self, game: chickens.Match) -> Json:
        return game.to_record()

    def rules_dict(self, rules: chickens.Match) -> Json:
        return rules_of(rules)

    def read_view(self, data: Mapping[str, Any]) -> chickens.View:
        return chickens.View.from_dict(data)

    def legal_move(self, view: chickens.View, choice: Any) -> chickens.Move:
        text = str(choice) if isinstance(choice, chickens.Move) else choice
        move = chickens.parse_move(text, board=view.board)
        if reason := view.reasons.get("set" if isinstance(move, chickens.Set) else "guess"):
            raise IllegalMoveError(reason)
        if view.strict:
            check_fits(move.row, view.rows)
        return move


GAMES: dict[str, Definition] = {"cowbell": _Cowbell(), "chickens": _Chickens()}
