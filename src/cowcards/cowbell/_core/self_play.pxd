cimport cython

from cowcards.cowbell._core.bits cimport bit, count, lowest, mask_t
from cowcards.cowbell._core.rollout cimport Rollout
from cowcards.cowbell._core.network cimport distinct

cdef mask_t BELL
cdef int EXPERT, LONGEST_GAME, MOST_FEATURES, MOST_TRIED, OVER


@cython.final
cdef class Examples:
    cdef int[::1] features, starts, chances, decisions
    cdef readonly int filled, room
    cdef int decision

    @cython.locals(moves=mask_t, legal=mask_t, hand=mask_t, learns=bint)
    cpdef void add_game(self, Rollout game, Rollout trial, int turns) noexcept nogil
    @cython.locals(seat=int, seed=mask_t, move=int, start=int, index=int)
    cdef void _try_moves(self, Rollout game, Rollout trial, mask_t moves, int turns) noexcept nogil
