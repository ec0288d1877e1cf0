"""Gymnasium vector environments in which the agent plays every seat, one move to a step."""

from collections.abc import Callable
from functools import partial
from itertools import compress
from random import Random
from typing import Any, Protocol

import numpy as np

from cowcards._errors import IllegalMoveError
from cowcards.chickens.internal import Scoring
from cowcards.cowbell.internal import layout, new_state
from cowcards.rl import _games
from cowcards.rl._batch import TO_DEAL, Array, BatchEnv, Env, Seeds
from cowcards.rl._observations import Observation
from cowcards.rl._vector import observe_all

_PLAYING, _OVER, _ILLEGAL = range(3)


class _Games(Protocol):
    seats: list[int]
    """Each game's seat to act; once it is over, the winner."""

    def seed(self, index: int, seed: int) -> None: ...

    def deal(self, index: int) -> int:
        """Deals a game, and returns `_PLAYING`."""

    def act(self, index: int, action: int) -> int: ...

    def observe(self) -> Observation:
        """Returns each game's observation for its seat to act."""


class _CoreGames:
    """COWBELL games with no history.
    Hands are rotated so that the seat to act is the core's seat 0."""

    def __init__(self, size: int, players: int, rules: _games.RuleChoices) -> None:
        chosen = _games.rules_from(rules)
        self._states = [new_state(players, chosen) for _ in range(size)]
        self._players = players
        self.seats = [0] * size

    def seed(self, index: int, seed: int) -> None:
        self._states[index].rng = seed

    def deal(self, index: int) -> int:
        state = self._states[index]
        state.deal(state.random_bits() % self._players)
        self.seats[index] = 0
        self._follow_turn(index)
        return _PLAYING

    def act(self, index: int, action: int) -> int:
        state = self._states[index]
        copies = state.legal() & layout.MOVES_OF[action] if 0 <= action < layout.ACTIONS else 0
        if not copies:
            return _ILLEGAL
        state.play((copies & -copies).bit_length() - 1)
        if state.turn:
            self._follow_turn(index)
        return _OVER if state.phase == layout.OVER else _PLAYING

    def observe(self) -> Observation:
        return observe_all(self._states)

    def _follow_turn(self, index: int) -> None:
        state, players = self._states[index], self._players
        hands, turn = state.hands, state.turn
        state.hands, state.turn = hands[turn:players] + hands[:turn] + hands[players:], 0
        self.seats[index] = (self.seats[index] + turn) % players


class _ViewedGames:
    """Either game, observed through views, which hold the history that memory needs."""

    def __init__(self, size: int, adapter: _games.Adapter) -> None:
        self._adapter = adapter
        self._games: list[Any] = [None] * size
        self._seeds = [0] * size
        self.seats = [0] * size

    def seed(self, index: int, seed: int) -> None:
        self._seeds[index] = seed

    def deal(self, index: int) -> int:
        seed = self._seeds[index] = Random(self._seeds[index]).getrandbits(64)
        game = self._games[index] = self._adapter.start(seed)
        self.seats[index] = game.turn
        return _PLAYING

    def act(self, index: int, action: int) -> int:
        game = self._games[index]
        try:
            self._adapter.act(game, action)
        except IllegalMoveError:
            return _ILLEGAL
        self.seats[index] = game.turn
        return _OVER if game.over else _PLAYING

    def observe(self) -> Observation:
        seen = [self._adapter.observe(game.view(game.turn)) for game in self._games]
        return {key: np.stack([each[key] for each in seen]) for key in seen[0]}


class _SelfPlayEnv(BatchEnv):
    def __init__(
        self,
        size: int,
        adapter: _games.Adapter,
        max_moves: int,
        make: Callable[[int], _Games] | None = None,
    ) -> None:
        super().__init__(size, adapter.space(), adapter.actions, max_moves)
        self._players = adapter.players
        self._games = make(self.num_envs) if make else _ViewedGames(self.num_envs, adapter)

    def reset(
        self, *, seed: Seeds = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deal every game, or those in `options["reset_mask"]`. `seed` may have one for each."""
        chosen = self._to_reset(options)
        for index, each in compress(enumerate(self._seeds(seed)), chosen):
            self._games.seed(index, each)
            self._games.deal(index)
        self._restart_counts(chosen)
        return self._games.observe(), self._info(seat=np.array(self._games.seats))

    def step(self, actions: Any) -> tuple[Observation, Array, Array, Array, dict[str, Any]]:
        games, moves = self._games, self._checked(actions).tolist()
        movers, dealing = np.array(games.seats), (self._steps == TO_DEAL).tolist()
        results = np.array(
            [games.deal(i) if dealing[i] else games.act(i, move) for i, move in enumerate(moves)]
        )
        self._steps += 1
        seats, ended = np.array(games.seats), results != _PLAYING
        # After an illegal action the seat to act is still the one that made it.
        signs = np.select([results == _OVER, results == _ILLEGAL], [1, -1])
        shares = np.where(seats[:, None] == np.arange(self._players), 1, -1 / (self._players - 1))
        rewards = (signs[:, None] * shares).astype(np.float32)
        info = self._info(seat=seats, rewards=rewards, illegal=results == _ILLEGAL)
        own = rewards[np.arange(self.num_envs), movers]
        return games.observe(), own, ended, self._cut_off(ended), info


def cowbell_self_play_env(
    num_envs: int = 1024,
    players: int = 2,
    rules: _games.RuleChoices = None,
    *,
    max_moves: int = 10_000,
    memory: bool = False,
) -> Env:
    """Many games of COWBELL, each observed by its seat to act, which `info["seat"]` names.

    The reward is for the seat that has just moved, and `info["rewards"]` has every seat's.
    The step after a game's last one deals the next, and ignores its action.
    """
    adapter = _games.cowbell_adapter(players, rules, memory)
    in_core = None if memory else partial(_CoreGames, players=adapter.players, rules=rules)
    return _SelfPlayEnv(num_envs, adapter, max_moves, in_core)


def chickens_self_play_env(
    num_envs: int = 1024,
    scoring: Scoring = "standard",
    equal_rounds: bool = False,
    *,
    max_moves: int = 10_000,
    memory: bool = False,
) -> Env:
    """Many Cows & Chickens matches, stepped as in `cowbell_self_play_env`."""
    adapter = _games.chickens_adapter(scoring, equal_rounds, memory)
    return _SelfPlayEnv(num_envs, adapter, max_moves)
