"""Python runs this as it starts, because the tests put this folder on `PYTHONPATH`."""

import sys
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

# Loaded by its path, as the project's root is not on this process's `sys.path`.
spec = spec_from_file_location("tests.seeding", Path(__file__).parents[1] / "__init__.py")
seeding = sys.modules[spec.name] = module_from_spec(spec)
spec.loader.exec_module(seeding)
seeding.install()
