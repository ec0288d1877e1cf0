"""The `cowcards` command. Each subcommand has a module, and imports heavy things only when run."""

import atexit
import gc
import io
import os
import sys
from argparse import ArgumentParser

from cowcards._fields import quoted
from cowcards._text import languages, listed, say


def main() -> None:
    # Collect garbage rarely: imports make many objects but little garbage, and exit frees all.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # an ASCII terminal can't print the suits
    arguments = _take_language(sys.argv[1:])
    from cowcards._cli.application import make_app  # late, as its help needs the language

    make_app(arguments)(arguments, prog_name="cowcards")


def _take_language(arguments: list[str]) -> list[str]:
    """Applies `--lang`, wherever it appears, and returns the other arguments."""
    parser = ArgumentParser("cowcards", add_help=False, allow_abbrev=False)
    parser.add_argument("--lang", default=os.environ.get("COWCARDS_LANG") or languages.ENGLISH)
    given, others = parser.parse_known_args(arguments)
    if (language := languages.nearest(given.lang)) is None:
        choices = listed(languages.available(), "or")
        parser.exit(2, say("language-unknown", name=quoted(given.lang), choices=choices) + "\n")
    languages.set_for_process(languages.ENGLISH if "--json" in others else language)
    return others
