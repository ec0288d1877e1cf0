"""What whoever runs the server may choose."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    database: str
    host: str = "127.0.0.1"
    public_url: str | None = None
    """The origin that players use, such as `https://cows.example.org`, with no trailing slash."""
    trusted_proxies: tuple[str, ...] = ()
    """Addresses or networks whose X-Forwarded-For and X-Forwarded-Proto are believed."""
    limit_scale: float = 1
    expire_days: float | None = None
