"""The options for whoever runs the server."""

from dataclasses import dataclass
from urllib.parse import urlsplit


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    database: str
    host: str = "127.0.0.1"
    public_url: str | None = None
    """The address that players use, such as `https://example.org/cows`, with no trailing slash."""
    trusted_proxies: tuple[str, ...] = ()
    """Addresses or networks whose X-Forwarded-For and X-Forwarded-Proto are believed."""
    limit_scale: float = 1
    expire_days: float | None = None
    contact: str | None = None
    """How players can reach the host, for the privacy page."""

    @property
    def prefix(self) -> str:
        """The public address's path, such as `/cows`. At the root it is empty."""
        return urlsplit(self.public_url or "").path
