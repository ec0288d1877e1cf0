cimport cython

from cowcards.cowbell._core.bits cimport bit, mask_t
from cowcards.cowbell._core.instinct cimport Instinct, chance, sensible
from cowcards.cowbell._core.watched cimport Watched
from cowcards.cowbell._core.yardsticks cimport random_options

cdef int CERTAIN, LESSON, LONGEST_GAME, OVER

@cython.locals(filled=int, first=int, seat=int, learners=mask_t, moves=mask_t)
cpdef int practise(Watched game, Instinct instinct, short[::1] rows, int most) noexcept nogil

@cython.locals(seen=mask_t, best=int, move=int, index=int)
cdef int _try_move(
    Watched game, Instinct instinct, mask_t moves, short[::1] rows, int row
) noexcept nogil

@cython.locals(index=int, row=int, expected=int)
cdef void _look_back(short[::1] rows, int first, int end, int seat, int worth) noexcept nogil
