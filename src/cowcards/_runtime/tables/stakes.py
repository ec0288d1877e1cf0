"""Who owns each seat in one game, whether the game is rated, and who has won it.

Owners and rating are fixed at the deal.
After that, taking help, being absent or leaving can cost only the person who chose it.
"""

from dataclasses import dataclass, field


@dataclass(slots=True)
class Stake:
    """One seat's part in the game."""

    player: str | None = None
    """The player who was dealt in. None for a guest or a bot."""
    name: str | None = None
    """A guest's or a bot's name. A player's is left out, so that it is erased with the player."""
    level: str | None = None
    program: bool = False
    """Someone's own bot. Its strength is unknown, so it is rated as a guest is."""
    out: bool = False
    """The game does not count for this seat: it was given up before play was under way."""
    unasked: bool = False
    """Whether a rematch was dealt without this person's consent, and they have not yet joined in.
    """
    adopted: bool = False
    """The seat became a player's after the deal, so their rating is not at stake."""
    freed: bool = False
    """The person who was dealt in no longer has the seat."""
    resigned: bool = False
    aided: bool = False
    """The person took a hint, took a move back, or let a bot move for them."""
    stand_in_imposed: bool = False
    """Whether someone else chose the seat's latest stand-in, whose moves are then not aid."""
    own_moves: int = 0
    other_moves: int = 0
    calls_off: bool = False

    @property
    def in_play(self) -> bool:
        """Whether the person in this seat can still win or lose the game."""
        return not (self.level or self.out or self.resigned or self.freed)


@dataclass(slots=True)
class Stakes:
    seats: list[Stake] = field(default_factory=list)
    rated: bool = False
    winners: list[int] = field(default_factory=list)
    """The game's winner. If a resignation decided it, every seat that did not resign."""
    settled: int = 0
    """The table's version when the winners became known, or the game was given up without any."""
    pause_overruled: bool = False
    """Someone ended the host's long pause, so the host may not pause this game again."""

    @property
    def under_way(self) -> bool:
        return all(seat.own_moves or seat.other_moves for seat in self.seats)

    @property
    def binding(self) -> bool:
        """Whether leaving or ending the game now would count as resigning."""
        return self.rated and not self.settled and self.under_way

    @property
    def in_play(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.in_play]

    def note_move(self, number: int, by: str) -> None:
        seat = self.seats[number]
        if by == "player" and not seat.freed:
            seat.own_moves += 1
            seat.unasked = seat.calls_off = False
            return
        seat.other_moves += 1
        if not (seat.level or seat.freed or (by == "bot" and seat.stand_in_imposed)):
            seat.aided = True

    def give_up_seat(self, number: int, *, freed: bool) -> None:
        if not self.settled and self.seats:
            seat = self.seats[number]
            seat.out |= not self.under_way
            seat.freed |= freed

    def resign(self, number: int, version: int, *, final: bool) -> None:
        """Resigns a seat. Unless `final`,
        the game stays open while a player has an opponent left."""
        self.seats[number].resigned = True
        rivals = sum(not seat.resigned for seat in self.seats) > 1
        if final or not rivals or not any(self.seats[n].player for n in self.in_play):
            self.settle(number, version)

    def settle(self, winner: int | None, version: int) -> None:
        if self.settled:
            return
        self.settled = version
        if winner is not None:
            stayed = [number for number, seat in enumerate(self.seats) if not seat.resigned]
            self.winners = [winner] if winner in stayed else stayed

    def counts_for(self, number: int) -> str | None:
        """Returns the player for whom the settled game counts in this seat, if any."""
        seat = self.seats[number]
        if seat.out or (seat.unasked and not seat.resigned):
            return None
        if number in self.winners:
            return seat.player if seat.own_moves >= seat.other_moves else None
        return None if seat.freed and not seat.resigned else seat.player
