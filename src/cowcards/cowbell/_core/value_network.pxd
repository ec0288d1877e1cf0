cimport cython

from cowcards.cowbell._core.bits cimport bit, lowest, mask_t
from cowcards.cowbell._core.features cimport Features
from cowcards.cowbell._core.state cimport State

# As in layout.py. The compiler needs them as constants, to work on many units at once.
cdef enum:
    INPUTS = 709
    WIDE = 96
    NARROW = 24

cdef mask_t ALL_CARDS
cdef int DRAW
cdef int[1024] CHANCES


@cython.final
cdef class ValueNetwork:
    cdef const short[::1] weights
    cdef readonly Features features
    cdef short[WIDE] wide
    cdef readonly int rating

    @cython.locals(
        unit=Py_ssize_t, index=Py_ssize_t, start=Py_ssize_t, last=Py_ssize_t, odds=int, total=int
    )
    cpdef int rate(self, State state, mask_t seen, int move) noexcept nogil
    @cython.locals(best=int, move=int, rating=int)
    cpdef int choose(self, State state, mask_t seen, mask_t moves) noexcept nogil


cpdef int chance(int rating) noexcept nogil
cpdef mask_t worth_rating(mask_t legal, State state) noexcept nogil
