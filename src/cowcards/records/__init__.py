"""Saved games: a versioned, readable JSON format that replays without a random generator."""

from cowcards.records._files import load, save
from cowcards.records._json import MOST_BYTES, MOST_DEPTH, dumps, loads
from cowcards.records._record import VERSION, Record

__all__ = ["MOST_BYTES", "MOST_DEPTH", "VERSION", "Record", "dumps", "load", "loads", "save"]
