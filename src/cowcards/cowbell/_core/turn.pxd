cimport cython

from cowcards.cowbell._core.bits cimport bit, count, lowest, mask_t
from cowcards.cowbell._core.network cimport chance, distinct
from cowcards.cowbell._core.rollout cimport Rollout

cdef mask_t BELL, MAGNETS, RNG_STEP, TIPPINS, WORD
cdef int CERTAIN, COULD_BE_BELL, DRAW, GOES_ON, MOST_LINKS, MOST_POSITIONS, OVER, SLOT_BITS


@cython.final
cdef class Turn:
    cdef readonly int size, best
    cdef int link_count
    cdef mask_t[4096] piles
    cdef int[4096] details
    cdef short[4096] parents, moves, ratings
    cdef int[8192] packed_links
    cdef short[8192] slots

    @cython.locals(width=int)
    cpdef void explore(self, Rollout start, Rollout scratch) noexcept nogil
    @cython.locals(index=int, link=int)
    cpdef list links(self)
    cpdef int rating(self, int position) noexcept nogil
    cpdef int last_move(self, int position) noexcept nogil
    cpdef void play_to(self, Rollout game, int position) noexcept nogil
    @cython.locals(packed=mask_t, position=int)
    cpdef mask_t best_moves(self) noexcept nogil

    @cython.locals(slot=int, position=int)
    cdef bint _fits(self, Rollout start, Rollout game, int width) noexcept nogil
    @cython.locals(
        seat=int, moves=mask_t, advisable=mask_t, left=mask_t, _=int, revealing=mask_t, move=int,
        won=bint, ends=bint, known=int, after=int,
    )
    cdef void _expand(self, Rollout start, Rollout game, int position, int width) noexcept nogil
    @cython.locals(pile=mask_t, scene=int, details=int, slot=int, position=int)
    cdef inline int _number(self, Rollout game, int move) noexcept nogil


@cython.locals(seat=int)
cdef bint _may_fetch_unseen_bell(Rollout game) noexcept nogil
