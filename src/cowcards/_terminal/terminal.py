"""The keyboard and the screen, whether they are a terminal or the ends of a pipe."""

import codecs
import contextlib
import getpass
import io
import os
import select
import sys
import time
import unicodedata

from rich.console import Console, RenderableType
from rich.text import Text

_WIDEST = 100
_LONGEST_LINE = 1000
_STAND_INS = dict(zip("♠♥♦♣●○·–—’“”…→▸▌█▁▂▃▄▅▆▇─", 'SHDCRb.--\'"".>>|#__..--=-', strict=True))


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    lost = error.object[error.start : error.end]
    return "".join(_STAND_INS.get(char, "?") for char in lost), error.end


codecs.register_error("cowcards-stand-in", _stand_in)


def plain(text: str) -> str:
    """Someone's text, with anything that could steer a terminal or reorder a line spelt out."""
    return "".join(ascii(char)[1:-1] if _steers(char) else char for char in text)


def _steers(char: str) -> bool:
    joiner = char in "\u200c\u200d"  # parts of ordinary names and emoji
    return not joiner and unicodedata.category(char) in {"Cc", "Cf", "Cs", "Zl", "Zp"}


def _keys_waiting() -> bool:
    if sys.platform == "win32":
        import msvcrt

        return msvcrt.kbhit()
    return bool(select.select([sys.stdin], [], [], 0)[0])


class Terminal:
    """Strings are never markup here: styles come only from `Text` objects."""

    def __init__(self) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="cowcards-stand-in")
        self.console = Console(markup=False, emoji=False, highlight=False)
        self.live = bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())
        if self.live:
            with contextlib.suppress(ImportError):
                import readline  # noqa: F401  (importing it gives input() its arrow keys)

    @property
    def width(self) -> int:
        return min(self.console.width, _WIDEST)

    def show(self, drawing: RenderableType = "") -> None:
        self.console.print(drawing, width=self.width)

    def say(self, sentence: str, style: str = "") -> None:
        self.show(Text(plain(sentence), style))

    def say_command(self, arguments: str) -> None:
        """A command to copy, which must stay on one line however long it is."""
        command = f"{os.environ.get('COWCARDS_COMMAND', 'cowcards')} {arguments}"  # ./run sets it
        self.console.print(Text(f"  {plain(command)}", "bold"), soft_wrap=True)

    def refuse(self, reason: object) -> None:
        self.say(str(reason), "yellow")

    def ask(self, question: str, *, secret: bool = False) -> str:
        """A line, trimmed. The end of input raises `EOFError`."""
        question = plain(question) + " "
        try:
            line = self._read(question, secret)
        except (EOFError, KeyboardInterrupt):
            print()
            raise
        return line.strip().lstrip("\ufeff")

    def _read(self, question: str, secret: bool) -> str:
        if self.live and not secret:
            return input(question)
        if not sys.stdin:
            raise EOFError
        if secret and sys.stdin.isatty():
            try:
                return getpass.getpass(question, sys.stdout)
            except UnicodeDecodeError:
                return "\ufffd"
        print(question, end="", flush=True)
        if not (line := sys.stdin.readline()):
            raise EOFError
        line = line[:_LONGEST_LINE].strip()
        print("" if secret else plain(line))  # a pipe has no echo, and a transcript needs one
        return line

    def typed_ahead(self) -> str:
        """A line typed at a terminal while no question was open, if there is one."""
        if not self.live or not _keys_waiting():
            return ""
        if not (line := sys.stdin.readline()):
            raise EOFError
        return line.strip()

    def wipe(self) -> None:
        """Clear the screen and its scrollback, so that the next player can't scroll to a hand."""
        if not sys.stdout.isatty():
            self.show()
        elif self.console.is_dumb_terminal:
            self.show("\n" * self.console.height)
        else:
            self.console.clear()
            if not self.console.legacy_windows:
                print("\x1b[3J", end="", flush=True)

    def wait_until(self, moment: float) -> None:
        """Hold the screen until `moment` on the monotonic clock. A pipe is never kept waiting."""
        if self.live:
            time.sleep(max(0.0, moment - time.monotonic()))
