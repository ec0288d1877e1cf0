"""A COWBELL bot in one file. Copy it, and change `choose`.

In a tournament:  cowcards simulate --bots examples/bot.py:Thrifty,greedy
At a live table:  cowcards join LINK --bot examples/bot.py:Thrifty
By plain HTTP:    python examples/bot.py http://127.0.0.1:2697/t/TABLE
"""

import json
import secrets
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from cowcards.cowbell import Call, Kind, Move, Play, View


class Thrifty:
    """Saves its magnets for the end, and keeps to the scene that it holds most of."""

    def choose(self, view: View) -> Move:
        return max(view.legal, key=lambda move: self.worth(move, view))

    def worth(self, move: Move, view: View) -> int:
        match move:
            case Play(card) if card.kind is Kind.MAGNET:
                return 50 if len(view.hand) <= 3 else -1
            case Play(card):
                return card.chips + sum(held.scene is card.scene for held in view.hand)
            case Call(scene):
                return sum(held.scene is scene for held in view.hand)
        return -2


def call(url: str, body: object = None, token: str | None = None) -> Any:
    """GET, or POST `body`. Every try has the same key, so a retry never acts twice."""
    headers = {"Idempotency-Key": secrets.token_hex(16), "Content-Type": "application/json"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    request = Request(url, None if body is None else json.dumps(body).encode(), headers)
    for _ in range(30):
        try:
            with urlopen(request, timeout=10) as reply:
                return json.load(reply)
        except HTTPError as error:
            if error.code == 409 and token:  # the table has moved on, so look again
                return None
            if error.code < 429:
                sys.exit(json.load(error)["detail"])
        except OSError:
            pass
        time.sleep(1)
    sys.exit("The server isn't answering.")


def play(link: str) -> None:
    table, bot = link.rstrip("/").replace("/t/", "/api/tables/"), Thrifty()
    token = call(f"{table}/seats", {"name": "Thrifty", "program": True})["token"]
    while (state := call(table, token=token))["status"] != "finished":
        if state["between_games"] and not state["seats"][state["you"]["seat"]]["ready"]:
            call(f"{table}/commands", {"type": "ready"}, token)
        elif state["view"] and state["view"]["legal"] and not state["paused"]:
            move = bot.choose(View.from_dict(state["view"]))
            call(f"{table}/moves", {"version": state["version"], "move": str(move)}, token)
        else:
            time.sleep(0.1)
    print("Cow chips by seat:", state["standings"]["totals"])


if __name__ == "__main__":
    play(sys.argv[1]) if len(sys.argv) == 2 else sys.exit(__doc__)
