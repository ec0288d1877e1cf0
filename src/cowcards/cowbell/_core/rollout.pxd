cimport cython

from cowcards.cowbell._core.baselines cimport greedy_options, random_options
from cowcards.cowbell._core.bits cimport bit, count, lowest, mask_t
from cowcards.cowbell._core.memory cimport Memory
from cowcards.cowbell._core.network cimport Network, chance, distinct
from cowcards.cowbell._core.state cimport State

cdef mask_t ALL_CARDS, BELL, MAGNETS, TIPPINS
cdef int CERTAIN, DONE, DRAW, FIRST_CALL, LONGEST_GAME, MILK, OVER
cdef int GREEDY, HARD, MEDIUM, RANDOM
cdef int[6] SLIPS


@cython.final
cdef class Rollout:
    cdef readonly State state
    cdef readonly Memory memory
    cdef readonly Network network
    cdef Network forgetful
    cdef public mask_t[4] seen
    cdef mask_t[4] draw_seeds

    @cython.locals(seat=int)
    cpdef void begin(self) noexcept nogil
    @cython.locals(seat=int)
    cpdef void copy_from(self, Rollout other) noexcept nogil
    @cython.locals(seat=int)
    cpdef void reseed(self, mask_t seed) noexcept nogil
    @cython.locals(legal=mask_t)
    cpdef inline mask_t options(self) noexcept nogil
    @cython.locals(turn=int, kind=int, may_slip=bint)
    cpdef int choose(self, mask_t moves) noexcept nogil
    cpdef int rate_without_memory(self, int move) noexcept nogil
    @cython.locals(
        seat=int, phase=int, top=int, buried=mask_t, undealt=int, giver=int, laid=int,
        reshuffled=bint,
    )
    cpdef void play(self, int move) noexcept nogil
    @cython.locals(seat=int)
    cpdef inline int bell_holder(self) noexcept nogil
    @cython.locals(mine=bint, moves=mask_t, _=int)
    cpdef int chance_after(self, int seat, int turns) noexcept nogil
    @cython.locals(total=mask_t, deal=int)
    cpdef int mean_chance(self, Rollout start, int seat, int turns, int deals, mask_t seed) noexcept nogil

    @cython.locals(seat=int)
    cdef inline void _reset(self, Memory memory) noexcept nogil
    @cython.locals(shared=mask_t, deck=mask_t, index=int, names=mask_t, tries=int, card=int)
    cdef inline void _stack_draws(self, int seat) noexcept nogil
    @cython.locals(seat=int, followed=mask_t)
    cdef inline void _look(self, mask_t revealed) noexcept nogil
    cdef inline void _note_card(self, int seat, int card, int phase, bint drawn) noexcept nogil
