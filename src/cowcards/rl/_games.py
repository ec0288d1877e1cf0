"""What the environments need of each game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from operator import index
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from cowcards import chickens, cowbell
from cowcards._errors import IllegalMoveError
from cowcards._fields import Field
from cowcards._text import say
from cowcards.chickens.internal import Scoring
from cowcards.cowbell.internal import read_rules
from cowcards.rl import _observations, _states
from cowcards.rl._cards import COWBELL_ACTIONS, Cells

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
    observe: Callable[..., _observations.Observation]
    space: Callable[[], spaces.Space[Any]]
    bot: Callable[[str, int], Any]
    tell: Callable[[Any, Sequence[str]], list[str]]
    state: Callable[[Any], Cells]
    state_space: Callable[[], spaces.Box]

    def act(self, game: Any, action: Any) -> None:
        started(game)
        if not 0 <= index(action) < self.actions:
            raise IllegalMoveError(say("reason-action", last=self.actions - 1, found=str(action)))
        game.play(self.move(game, index(action)))

    def mask(self, view: Any) -> NDArray[np.bool_]:
        return self.observe(view, memory=False)["action_mask"].astype(np.bool_)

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
    return COWBELL_ACTIONS[action]


def _chickens_move(match: chickens.Match, action: int) -> str:
    return f"{match.phase} {chickens.ROWS[action]}"


def _new_match(scoring: Scoring, equal_rounds: bool, seed: int) -> chickens.Match:
    return chickens.Match(scoring, equal_rounds, first_setter=seed % 2)


def cowbell_adapter(players: int, rules: RuleChoices, memory: bool) -> Adapter:
    chosen = rules_from(rules)
    return Adapter(
        "cowbell_v0",
        cowbell.Game(players, 0, chosen).players,
        len(COWBELL_ACTIONS),
        partial(cowbell.Game, players, rules=chosen),
        _cowbell_move,
        partial(_observations.cowbell_observation, memory=Field(memory, "memory").flag()),
        partial(_observations.cowbell_space, memory),
        cowbell.bot,
        cowbell.tell_turns,
        _states.cowbell_state,
        _states.cowbell_state_space,
    )


def chickens_adapter(scoring: Scoring, equal_rounds: bool, memory: bool) -> Adapter:
    chickens.Match(scoring, equal_rounds)  # refuses wrong options now, and not at the first reset
    return Adapter(
        "chickens_v0",
        2,
        len(chickens.ROWS),
        partial(_new_match, scoring, equal_rounds),
        _chickens_move,
        partial(_observations.chickens_observation, memory=Field(memory, "memory").flag()),
        partial(_observations.chickens_space, memory),
        chickens.bot,
        chickens.tell,
        _states.chickens_state,
        _states.chickens_state_space,
    )
