"""The bots' trained weights, which are stored beside this file."""

import sys
from array import array
from functools import cache
from importlib.resources import files


@cache
def weights_in(name: str) -> "array[int]":
    weights = array("h", (files(__package__) / f"{name}.bin").read_bytes())
    if sys.byteorder == "big":
        weights.byteswap()
    return weights
