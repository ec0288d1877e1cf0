"""How storage fails."""


class OpenError(Exception):
    """The database can't be used at all. The message is for whoever runs the server."""


class UnavailableError(Exception):
    """The database can't be reached or written just now. The message is for a player."""


class RaceError(Exception):
    """Another writer took that key first. Nothing was written."""


class DamagedError(Exception):
    """One table's log can't be read."""
