"""Trains the COWBELL bots' network, then fits their model of a rival, and writes both.

Run it with the core compiled:  uv run --extra rl python scripts/train.py
The defaults give the weights that are in the package, byte for byte.
"""

import argparse
import subprocess
from collections.abc import Iterator
from ctypes import CDLL, c_float, c_int
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from numpy.ctypeslib import ndpointer

from cowcards.cowbell import Rules
from cowcards.cowbell._core import bot_layout, layout
from cowcards.cowbell._core.bot_layout import (
    CERTAIN,
    EXPERT,
    HABITS,
    KINDS_OF_RIVAL,
    RANDOM,
    TRAITS,
)
from cowcards.cowbell._core.dealer import Dealer
from cowcards.cowbell._core.memory import Memory
from cowcards.cowbell._core.rollout import Rollout
from cowcards.cowbell._core.self_play import Examples
from cowcards.cowbell._masks import new_state

FOLDER = Path(__file__).resolve().parents[1] / "src/cowcards/cowbell/_bots"
PLAYERS = (2, 2, 2, 2, 2, 2, 3, 4)
RIVALS = (*range(KINDS_OF_RIVAL), RANDOM, bot_layout.MEDIUM, *[EXPERT] * 4)
EXAMPLES_A_ROUND = 65_536
BATCH = 2048
SHARED_ERROR = 0.25
"""How much an error counts if all the moves of a decision share it, as it changes no choice."""
TURNS = (0, 1, 1, 2)
"""How many of its own turns a seat plays out before the network rates a move's result."""
RATE = 0.002
COOLING = 0.9
"""The share of the rounds over which the rate falls to zero."""
DECAY = 0.02
SORTS_OF_MOVE = 9


def _compiled_learner() -> Any:
    sizes = {
        "INPUTS": bot_layout.INPUTS,
        "WIDE": bot_layout.WIDE,
        "NARROW": bot_layout.NARROW,
        "LARGEST": f"{bot_layout.LARGEST_WEIGHT / 256}f",
        "CERTAIN": CERTAIN,
        "DECAY": f"{DECAY}f",
    }
    with TemporaryDirectory() as folder:
        source, library = Path(__file__).with_suffix(".c"), f"{folder}/learn.so"
        flags = [
            "-O3",
            "-march=native",
            "-ffp-contract=off",
            "-fno-math-errno",
            "-fno-trapping-math",
        ]
        flags += [f"-D{name}={value}" for name, value in sizes.items()]
        subprocess.run(["cc", *flags, "-shared", "-fPIC", "-o", library, source, "-lm"], check=True)
        learn = CDLL(library).learn
    learn.argtypes, learn.restype = [*[ndpointer()] * 5, c_int, c_int, c_float, c_float], c_float
    return learn


def _first_weights(random: Random) -> Any:
    wide, narrow = bot_layout.WIDE, bot_layout.NARROW
    sizes = [bot_layout.INPUTS * wide, narrow * wide, 2 * narrow, 1]
    limits = np.repeat([0.07, 0.2, 0.17, 0], sizes)
    return np.array([random.uniform(-limit, limit) for limit in limits], np.float32)


def _table(weights: Any, players: int, random: Random) -> tuple[Rollout, Rollout]:
    # Each house rule comes up now and then, so that no move is new to the network.
    rules = {name: on != (random.random() < 0.04) for name, on in Rules().to_dict().items()}
    game, trial = (Rollout(new_state(players, Rules(**rules)), weights) for _ in range(2))
    game.state.rng = random.getrandbits(64)
    rivals = random.choices(RIVALS, k=3) if random.random() < 0.3 else [random.choice(RIVALS)] * 3
    game.network.kinds = [EXPERT, *rivals]
    return game, trial


def train_network(rounds: int, random: Random) -> Any:
    """Each round plays games with the latest weights, and learns once from their moves."""
    learn, weights = _compiled_learner(), _first_weights(random)
    sizes = (EXAMPLES_A_ROUND * bot_layout.MOST_FEATURES, *[EXAMPLES_A_ROUND] * 3)
    arrays: list[Any] = [np.zeros(size, np.int32) for size in sizes]
    rounded: Any = np.rint(weights * 256).astype(np.int16)
    tables = [_table(rounded, players, random) for players in PLAYERS * 250]
    for done in range(rounds):
        examples = Examples(*arrays)
        while examples.filled < examples.room:
            examples.add_game(*random.choice(tables), random.choice(TURNS))
        rate = RATE * min((done + 1) / 4, 1, (rounds - done) / max(COOLING * rounds, 1))
        error = learn(weights, *arrays, examples.filled, BATCH, rate, SHARED_ERROR)
        rounded[:] = np.rint(weights * 256)
        if done % 100 == 99:
            print(f"Round {done + 1} of {rounds}: squared error {error:.5f}", flush=True)
    return rounded


