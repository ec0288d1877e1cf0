cimport cython

from cowcards.cowbell._core.baselines cimport random_options
from cowcards.cowbell._core.bits cimport bit, mask_t
from cowcards.cowbell._core.tracked_game cimport TrackedGame
from cowcards.cowbell._core.value_network cimport ValueNetwork, chance, worth_rating

cdef int CERTAIN, EXAMPLE_SIZE, LONGEST_GAME, OVER

@cython.locals(filled=int, first=int, seat=int, learners=mask_t, moves=mask_t)
cpdef int make_examples(TrackedGame game, ValueNetwork network, short[::1] rows, int most) noexcept nogil

@cython.locals(seen=mask_t, best=int, move=int, index=int)
cdef int _try_move(
    TrackedGame game, ValueNetwork network, mask_t moves, short[::1] rows, int row
) noexcept nogil

@cython.locals(index=int, row=int, expected=int)
cdef void _assign_returns(short[::1] rows, int first, int end, int seat, int outcome) noexcept nogil
