"""Deals each day's rows. Stored guesses are scored against these, so they must never change."""

import hmac
from datetime import date

from cowcards._runtime import tokens
from cowcards._runtime.wire.daily import Size
from cowcards.chickens import Board

BOARDS: dict[Size, Board] = {"usual": Board(), "bigger": Board(places=5, suits=6, guesses=10)}

PUBLIC_SEED = "cowcards"
"""The seed that every browser uses, so that all who play offline get the same rows."""
PUBLIC_DEALER = "public"


def dealer_of(seed: str) -> str:
    """Returns an id for the seed that does not reveal the seed."""
    return PUBLIC_DEALER if seed == PUBLIC_SEED else tokens.digest("dealer", seed)[:8]


def deal(seed: str, size: Size, day: date) -> str:
    board, usual = BOARDS[size], size == "usual"
    digest = hmac.digest(seed.encode(), (str(day) if usual else f"{size} {day}").encode(), "sha256")
    number, row = digest[0] if usual else int.from_bytes(digest), ""
    for _ in range(board.places):
        number, suit = divmod(number, board.suits)
        row = board.letters[suit] + row
    return row
