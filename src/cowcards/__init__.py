"""COWBELL and Cows & Chickens. The games are in `cowcards.cowbell` and `cowcards.chickens`."""

from cowcards._errors import DataError, IllegalMoveError, MalformedMoveError

__all__ = ["DataError", "IllegalMoveError", "MalformedMoveError"]
