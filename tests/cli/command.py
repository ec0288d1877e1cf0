import re
import signal
import subprocess
import sys

import pytest

COMMAND = [sys.executable, "-m", "cowcards"]


def cowcards(*arguments, typed="", status=0, **options):
    """Runs the real command through pipes, and gives all that it printed."""
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        **options,
    )
    output = done.stdout + done.stderr
    assert done.returncode == status, output
    assert "Traceback" not in output
    return output


def rejoin(server, table, typed):
    """Takes seat 0 to a terminal and types there. Piped input is read only on that seat's turn."""
    secret = server.api(table.route("/passes"), {}, table.tokens[0])["secret"]
    link = f"{server.local_url}{table.path}#pass={secret}"
    return " ".join(cowcards("join", link, typed=typed, timeout=60).split())


def terminal(*arguments):
    """The real command on a real 80 by 24 terminal."""
    pexpect = pytest.importorskip("pexpect", reason="Windows has no pseudo-terminal for it.")

    program, *rest = [*COMMAND, *map(str, arguments)]
    return pexpect.spawn(
        program,
        rest,
        dimensions=(24, 80),
        encoding="utf-8",
        timeout=60,
        # Tests run as a background job would pass on their deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def play_cowbell(child):
    """Plays the first marked card, or presses Enter, until the series ends."""
    prompts = [
        r"(Play a card|Add a card|Cover the magnet|Pass it on|Call a scene)[^:\n]*: ",
        r"Press Enter[^:\n]*: ",
        r"Type rematch[^:\n]*: ",
    ]
    while (found := child.expect(prompts)) != 2:
        screen = re.sub(r"\x1b\[[\d;]*m", "", child.before + child.after)
        child.sendline("" if found else re.findall(r"\[(\d+)\]", screen)[-1])
