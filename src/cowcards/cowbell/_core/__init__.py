"""The rules and the search on bit masks. Each module with a `.pxd` of C types is compiled.

With no C compiler the same files run interpreted, with the same results.
"""

from cowcards.cowbell._core import state as _state

COMPILED = not _state.__file__.endswith(".py")
