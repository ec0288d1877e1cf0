"""The core gives the same results compiled and uncompiled, in any process."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import cowcards
from cowcards import cowbell
from tests.cowbell import playthrough
from tests.needs import need

PACKAGE = Path(cowcards.__file__).parent
EXPECTED = Path(playthrough.__file__).with_suffix(".txt").read_text(encoding="utf-8")


def test_seeded_games_go_as_they_always_have():
    assert list(playthrough.lines()) == EXPECTED.splitlines()


def test_the_uncompiled_core_plays_the_same_games(tmp_path):
    shutil.copytree(PACKAGE, tmp_path / "cowcards", ignore=shutil.ignore_patterns("*.so", "*.pyd"))
    script = (
        "import runpy, cowcards.cowbell as c; assert not c.COMPILED; "
        f"runpy.run_path({playthrough.__file__!r}, run_name='__main__')"
    )
    environment = os.environ | {"PYTHONPATH": str(tmp_path), "PYTHONHASHSEED": "7"}
    output = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert output == EXPECTED


def test_the_compiled_core_is_in_use_and_no_older_than_its_source():
    need(cowbell.COMPILED, "The core is uncompiled: install a C compiler to test it.")
    core = PACKAGE / "cowbell/_core"
    for built in (*core.glob("*.so"), *core.glob("*.pyd")):
        for source in core.glob(f"{built.name.partition('.')[0]}.p[yx]*"):
            assert built.stat().st_mtime >= source.stat().st_mtime, "Run the tests with ./test"
