"""Loads an earlier release's COWBELL beside today's, so that one run can measure both."""

import sys
from importlib import import_module
from pathlib import Path
from typing import Any


def released_cowbell(checkout: Path) -> Any:
    """`cowcards.cowbell` of a checkout whose cores are built in place, for this Python."""

    def unload() -> dict[str, Any]:
        names = [name for name in sys.modules if name.partition(".")[0] == "cowcards"]
        return {name: sys.modules.pop(name) for name in names}

    today = unload()
    sys.path.insert(0, str(checkout.resolve() / "src"))
    try:
        cowbell = import_module("cowcards.cowbell")
        # The weights and words are found by the package's name when they are first used.
        view = cowbell.Game(2, 1, dealer=1).view(0)
        cowbell.hint(view, rollouts=0)
    finally:
        del sys.path[0]
        unload()
        sys.modules.update(today)
    if not (cowbell.COMPILED and Path(str(cowbell.__file__)).is_relative_to(checkout.resolve())):
        sys.exit(
            f"{checkout} has no compiled cores. Run there: python setup.py build_ext --inplace"
        )
    return cowbell
