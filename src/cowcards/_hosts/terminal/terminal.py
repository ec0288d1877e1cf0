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
from importlib import import_module

from rich.console import Console, Group, RenderableType
from rich.text import Text

_WIDEST = 100
_LONGEST_LINE = 1000
_DOUBLE_PRESS_SECONDS = 0.5
_WINDOWS = sys.platform == "win32"
_ASCII_SIGNS = dict(zip("♠♥♦♣●○·–—’“”…→▸▌█▁▂▃▄▅▆▇─", 'SHDCRb.--\'"".>>|#__..--=-', strict=True))


def _in_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    lost = error.object[error.start : error.end]
    return "".join(_ASCII_SIGNS.get(char, "?") for char in lost), error.end


codecs.register_error("cowcards-ascii", _in_ascii)


def plain(text: str) -> str:
    """The text, with escapes for characters that could control a terminal or reorder a line."""
    return "".join(ascii(char)[1:-1] if _is_control(char) else char for char in text)


def command_line(arguments: str) -> str:
    return plain(f"{os.environ.get('COWCARDS_COMMAND', 'cowcards')} {arguments}")  # ./run sets it


def _is_control(char: str) -> bool:
    joiner = char in "\u200c\u200d"  # these occur in ordinary names and emoji
    return not joiner and unicodedata.category(char) in {"Cc", "Cf", "Cs", "Zl", "Zp"}


class _WindowsLine:
    """A line built key by key, as Windows can report a key,
    but reading a line blocks until Enter."""

    def __init__(self) -> None:
        self.so_far = ""

    def poll(self) -> str:
        """The line, once it is finished."""
        keyboard = import_module("msvcrt")
        while keyboard.kbhit():
            match key := keyboard.getwch():
                case "\r" | "\n":
                    print()
                    line, self.so_far = self.so_far, ""
                    return line
                case "\x03":
                    raise KeyboardInterrupt
                case "\x1a":
                    raise EOFError
                case "\x00" | "\xe0":
                    keyboard.getwch()  # an arrow or a function key comes in two parts
                case "\b" if self.so_far:
                    self.so_far = self.so_far[:-1]
                    print("\b \b", end="", flush=True)
                case _ if key.isprintable():
                    self.so_far += key
                    print(key, end="", flush=True)
        return ""

    def abandon(self) -> None:
        if self.so_far:
            self.so_far = ""
            print()


class Terminal:
    """Strings are never markup here: styles come only from `Text` objects."""

    def __init__(self) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="cowcards-ascii")
        self.console = Console(markup=False, emoji=False, highlight=False)
        self.live = bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())
        self._windows_line = _WindowsLine()
        if self.live:
            with contextlib.suppress(ImportError):
                import readline  # noqa: F401  (importing it gives input() its arrow keys)

    @property
    def width(self) -> int:
        return min(self.console.width, _WIDEST)

    def show(self, drawing: RenderableType = "") -> None:
        self.console.print(drawing, width=self.width)

    def show_apart(self, drawing: RenderableType) -> None:
        self.show(Group("", drawing, ""))

    def say(self, sentence: str, style: str = "") -> None:
        self.show(Text(plain(sentence), style))

    def say_command(self, arguments: str) -> None:
        """A command to copy, which must stay on one line however long it is."""
        self.console.print(Text(f"  {command_line(arguments)}", "bold"), soft_wrap=True)

    def refuse(self, reason: object) -> None:
        self.say(str(reason), "yellow")

    def ask(self, question: str, *, secret: bool = False) -> str:
        """A line, trimmed. The end of input raises `EOFError`."""
        question = plain(question) + " "
        self._windows_line.abandon()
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
        print("" if secret else plain(line))  # a pipe has no echo, so echo for the transcript
        return line

    def typed_ahead(self) -> str:
        """A line typed at a terminal while no question was open, if there is one."""
        if self.live and _WINDOWS:
            return self._windows_line.poll().strip()
        if not self.live or not select.select([sys.stdin], [], [], 0)[0]:
            return ""
        if not (line := sys.stdin.readline()):
            raise EOFError
        return line.strip()

    def drop_stray_keys(self) -> None:
        """Forget what has been typed ahead, and the second half of a double press."""
        if not self.live:
            return
        time.sleep(_DOUBLE_PRESS_SECONDS)
        if _WINDOWS:
            keyboard = import_module("msvcrt")
            while keyboard.kbhit():
                keyboard.getwch()
        else:
            termios = import_module("termios")
            termios.tcflush(sys.stdin, termios.TCIFLUSH)

    def wipe(self) -> None:
        """Clear the screen, its scrollback and the lines that the Up key would bring back."""
        if forget_lines := getattr(sys.modules.get("readline"), "clear_history", None):
            forget_lines()
        if not sys.stdout.isatty():
            self.show()
        elif self.console.is_dumb_terminal:
            self.show("\n" * self.console.height)
        else:
            self.console.clear()
            if not self.console.legacy_windows:
                print("\x1b[3J", end="", flush=True)

    def wait_until(self, moment: float) -> None:
        """Sleeps until `moment` on the monotonic clock, unless input or output is a pipe."""
        if self.live:
            time.sleep(max(0.0, moment - time.monotonic()))
