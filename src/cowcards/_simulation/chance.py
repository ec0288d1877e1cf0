"""Seeds the random generators that a user's bot may use, so that a seed fixes its games."""

import random
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from copy import deepcopy
from importlib import import_module
from typing import Any, TypeVar

_T = TypeVar("_T")

# The global generators belong to the process, and a worker such as Dask's has several threads.
_LOCK = threading.RLock()
_SPARE = random.Random()
_FUNCTIONS = [name for name in random.__all__ if hasattr(_SPARE, name) and name != "getstate"]


def global_generator(module: str) -> Any:
    """The generator behind the functions of `random` or `numpy.random`."""
    function = "getstate" if module == "random" else "get_state"
    return getattr(import_module(module), function).__self__


def global_generators() -> dict[str, Any]:
    """Returns the generators by module. NumPy's is included only if NumPy is already imported."""
    modules = ("random", "numpy.random") if "numpy" in sys.modules else ("random",)
    return {module: global_generator(module) for module in modules}


@contextmanager
def borrowed_generators() -> Iterator[Callable[[int], None]]:
    """Yields a function that seeds the global generators, and restores their state afterwards."""
    with _LOCK, ExitStack() as stack:
        numpy = global_generators().get("numpy.random")
        stack.callback(random.setstate, random.getstate())
        if numpy:
            stack.callback(numpy.set_state, numpy.get_state())
        stack.enter_context(_other_threads_diverted())

        def seed_all(seed: int) -> None:
            random.seed(seed)
            if numpy:
                numpy.seed(seed >> 32)

        yield seed_all


@contextmanager
def _other_threads_diverted() -> Iterator[None]:
    """Gives other threads a spare generator, as Dask's threads call `random` during games."""
    usual = {name: getattr(random, name) for name in _FUNCTIONS}
    borrowers = [threading.get_ident()]

    def diverted(name: str) -> Callable[..., Any]:
        def call(*args: Any, **kwargs: Any) -> Any:
            own = not borrowers or threading.get_ident() in borrowers
            return (usual[name] if own else getattr(_SPARE, name))(*args, **kwargs)

        return call

    vars(random).update({name: diverted(name) for name in usual})
    try:
        yield
    finally:
        vars(random).update(usual)
        borrowers.clear()  # someone may have imported a diverted function meanwhile


def reseeded_copy(bot: _T, seed: int) -> _T:
    """Deep-copies a bot and mixes `seed` into its generators, so that each game's luck differs."""
    shared = {id(generator): generator for generator in global_generators().values()}
    parts = dict(shared)
    twin, numpy = deepcopy(bot, parts), sys.modules.get("numpy.random")
    # An unseeded Cows & Chickens bot uses the system's randomness, which ignores a seed.
    if system := [key for key, part in parts.items() if isinstance(part, random.SystemRandom)]:
        parts = shared | {key: random.Random(index) for index, key in enumerate(system)}
        twin = deepcopy(bot, parts)
    for key, part in parts.items():
        if key in shared:
            continue
        if isinstance(part, random.Random):
            part.seed(seed ^ part.getrandbits(64))
        elif numpy and isinstance(part, numpy.Generator):
            bits = part.bit_generator
            bits.state = type(bits)([seed, bits.random_raw()]).state
        elif numpy and isinstance(part, numpy.RandomState):
            part.seed([seed >> 32, part.randint(1 << 30)])
    return twin
