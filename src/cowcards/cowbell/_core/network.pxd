cimport cython

from cowcards.cowbell._core.bits cimport bit, count, lowest, mask_t
from cowcards.cowbell._core.layers cimport log_odds
from cowcards.cowbell._core.memory cimport Memory, kind_of
from cowcards.cowbell._core.state cimport State

cdef mask_t ALL_CARDS, BEEF_IT_UPS, BELL, COWS, DONT_HAVE_A_COWS, MAGNETS, MILK_ITS
cdef int[1024] CHANCES
cdef mask_t LATER_COPIES, TIPPIN_CW, TIPPINS, WILDS
cdef mask_t[5] IN_SCENE
cdef mask_t[64] SAME_FACE
cdef int DRAW, FIRST_CALL, NO_SCENE, TURN, WON, EXPERT, KINDS_OF_RIVAL, NOTES_A_HAND
cdef int INPUTS, NARROW, WIDE, MOST_FEATURES
cdef int COULD_BE_BELL, COULD_BE_MAGNET, COULD_BE_WILD, COULD_FOLLOW, SHED, SIGN


@cython.final
cdef class Network:
    cdef const short[::1] weights
    cdef State state
    cdef Memory memory
    cdef public int[4] kinds
    cdef readonly short[88] active
    cdef readonly int length, offset, rating
    cdef int top, scene, bell_places
    cdef mask_t unseen

    cpdef int rate(self, mask_t seen, int move) noexcept nogil
    @cython.locals(best=int, move=int, rating=int)
    cpdef int choose(self, mask_t seen, mask_t moves) noexcept nogil
    @cython.locals(
        players=int, turn=int, face=mask_t, clockwise=bint, passed=int, fetched=mask_t, own=mask_t,
        place=int, steps=int, seat=int, source=int, hand=mask_t, known=mask_t, unknown=int,
    )
    cpdef void read(self, mask_t seen, int move) noexcept nogil

    @cython.locals(kind=int, combo=int, on_beef=bint)
    cdef inline void _read_move(self, int move) noexcept nogil
    @cython.locals(unseen=mask_t, deck=int, seat=int)
    cdef inline void _read_unseen(self, mask_t seen) noexcept nogil
    cdef inline void _read_size(self, mask_t known, int unknown) noexcept nogil
    @cython.locals(scene=int, cards=mask_t, shape=int)
    cdef inline void _read_hand(self, mask_t known, int unknown) noexcept nogil
    @cython.locals(singles=int, chains=int, faces=mask_t)
    cdef inline void _read_ending(self, mask_t own, int unknown) noexcept nogil
    @cython.locals(
        scene=int, cards=mask_t, mine=int, theirs=int, left=int, fitting=mask_t, share=int,
        could=int, sign=int, held=int,
    )
    cdef inline void _read_prospects(self, mask_t own, mask_t known, int unknown, int at) noexcept nogil
    @cython.locals(places=int)
    cdef inline void _read_notes(self, int unknown, int at) noexcept nogil
    cdef inline int _could(self, int index, int unknown) noexcept nogil
    cdef inline void _note(self, int value, int choices) noexcept nogil
    cdef inline void _note_any(self, int value, int choices) noexcept nogil
    cdef inline void _add(self, int value) noexcept nogil
    cdef inline void _add_any(self, int value) noexcept nogil


cpdef int chance(int rating) noexcept nogil
cpdef mask_t distinct(mask_t moves) noexcept nogil
@cython.locals(cows=mask_t)
cdef mask_t _characters(mask_t cards) noexcept nogil
cdef int _wrapped(int seat, int players) noexcept nogil
