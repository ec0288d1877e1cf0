"""The shuffle of a set of cards. docs/records.md gives the method."""

from hashlib import sha256

import cython

from cowcards.cowbell._core.layout import CARD_COUNT

if not cython.compiled:
    from cowcards.cowbell._core.bits import bit

_INDEXES = [b"%d" % index for index in range(CARD_COUNT)]


def in_digest_order(numbers: list[int], members: int, prefix: bytes) -> list[int]:
    """Those of `numbers` that are in a set, by the SHA-256 of `prefix` and each one's index."""
    items = [number for number in numbers if members & bit(number)]
    digests = [sha256(prefix + _INDEXES[index]).digest() for index in range(len(items))]
    # Python's sort would take nearly as long as the hashing, and first bytes settle most pairs.
    order, firsts = [0] * 64, [0] * 64
    for index in range(len(items)):
        digest, at = digests[index], index
        first = digest[0]
        while at and first <= firsts[at - 1]:
            if first == firsts[at - 1] and digest > digests[order[at - 1]]:
                break
            order[at], firsts[at] = order[at - 1], firsts[at - 1]
            at -= 1
        order[at], firsts[at] = index, first
    return [items[order[index]] for index in range(len(items))]
