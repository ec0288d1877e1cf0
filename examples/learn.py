"""Learns to beat `greedy` from scratch, by actor-critic in plain NumPy.

python examples/learn.py [UPDATES]
"""

import os
import sys
import time
from typing import Any

# For matrices this small, more threads only wait for each other.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np
from numpy.typing import NDArray

from cowcards import rl

Array = NDArray[Any]
GAMES, STEPS, HIDDEN, ACTIONS = 1024, 16, 64, len(rl.COWBELL_ACTIONS)
random = np.random.default_rng(0)


def inputs(seen: dict[str, Array]) -> Array:
    cells = seen["observation"]
    sizes = cells[:, 159:161, None] <= np.array([1, 2, 3, 4, 6, 9])  # how small each hand is
    parts = np.minimum(cells, 2), sizes.reshape(len(cells), -1), np.ones((len(cells), 1), bool)
    return np.concatenate(parts, axis=1, dtype=np.float32)


def think(layers: list[Array], x: Array, mask: Array) -> tuple[Array, Array, Array]:
    """The hidden units, each action's probability, and the position's value."""
    hidden = np.maximum(x @ layers[0], 0)
    out = hidden @ layers[1]
    odds = np.exp(np.clip(out[:, :ACTIONS], -20, 20)) * mask + np.float32(1e-20)
    return hidden, odds / odds.sum(axis=1, keepdims=True), out[:, ACTIONS]


def train(updates: int) -> list[Array]:
    env = rl.cowbell_vector_env(GAMES, opponent="greedy")
    seen, _ = env.reset(seed=0)
    shapes = (inputs(seen).shape[1], HIDDEN), (HIDDEN, ACTIONS + 1)
    layers = [random.normal(0, 0.05, shape).astype(np.float32) for shape in shapes]
    squares = [np.ones_like(layer) for layer in layers]
    dealing = np.zeros(GAMES, bool)
    for update in range(updates):
        steps = []
        for _ in range(STEPS):
            x = inputs(seen)
            hidden, policy, value = think(layers, x, seen["action_mask"])
            action = (policy.cumsum(axis=1) > 0.9999 * random.random((GAMES, 1))).argmax(axis=1)
            seen, reward, ended, cut_off, _ = env.step(action)
            steps.append((x, hidden, policy, value, action, reward, ended | cut_off, ~dealing))
            dealing = ended | cut_off

        slopes = [np.zeros_like(layer) for layer in layers]
        ahead = think(layers, inputs(seen), seen["action_mask"])[2]
        for x, hidden, policy, value, action, reward, ended, counts in reversed(steps):
            worth = reward + ahead * ~ended
            ahead = 0.7 * worth + 0.3 * value
            advantage = ((worth - value) * counts)[:, None]
            push = np.concatenate([-policy, np.full((GAMES, 1), 0.5, np.float32)], axis=1)
            push[np.arange(GAMES), action] += 1
            push *= advantage
            slopes[0] += x.T @ ((push @ layers[1].T) * (hidden > 0))
            slopes[1] += hidden.T @ push
        for layer, square, slope in zip(layers, squares, slopes, strict=True):  # RMSProp
            square += 0.05 * (slope**2 + 1e-6 - square)
            layer += 0.003 * (1 - update / updates) * slope / np.sqrt(square)
    return layers


def win_rate(layers: list[Array], games: int = 10_000) -> float:
    """Over fresh games, each played to its end."""
    env = rl.cowbell_vector_env(games, opponent="greedy")
    seen, _ = env.reset(seed=1)
    playing, wins = np.ones(games, bool), 0
    while playing.any():
        policy = think(layers, inputs(seen), seen["action_mask"])[1]
        seen, reward, ended, cut_off, _ = env.step(policy.argmax(axis=1))
        wins += int((reward[playing] > 0).sum())
        playing &= ~(ended | cut_off)
    return wins / games


if __name__ == "__main__":
    began = time.perf_counter()
    rate = win_rate(train(int(sys.argv[1]) if sys.argv[1:] else 3000))
    print(
        f"Wins {rate:.1%} (±1.0) of 10,000 against greedy, in {time.perf_counter() - began:.0f} s."
    )
