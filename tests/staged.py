"""`cowcards` with one short COWBELL deal for every game, and loopback for a home network."""

from types import SimpleNamespace

from cowcards._cli import main
from cowcards._hosts.server import network
from cowcards._runtime.games import cowbell

if __name__ == "__main__":
    cowbell.secrets = SimpleNamespace(token_hex=lambda _: "2", randbelow=lambda _: 0)
    network.home_address = lambda: "127.0.0.2"
    main()
