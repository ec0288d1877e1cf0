"""The ways in which input is refused. Each message is a sentence for a player."""


class MalformedMoveError(ValueError):
    """The text is not a move of this game at all."""


class IllegalMoveError(ValueError):
    """The move is well formed, but the rules forbid it now."""


class DataError(ValueError):
    """A position or a record is damaged: `place` says where, and `cause` says how."""

    def __init__(self, place: str, cause: str) -> None:
        super().__init__(place, cause)
        self.place = place
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}" if self.place else self.cause


class BotError(ValueError):
    """A bot could not be loaded, or went wrong in play."""
