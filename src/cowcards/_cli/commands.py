"""The application with every subcommand loaded, for tests and tools that inspect it."""

from cowcards._cli.application import MODULES, make_app

app = make_app(MODULES)
