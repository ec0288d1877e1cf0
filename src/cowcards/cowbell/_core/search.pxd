cimport cython

from cowcards.cowbell._core.bits cimport bit, lowest, mask_t
from cowcards.cowbell._core.instinct cimport Instinct, chance, sensible
from cowcards.cowbell._core.state cimport State
from cowcards.cowbell._core.watched cimport Watched
from cowcards.cowbell._core.yardsticks cimport random_options

cdef int CERTAIN, LONGEST_GAME, OVER


@cython.final
cdef class Search:
    cdef readonly State known, world
    cdef readonly Instinct instinct
    cdef Watched game
    cdef public mask_t[4] seen
    cdef int hidden
    cdef int[64] holders
    cdef mask_t[64] could_be

    @cython.locals(fitted=bint, index=int, seat=int, cards=mask_t, card=mask_t)
    cpdef void imagine(self) noexcept nogil
    @cython.locals(cell=int, luck=mask_t, left=mask_t)
    cdef void _compare(self, mask_t moves, int deals, int depth, int[::1] chances) noexcept nogil
    @cython.locals(luck=mask_t, seat=int)
    cdef void _size_up(self, int deals, int depth, int[::1] totals) noexcept nogil
    cpdef compare(self, mask_t moves, int deals, int depth, int[::1] chances)
    cpdef size_up(self, int deals, int depth, int[::1] totals)
    @cython.locals(seat=int)
    cdef void _begin(self, mask_t luck) noexcept nogil
    @cython.locals(turn=int, moves=mask_t, move=int)
    cdef int _play_on(self, int seat, int depth) noexcept nogil