def _moves(weights: Any, games: int, random: Random) -> Iterator[tuple[Rollout, int]]:
    """Each game before each move, with that move. Seat 0 is `expert`, and its rivals are alike."""
    tables = [Rollout(new_state(players, Rules()), weights) for players in PLAYERS]
    for _ in range(games):
        game = random.choice(tables)
        game.network.kinds = [EXPERT, *[random.randrange(KINDS_OF_RIVAL)] * 3]
        game.state.rng = random.getrandbits(64)
        game.state.deal(random.randrange(game.state.players))
        game.begin()
        while game.state.phase != layout.OVER:
            yield game, (move := game.choose(game.options()))
            game.play(move)


def fit_habits(weights: Any, random: Random, games: int = 120_000) -> Any:
    """How likely each kind is to make each sort of move at each sort of moment."""
    counts = [[0] * HABITS for _ in range(KINDS_OF_RIVAL)]
    for game, move in _moves(weights, games, random):
        if seat := game.state.turn:
            habit = game.memory.habit(seat, move, game.state.phase)
            counts[game.network.kinds[seat]][habit] += habit >= 0
    seen = np.array(counts, float).T.reshape(-1, SORTS_OF_MOVE, KINDS_OF_RIVAL)
    # Moments that a kind seldom met lean on all the kinds together.
    pooled = seen.sum(2, keepdims=True) + 0.1
    pooled /= pooled.sum(1, keepdims=True)
    seen += 30 * pooled
    return 16 * np.log2(seen / seen.sum(1, keepdims=True) / pooled)


def _could_be(memory: Memory, seat: int, newer: int) -> int:
    """What a card could be that has `newer` ones after it, much as `holdings` would find."""
    barred = 0
    for scene in range(4):
        if memory.note(seat, bot_layout.COULD_FOLLOW + scene) <= newer:
            barred |= layout.IN_SCENE[scene] | layout.WILDS
    for note, cards in (
        (bot_layout.COULD_BE_WILD, layout.BEEF_IT_UPS | layout.TIPPINS),
        (bot_layout.COULD_BE_MAGNET, layout.MAGNETS),
        (bot_layout.COULD_BE_BELL, layout.BELL),
    ):
        if memory.note(seat, note) <= newer:
            barred |= cards
    return layout.ALL_CARDS & ~barred


def fit_cards(weights: Any, random: Random, rounds: int = 30, games: int = 2000) -> Any:
    """Adjusts the odds of each trait until the dealer deals it as often as rivals hold it."""
    odds = np.zeros(KINDS_OF_RIVAL * TRAITS)
    worlds = {players: new_state(players, Rules()) for players in PLAYERS}
    for done in range(rounds):
        held: Any = np.zeros(len(odds), np.int32)
        dealt = held.copy()
        rounded: Any = np.rint(odds).astype(np.int16)
        for game, _ in _moves(weights, games, random):
            if game.state.turn or game.memory.reshuffled or random.random() > 0.3:
                continue
            world, kind, seen = worlds[game.state.players], game.network.kinds[1], game.seen[0]
            hidden = [hand & ~seen for hand in game.state.hands]
            world.hands, world.deck = [0] * 4, game.state.deck | sum(hidden)
            dealer, rivals = Dealer(game.memory, rounded), range(1, world.players)
            for seat in rivals:
                for newer in reversed(range(hidden[seat].bit_count())):
                    dealer.hide(seat, _could_be(game.memory, seat, newer))
            for seat in random.sample(rivals, len(rivals)):
                dealer.deal(world, seat, kind)
                dealer.tally(seat, kind, hidden[seat], held)
                dealer.tally(seat, kind, world.hands[seat], dealt)
        odds += 16 * np.log2((held + 30) / (dealt + 30)) * 0.4 * min(1, 2 - 2 * done / rounds)
    return odds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=2000, help="each is 65,000 examples")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=FOLDER, help="a folder")
    arguments = parser.parse_args()
    random = Random(arguments.seed)
    weights = train_network(arguments.rounds, random)
    for name, numbers in (
        ("network", weights),
        ("rival_habits", fit_habits(weights, random)),
        ("rival_cards", fit_cards(weights, random)),
    ):
        np.rint(numbers).astype("<i2").tofile(arguments.output / f"{name}.bin")


if __name__ == "__main__":
    main()
