cimport cython

from cowcards.cowbell._core.bits cimport bit, count, mask_t
from cowcards.cowbell._core.state cimport State

cdef mask_t ALL_CARDS, BELL, CALLS, COWS, WILDS, WORD
cdef mask_t[5] IN_SCENE
cdef mask_t[3] CHIP_CLASSES
cdef int[3] CHIP_VALUES
cdef int FIRST_CALL, OVER

cpdef mask_t random_options(mask_t legal) noexcept nogil
cpdef mask_t greedy_options(mask_t legal, mask_t hand) noexcept nogil

@cython.locals(best=mask_t, most=int, scene=int)
cdef mask_t _commonest_scenes(mask_t calls, mask_t hand) noexcept nogil

@cython.locals(options=mask_t)
cpdef void play_baseline(State state, bint greedy) noexcept nogil

@cython.locals(game=mask_t, row=int, greedy_seats=mask_t, seat=int, index=int, moves=int)
cpdef void play_games(
    State state, mask_t greedy_bots, mask_t seed, mask_t first, int games, int move_cap, int[::1] rows
) noexcept nogil

@cython.locals(total=int, index=int)
cdef int _chips(mask_t hand) noexcept nogil
