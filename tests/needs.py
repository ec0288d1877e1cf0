import os

import pytest


def need(present, advice):
    """Skips a test that this machine can't run, saying why. In CI nothing may be skipped."""
    if not present:
        (pytest.fail if os.environ.get("COWCARDS_REQUIRE_ALL") == "1" else pytest.skip)(advice)
