cimport cython

from cowcards.cowbell._core.bits cimport bit, count, mask_t
from cowcards.cowbell._core.state cimport State

cdef mask_t ALL_CARDS, CALLS, COWS, WILDS
cdef mask_t[5] IN_SCENE
cdef int FIRST_CALL, OVER

cpdef mask_t random_options(mask_t legal) noexcept nogil
cpdef mask_t greedy_options(mask_t legal, mask_t hand) noexcept nogil

@cython.locals(best=mask_t, most=int, scene=int)
cdef mask_t _longest_scenes(mask_t calls, mask_t hand) noexcept nogil

@cython.locals(moves=int, options=mask_t)
cpdef int play_out(State state, mask_t greedy_seats, int move_cap) noexcept nogil
