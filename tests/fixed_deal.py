"""`cowcards`, but every COWBELL game has one short deal, so that no test depends on its luck."""

from types import SimpleNamespace

from cowcards._cli import main
from cowcards._tables.games import cowbell

if __name__ == "__main__":
    cowbell.secrets = SimpleNamespace(token_hex=lambda _: "2", randbelow=lambda _: 0)
    main()
