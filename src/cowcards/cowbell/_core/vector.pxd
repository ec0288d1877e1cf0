cimport cython
from libc.stdint cimport int8_t, int64_t

from cowcards.cowbell._core.baselines cimport play_baseline
from cowcards.cowbell._core.bits cimport bit, count, lowest, mask_t
from cowcards.cowbell._core.state cimport State

cdef mask_t BELL
cdef mask_t[55] MOVES_OF
cdef int[64] ACTION_OF
cdef int ACTIONS, NO_CARD, NO_SCENE, OBSERVATION, OVER
cdef int AT_BELL, AT_COUNTS, AT_HAND, AT_PHASE, AT_PILE, AT_SCENE, AT_SIZES, AT_TOP, AT_TURN

@cython.locals(state=State, index=Py_ssize_t)
cpdef step_all(
    list games,
    bint greedy,
    const int64_t[::1] actions,
    int64_t[::1] steps,
    int8_t[::1] results,
    int8_t[::1] observations,
    int8_t[::1] masks,
)

cdef void _deal(State state, bint greedy) noexcept nogil
@cython.locals(copies=mask_t)
cdef int _act(State state, bint greedy, int64_t action) noexcept nogil
cdef void _let_rivals_play(State state, bint greedy) noexcept nogil
@cython.locals(seat=int)
cdef void _observe(State state, int8_t[::1] cells, Py_ssize_t start) noexcept nogil
@cython.locals(cell=Py_ssize_t)
cdef void _count_into(
    int8_t[::1] cells, Py_ssize_t start, mask_t moves, int copies_add
) noexcept nogil
