"""The core gives the same results compiled and uncompiled, in any process."""

import os
import re
import shutil
import subprocess
import sys
from hashlib import sha256
from pathlib import Path
from random import Random

import cowcards
from cowcards import cowbell
from cowcards.cowbell._core import layout
from cowcards.cowbell._masks import cards_of
from cowcards.cowbell._shuffle import shuffled, shuffled_numbers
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


def test_the_constants_that_the_compiled_rules_repeat_are_the_layouts():
    declared = (PACKAGE / "cowbell/_core/state.pxd").read_text(encoding="utf-8")
    values = re.findall(r'([A-Z_\d]+) (?:= |")(0x[\dA-F]{16}|-?\d+)', declared)
    counted = re.findall(r"enum:\n +(\w+, .*)", declared)
    assert values
    assert counted
    assert {name: int(value, 0) for name, value in values}.items() <= vars(layout).items()
    for names in (line.split(", ") for line in counted):
        assert [getattr(layout, name) for name in names] == list(range(len(names)))


def test_a_shuffle_follows_the_documented_method_for_any_secret_and_cards():
    chance = Random(1)
    for length in (0, 1, 64, 5000):
        secret = "é🐄" + "".join(chance.choices("0f:\0", k=length))
        for mask in (layout.ALL_CARDS, chance.getrandbits(57), 1, 0):
            cards = sorted(cards_of(mask))
            texts = [f"{secret}:3:{index}".encode() for index in range(len(cards))]
            by_digest = sorted(zip((sha256(text).digest() for text in texts), cards, strict=True))
            expected = [card for _, card in by_digest]
            assert shuffled(cards, secret, 3) == expected
            assert [cowbell.DECK[n] for n in shuffled_numbers(mask, secret, 3)] == expected
