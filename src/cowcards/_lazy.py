"""Lets a package import some of its public names only when they are first used."""

from collections.abc import Callable
from importlib import import_module
from typing import Any


def lazy_names(
    package: dict[str, Any], *modules: str
) -> tuple[Callable[[str], Any], Callable[[], list[str]]]:
    """A `__getattr__` and a `__dir__` that look in `modules` for the rest of `__all__`."""

    def find(name: str) -> Any:
        for module in modules if name in package["__all__"] else ():
            if name in (names := vars(import_module(module, package["__name__"]))):
                return package.setdefault(name, names[name])
        raise AttributeError(f"module {package['__name__']!r} has no attribute {name!r}")

    return find, lambda: sorted({*package, *package["__all__"]})
