"""A guesser's pencil notes: the suits that each place may still hold."""

import re

from cowcards import chickens
from cowcards._hosts.terminal.suit_names import in_english
from cowcards._text import say
from cowcards.chickens.internal import parse_suits

_NOTE = re.compile(r"(\D*)(\d{0,3})(\D*)")


class PencilNotes:
    """The player's own notes, which nothing checks against the answers."""

    def __init__(self, board: chickens.Board) -> None:
        self.board = board
        self.places = [board.letters] * board.places

    @property
    def blank(self) -> bool:
        return all(suits == self.board.letters for suits in self.places)

    def cross(self, typed: str) -> None:
        """With no place, the suits are crossed out of every place."""
        places, suits = self._read(typed)
        if not suits:
            raise ValueError(say("terminal-cross-how"))
        for place in places:
            self.places[place] = "".join(s for s in self.places[place] if s not in suits)

    def lock(self, typed: str) -> None:
        places, suits = self._read(typed)
        if len(places) != 1 or len(suits) != 1:
            raise ValueError(say("terminal-lock-how"))
        if not self.board.repeats:  # a suit can be in only one place, so move its lock here
            self.places = [self.board.letters if held == suits else held for held in self.places]
        self.places[places[0]] = suits

    def erase(self, typed: str) -> None:
        """Restores the named suits, or all suits if none is named."""
        places, suits = self._read(typed)
        for place in places:
            kept = self.places[place] + (suits or self.board.letters)
            self.places[place] = "".join(s for s in self.board.letters if s in kept)

    def _read(self, typed: str) -> tuple[range, str]:
        found, last = _NOTE.fullmatch(typed), self.board.places
        if found is None or (found[2] and not 1 <= int(found[2]) <= last):
            raise ValueError(say("terminal-note-place", last=last))
        places = range(int(found[2]) - 1, int(found[2])) if found[2] else range(last)
        return places, parse_suits(in_english(f"{found[1]} {found[3]}"), self.board)
