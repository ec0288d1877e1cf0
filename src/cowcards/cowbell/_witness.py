"""What one seat, or a spectator, has seen of a game."""

from cowcards.cowbell._cards import COWBELL, Direction
from cowcards.cowbell._events import Dealt, Drew, Event, HandsPassed, TookBell, Won


class Witness:
    """Keeps the events shown to it, and follows the COWBELL through them."""

    __slots__ = ("_players", "bell", "history", "seat")

    def __init__(self, seat: int | None, players: int) -> None:
        self.seat = seat
        self.history: list[Event] = []
        self.bell: int | None = None
        self._players = players

    def __copy__(self) -> "Witness":
        witness = Witness(self.seat, self._players)
        witness.history, witness.bell = self.history.copy(), self.bell
        return witness

    def see(self, event: Event) -> None:
        self.history.append(event)
        match event:
            case TookBell(seat):
                self.bell = seat
            case Won():
                self.bell = None
            case HandsPassed(direction) if self.bell is not None:
                self.bell = receiver(self.bell, direction, self._players)
            case Dealt(hand=cards) | Drew(cards=cards) | HandsPassed(got=cards):
                if cards and COWBELL in cards:
                    self.bell = self.seat


def receiver(seat: int, direction: Direction, players: int) -> int:
    """Who gets `seat`'s hand when hands pass."""
    return (seat + (1 if direction is Direction.CW else -1)) % players
