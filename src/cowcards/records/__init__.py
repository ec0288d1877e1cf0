"""Saved games: a versioned, readable JSON format that replays without a random generator."""

from cowcards.records._files import load, save
from cowcards.records._record import VERSION, Record
from cowcards.records._text import MOST_BYTES, MOST_DEPTH, dumps, loads

__all__ = ["MOST_BYTES", "MOST_DEPTH", "VERSION", "Record", "dumps", "load", "loads", "save"]
