"""What the environments need of each game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from operator import index
from typing import Any

from gymnasium import spaces
from gymnasium.error import ResetNeeded

from cowcards import IllegalMoveError, chickens, cowbell
from cowcards._fields import Field
from cowcards._text import say
from cowcards.chickens.internal import Scoring
from cowcards.cowbell.internal import read_rules
from cowcards.rl import _observations

RENDER_MODES = ["ansi", "human"]
RuleChoices = cowbell.Rules | Mapping[str, bool] | None


@dataclass(frozen=True, slots=True)
class Adapter:
    """Fits a game to the environments. They must pickle, so its functions are never lambdas."""

    name: str
    players: int
    actions: int
    start: Callable[[int], Any]
    """A `cowbell.Game` or a `chickens.Match`, from a seed."""
    move: Callable[[Any, int], object]
    observe: Callable[[Any], _observations.Observation]
    space: Callable[[], spaces.Space[Any]]
    bot: Callable[[str, int], Any]
    tell: Callable[[Any, Sequence[str]], list[str]]

    def act(self, game: Any, action: Any) -> None:
        started(game)
        if not 0 <= index(action) < self.actions:
            raise IllegalMoveError(say("reason-action", last=self.actions - 1, found=str(action)))
        game.play(self.move(game, index(action)))

    def render(self, game: Any, mode: str | None) -> str | None:
        """The game so far, as a spectator saw it."""
        text = self._story(started(game).view(None).history)
        if mode == "human":
            print(text)
        return text if mode == "ansi" else None

    def show_news(self, game: Any, mode: str | None, shown: int) -> int:
        """In human mode, print the events after the first `shown`. Returns their new number."""
        if mode != "human":
            return shown
        history = game.view(None).history
        if news := self._story(history[shown:]):
            print(news)
        return len(history)

    def _story(self, events: Sequence[Any]) -> str:
        return "\n".join(self.tell(events, [f"player_{seat}" for seat in range(self.players)]))


def checked_mode(mode: str | None) -> str | None:
    return mode if mode is None else Field(mode, "render_mode").one_of(RENDER_MODES)


def rules_from(rules: RuleChoices) -> cowbell.Rules:
    return rules if isinstance(rules, cowbell.Rules) else read_rules(Field(rules or {}, "rules"))


def started(game: Any) -> Any:
    if game is None:
        raise ResetNeeded(say("data-reset-first"))
    return game


def _cowbell_move(_: cowbell.Game, action: int) -> cowbell.Move:
    return _observations.COWBELL_ACTIONS[action]


def _chickens_move(match: chickens.Match, action: int) -> str:
    return f"{match.phase} {chickens.ROWS[action]}"


def _new_match(scoring: Scoring, equal_rounds: bool, seed: int) -> chickens.Match:
    return chickens.Match(scoring, equal_rounds, first_setter=seed % 2)


def cowbell_adapter(players: int, rules: RuleChoices) -> Adapter:
    chosen = rules_from(rules)
    return Adapter(
        "cowbell_v0",
        cowbell.Game(players, 0, chosen).players,
        len(_observations.COWBELL_ACTIONS),
        partial(cowbell.Game, players, rules=chosen),
        _cowbell_move,
        _observations.cowbell_observation,
        _observations.cowbell_space,
        cowbell.bot,
        cowbell.tell_turns,
    )


def chickens_adapter(scoring: Scoring, equal_rounds: bool) -> Adapter:
    chickens.Match(scoring, equal_rounds)  # refuses wrong options now, and not at the first reset
    return Adapter(
        "chickens_v0",
        2,
        len(chickens.ROWS),
        partial(_new_match, scoring, equal_rounds),
        _chickens_move,
        _observations.chickens_observation,
        _observations.chickens_space,
        chickens.bot,
        chickens.tell,
    )
