"""Trains the bots' network by self-play, and writes its weights into the package.

Run it with the core compiled:  uv run python scripts/train.py
"""

import argparse
from itertools import cycle
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cowcards.cowbell import Rules
from cowcards.cowbell._core.layout import CERTAIN, EXAMPLE_SIZE, INPUTS, NARROW, WIDE
from cowcards.cowbell._core.self_play import make_examples
from cowcards.cowbell._core.tracked_game import TrackedGame
from cowcards.cowbell._core.value_network import ValueNetwork
from cowcards.cowbell._masks import new_state

TARGET = Path(__file__).resolve().parents[1] / "src/cowcards/cowbell/_bots/value_network.bin"
PLAYERS = (2, 2, 2, 3, 4, 4)
EXAMPLES_A_TABLE = 16_384
BATCH = 1024
CEILING = 2047 / 256
# With at most 80 features, the first layer's sums then fit in 16 bits.
LARGEST_WEIGHT = 400 / 256

Floats = NDArray[np.float32]
Examples = NDArray[np.int16]


class Network:
    """`ValueNetwork` in floating point, with Adam's running averages."""

    def __init__(self, random: np.random.Generator) -> None:
        shapes = [(INPUTS, WIDE), (NARROW, WIDE), (NARROW,), (NARROW,), (1,)]
        spreads = [0.05, 0.12, 0.1, 0.1, 0]
        self.layers: list[Floats] = [
            random.normal(0, spread, shape).astype(np.float32)
            for shape, spread in zip(shapes, spreads, strict=True)
        ]
        self._means = [np.zeros_like(layer) for layer in self.layers]
        self._squares = [np.zeros_like(layer) for layer in self.layers]

    def whole_numbers(self) -> Examples:
        flat = np.concatenate([layer.ravel() for layer in self.layers])
        return np.rint(flat * 256).astype(np.int16)

    def learn(self, examples: Examples, rate: float) -> float:
        """One step down the cross-entropy. Returns the mean squared error before it."""
        first, second, bias, third, last_bias = self.layers
        features, returns = _counted(examples), examples[:, 0].astype(np.float32) / CERTAIN
        wide = np.clip(features @ first, 0, CEILING)
        narrow = np.clip(wide @ second.T + bias, 0, CEILING)
        error = 1 / (1 + np.exp(-(narrow @ third + last_bias))) - returns
        at_narrow = np.outer(error, third) * ((narrow > 0) & (narrow < CEILING))
        at_wide = (at_narrow @ second) * ((wide > 0) & (wide < CEILING))
        slopes = (
            features.T @ at_wide,
            at_narrow.T @ wide,
            at_narrow.sum(0),
            error @ narrow,
            error.sum(),
        )
        for layer, mean, square, slope in zip(
            self.layers, self._means, self._squares, slopes, strict=True
        ):
            slope = slope + np.float32(1e-12)  # averages that fade to subnormal numbers are slow
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            layer -= rate * (mean / (np.sqrt(square) + 1e-3) + 0.005 * layer)
            np.clip(layer, -LARGEST_WEIGHT, LARGEST_WEIGHT, out=layer)
        return float(np.mean(error**2))


def _counted(examples: Examples) -> Floats:
    """How often each feature is in each example."""
    used = np.arange(EXAMPLE_SIZE - 4) < examples[:, 3:4]
    cells = (examples[:, 4:] + np.arange(len(examples))[:, None] * INPUTS)[used]
    counts = np.zeros(len(examples) * INPUTS, np.float32)
    np.add.at(counts, cells, np.float32(1))
    return counts.reshape(-1, INPUTS)


def _examples(weights: Any, players: int, random: np.random.Generator) -> Examples:
    # Each house rule comes up now and then, so that no move is new to the network.
    rules = {name: on != (random.random() < 0.06) for name, on in Rules().to_dict().items()}
    state = new_state(players, Rules(**rules))
    state.rng = int(random.integers(2**63))
    rows: Any = np.zeros(EXAMPLES_A_TABLE * EXAMPLE_SIZE, np.int16)
    filled = make_examples(TrackedGame(state), ValueNetwork(weights), rows, EXAMPLES_A_TABLE)
    examples: Examples = rows.reshape(-1, EXAMPLE_SIZE)[:filled]
    return examples


def train(rounds: int, target: Path) -> None:
    random = np.random.default_rng(1)
    network, tables = Network(random), cycle(PLAYERS)
    for done in range(rounds):
        weights = network.whole_numbers()
        examples = np.concatenate([_examples(weights, next(tables), random) for _ in PLAYERS])
        batches = np.array_split(random.permutation(examples), len(examples) // BATCH)
        rate = 0.002 * (1 - done / rounds) ** 1.5 + 0.00002
        error = np.mean([network.learn(batch, rate) for batch in batches])
        if done % 50 == 49 or done == rounds - 1:
            print(f"Round {done + 1} of {rounds}: mean squared error {error:.4f}", flush=True)
            network.whole_numbers().astype("<i2").tofile(target)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1200, help="each is about 95,000 examples")
    parser.add_argument("--output", type=Path, default=TARGET)
    arguments = parser.parse_args()
    train(arguments.rounds, arguments.output)
