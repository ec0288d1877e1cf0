cimport cython

from cowcards.cowbell._core.bits cimport bit, lowest, mask_t
from cowcards.cowbell._core.memory cimport Memory, kind_of
from cowcards.cowbell._core.state cimport State

cdef mask_t WILDS
cdef int BELL_CARD, COULD_BE_BELL, COULD_FOLLOW, KINDS_OF_RIVAL, SHED, SIGN, TRAITS


@cython.final
cdef class Dealer:
    cdef Memory memory
    cdef const short[::1] odds
    cdef public mask_t in_hands
    cdef mask_t weighed
    cdef int hidden
    cdef int[64] holders
    cdef mask_t[64] could_be
    cdef int[4] unknown
    cdef int[3] traits
    cdef mask_t[1536] weights

    @cython.locals(seat=int)
    cpdef void clear(self) noexcept nogil
    cpdef void hide(self, int seat, mask_t could_be) noexcept nogil
    @cython.locals(row=int, index=int, cards=mask_t, card=mask_t)
    cpdef void deal(self, State state, int seat, int kind) noexcept nogil
    @cython.locals(index=int)
    cpdef void tally(self, int seat, int kind, mask_t cards, int[::1] counts) noexcept nogil

    @cython.locals(total=mask_t, left=mask_t)
    cdef inline int _pick(self, mask_t cards, int row, mask_t luck) noexcept nogil
    @cython.locals(card=int, score=int, index=int)
    cdef void _weigh(self, int seat, int kind, int row) noexcept nogil
    @cython.locals(unknown=int, sort=int, shed=int, came=int, sign=int, few=bint)
    cdef void _read(self, int seat, int card) noexcept nogil
