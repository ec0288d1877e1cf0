"""Storage errors."""


class OpenError(Exception):
    """The database can't be used at all. The message is for whoever runs the server."""


class InUseError(OpenError):
    """Another server has this SQLite file. `url` is its address, if that is known."""

    def __init__(self, message: str, url: str | None = None) -> None:
        super().__init__(message)
        self.url = url


class UnavailableError(Exception):
    """The database can't be reached or written just now. The message is for a player."""


class RaceError(Exception):
    """Another writer took that key first. Nothing was written."""
