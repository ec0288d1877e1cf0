"""Keeps a browser's players in cookies too, as Safari drops what scripts store after a week.

Only one route reads the cookies, and it only hands the tokens to a page of our own origin.
"""

from urllib.parse import urlsplit

from fastapi import Response

from cowcards._hosts.server.callers import EXCHANGE_ROUTE, Caller
from cowcards._runtime import tokens

_LIFE_SECONDS = 400 * 86_400  # the longest that browsers allow
_MOST = 50


def read(caller: Caller) -> dict[str, str]:
    """Each player's token, by their id."""
    prefix = _prefix(caller)
    found = [
        (name.removeprefix(prefix), token)
        for name, token in caller.request.cookies.items()
        if name.startswith(prefix) and tokens.is_public_id(name.removeprefix(prefix))
    ]
    return dict(found[-_MOST:])


def write(response: Response, caller: Caller, player: str, token: str | None) -> None:
    """Sets the player's cookie, or deletes it if there is no token."""
    url, public = caller.request.url, urlsplit(caller.services.options.public_url or "")
    by_public_name = url.hostname == public.hostname
    response.set_cookie(
        _prefix(caller) + player,
        token or "",
        max_age=_LIFE_SECONDS if token else 0,
        path=public.path + EXCHANGE_ROUTE,
        secure=url.scheme == "https" or (by_public_name and public.scheme == "https"),
        httponly=True,
        samesite="strict",
    )


def _prefix(caller: Caller) -> str:
    """The cookie name has the port, as browsers share cookies between ports on one machine."""
    return f"cowcards-{caller.request.url.port or 0}-"
