"""Why a table says no. Each message is a sentence that a player can act on."""


class RefusalError(Exception):
    """The request was understood, and changed nothing."""


class NotFoundError(RefusalError):
    """There is no such table, code or replay."""


class WrongTokenError(RefusalError):
    """The token is missing, revoked or for another table."""


class NotAllowedError(RefusalError):
    """The token is good, but not for this."""


class NotNowError(RefusalError):
    """The table has moved on, or is not there yet."""


class InvalidError(RefusalError):
    """The request breaks a rule of the game or the table."""


class TooManyError(RefusalError):
    """A limit was reached. The same request may succeed after `wait` seconds."""

    def __init__(self, message: str, wait: float = 1) -> None:
        super().__init__(message)
        self.wait = wait
