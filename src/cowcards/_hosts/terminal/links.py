"""Reads the link that a player pastes. It finds the link's end by the same patterns as the page."""

import json
import re
from importlib.resources import files
from typing import NamedTuple
from urllib.parse import urlsplit

from cowcards._hosts.terminal.remote import RefusedError
from cowcards._text import say
from cowcards._words import tidied

_PATTERNS = json.loads(files("cowcards").joinpath("_links.json").read_bytes())
_PATH, _SECRET, _ENDING = (
    re.compile(_PATTERNS[name], re.ASCII | re.IGNORECASE) for name in ("path", "secret", "ending")
)
_IN_A_MESSAGE = re.compile(r"https?://[^\s<>\"()]+", re.IGNORECASE)
# A bracket that opens an IPv6 address is part of the link.
_BEFORE_A_LINK = re.compile(r"^(?:(?!\[[\da-f:]+\])[\W_])+", re.IGNORECASE)
_ROUTE = re.compile(r"(?P<prefix>.*?)/(?:(?:t|api/tables)/(?P<id>.+)|(?P<code>[A-Za-z-]{6,8})_*)")


class TableLink(NamedTuple):
    server: str
    table: str | None
    code: str | None
    seat_pass: str | None


def parse_link(text: str) -> TableLink:
    """An invite link, a link that carries a seat, or a server's address and a table's code."""
    found = _IN_A_MESSAGE.search(text := tidied(text))
    text = _ENDING.sub("", found[0] if found else _BEFORE_A_LINK.sub("", text))
    try:
        url = urlsplit(text if "://" in text else f"http://{text}")
        usable = url.scheme in {"http", "https"} and url.hostname and url.port != 0
    except ValueError:
        usable = False
    if usable and url.fragment.startswith("/"):
        raise RefusedError(say("terminal-static-link"))
    route = _ROUTE.fullmatch(url.path.rstrip("/")) if usable else None
    path = route and route["id"] and _PATH.match(f"/t/{route['id']}")
    table = path[0].split("/")[2] if path else None
    if not route or not (table or route["code"]) or not route["prefix"].isascii():
        raise RefusedError(say("terminal-not-a-link"))
    secret = _SECRET.match(f"#{url.fragment}")
    seat_pass = secret[0].partition("=")[2] if secret else None
    server = f"{url.scheme}://{url.netloc}{route['prefix']}"
    return TableLink(server, table, route["code"], seat_pass)
