"""Shuffles that follow from a secret by SHA-256 alone, so that any program can check them.

docs/records.md gives the method. It must never change: stored commitments depend on it.
"""

import os
from collections.abc import Iterable
from hashlib import sha256

from cowcards.cowbell._cards import DECK, Card
from cowcards.cowbell._core.shuffle import in_digest_order

Seed = int | str | None

_BY_NAME = sorted(range(len(DECK)), key=DECK.__getitem__)


def secret_from(seed: Seed) -> str:
    """Returns the seed as text, or 256 fresh random bits if there is no seed."""
    return os.urandom(32).hex() if seed is None else str(seed)


def _text(secret: str, purpose: str) -> bytes:
    return f"{secret}:{purpose}".encode(errors="backslashreplace")


def _digest(secret: str, purpose: str) -> bytes:
    return sha256(_text(secret, purpose)).digest()


def shuffled(cards: Iterable[Card], secret: str, number: int) -> list[Card]:
    """Returns a game's shuffle `number`: 0 is the deal, and the reshuffles count from 1."""
    by_name = sorted(cards)
    order = sorted(range(len(by_name)), key=lambda index: _digest(secret, f"{number}:{index}"))
    return [by_name[index] for index in order]


def shuffled_numbers(cards: int, secret: str, number: int) -> list[int]:
    """Like `shuffled`, for a set of the core's card numbers."""
    return in_digest_order(_BY_NAME, cards, _text(secret, f"{number}:"))


def first_dealer(players: int, secret: str) -> int:
    return int.from_bytes(_digest(secret, "dealer")) % players


def core_seed(secret: str, purpose: str) -> int:
    """Derives a seed for the core's own random generator."""
    return int.from_bytes(_digest(secret, purpose)[:8])
