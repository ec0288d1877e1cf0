"""The errors with which the runtime refuses a request. Each has a sentence for the player."""

from cowcards._text import Message


class RefusalError(Exception):
    """The request was understood, and changed nothing. `status` is as in HTTP."""

    status: int

    def __init__(self, reason: Message | str) -> None:
        super().__init__(reason)


class WrongTokenError(RefusalError):
    """The token is missing, revoked or for another table."""

    status = 401


class NotAllowedError(RefusalError):
    """The token is valid, but lacks the permission."""

    status = 403


class NotFoundError(RefusalError):
    """There is no such table, code or replay."""

    status = 404


class NotNowError(RefusalError):
    """The request does not fit the current state: it is too late or too early."""

    status = 409


class InvalidError(RefusalError):
    """The request breaks a rule of the game or the table."""

    status = 422


class TooManyError(RefusalError):
    """A limit was reached. The same request may succeed after `wait` seconds."""

    status = 429

    def __init__(self, reason: Message | str, wait: float = 1) -> None:
        super().__init__(reason)
        self.wait = wait


class DamagedError(Exception):
    """One table's log can't be read."""
