cimport cython

from cowcards.cowbell._core.bits cimport count, mask_t
from cowcards.cowbell._core.dealer cimport Dealer
from cowcards.cowbell._core.rollout cimport Rollout
from cowcards.cowbell._core.turn cimport Turn

cdef mask_t BELL
cdef mask_t[5] KEPT_CARDS
cdef int CARD_COUNT, COVER, DRAW, LONGEST_GAME, OVER, FACTS, KINDS_OF_RIVAL
cdef int CARDS_HELD, HOLDS, NEXT_DRAWS, NO_DRAW, OUT_NOW, OUT_SOON, RIVAL_CARDS, RIVAL_OUT


@cython.final
cdef class Search:
    cdef readonly Rollout known, world
    cdef Rollout trial, scratch
    cdef readonly Dealer dealer
    cdef readonly Turn turn
    cdef Turn rest_of_turn
    cdef public int[24] shares
    cdef mask_t[16384] covers

    cpdef explore(self)
    @cython.locals(players=int, seat=int, _=int, shown=mask_t)
    cpdef mask_t sample(self) noexcept nogil
    @cython.locals(seat=int, many=int, deal=int, seed=mask_t, index=int)
    cpdef compare(
        self, const int[::1] endings, int deals, int turns, int[::1] chances, int[::1] counts
    )

    @cython.locals(seat=int, kind=int, left=int)
    cdef void _pick_kinds(self, int luck) noexcept nogil
    @cython.locals(giver=int, at=int, moves=mask_t)
    cdef void _cover(self, int seat, int ending) noexcept nogil
    @cython.locals(_=int)
    cdef void _watch(self, int seat, int[::1] counts, int row) noexcept nogil
    @cython.locals(hand=mask_t, smallest=int, other=int, index=int)
    cdef void _count_hands(self, int seat, int[::1] counts, int row) noexcept nogil
    @cython.locals(drew=bint, _=int, move=int)
    cdef bint _finish_turn(self, int seat) noexcept nogil
