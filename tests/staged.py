"""`cowcards` with one short COWBELL deal for every game, and loopback for a home network.

It reaches no push service but a test's stand-in, whose port is in the environment.
"""

import os
import sys
import time
from types import SimpleNamespace

from cowcards._cli import main
from cowcards._hosts.server import network
from cowcards._hosts.server.clock import Clock
from cowcards._hosts.server.web_push import delivery
from cowcards._runtime.games import cowbell


def stand_in_client():
    from push_client import client_of  # beside this script

    return client_of(os.environ.get("STAND_IN_PUSH_PORT"))


if __name__ == "__main__":
    cowbell.secrets = SimpleNamespace(token_hex=lambda _: "2", randbelow=lambda _: 0)
    if seeding := sys.modules.get("tests.seeding"):  # under pytest
        Clock.now = lambda _: time.time() + seeding.clock_shift()
    network.home_address = lambda: "127.0.0.2"
    delivery.new_client = stand_in_client
    if os.environ.get("PSEUDO_LANGUAGE"):
        import pseudo_language  # beside this script

        pseudo_language.serve()
    main()
