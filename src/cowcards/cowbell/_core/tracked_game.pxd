cimport cython

from cowcards.cowbell._core.bits cimport bit, mask_t
from cowcards.cowbell._core.state cimport State

cdef mask_t ALL_CARDS, BELL


@cython.final
cdef class TrackedGame:
    cdef readonly State state
    cdef public mask_t[4] seen

    cpdef void begin(self) noexcept nogil
    @cython.locals(seat=int, buried=mask_t, shown=mask_t, followed=mask_t)
    cpdef void play(self, int move) noexcept nogil
