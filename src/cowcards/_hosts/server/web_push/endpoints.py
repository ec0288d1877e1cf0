"""Which addresses may be sent notifications. A subscription's address is untrusted input."""

import re

# The whole address is matched, so no parser can read another host, a port or a user into it.
_KNOWN = re.compile(
    r"""(https://(?:
        fcm\.googleapis\.com | jmt17\.google\.com
        | updates\.push\.services\.mozilla\.com
        | [a-z0-9-]+\.push\.apple\.com
        | [a-z0-9-]+\.notify\.windows\.com
    ))/[\w.~:/?=&%+-]+""",
    re.VERBOSE | re.ASCII,
)


def service_of(endpoint: str) -> str | None:
    """The origin of the address, if it is at a browser's own push service."""
    known = _KNOWN.fullmatch(endpoint)
    return known[1] if known else None
