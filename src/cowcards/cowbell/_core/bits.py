"""Sets as 64-bit masks. Compiled code gets the same four functions from `bits.h`."""


def bit(member: int) -> int:
    """The set that holds just `member`."""
    return 1 << member


def count(mask: int) -> int:
    return mask.bit_count()


def lowest(mask: int) -> int:
    """The smallest member of a set that is not empty."""
    return (mask & -mask).bit_length() - 1


def nth(mask: int, index: int) -> int:
    """The member that has `index` smaller ones."""
    for _ in range(index):
        mask &= mask - 1
    return lowest(mask)
