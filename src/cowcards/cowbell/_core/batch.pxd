cimport cython

from cowcards.cowbell._core.bits cimport bit, count, mask_t
from cowcards.cowbell._core.state cimport State
from cowcards.cowbell._core.yardsticks cimport play_out

cdef mask_t BELL, WORD
cdef int OVER
cdef mask_t[3] CHIP_CLASSES
cdef int[3] CHIP_VALUES

@cython.locals(game=mask_t, row=int, greedy_seats=mask_t, seat=int, index=int)
cpdef void play_games(
    State state, mask_t greedy_bots, mask_t luck, mask_t first, int games, int move_cap, int[::1] rows
) noexcept nogil

@cython.locals(total=int, index=int)
cpdef int chips(mask_t hand) noexcept nogil
