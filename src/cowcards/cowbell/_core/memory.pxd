cimport cython

from cowcards.cowbell._core.bits cimport bit, count, mask_t

cdef mask_t BEEF_IT_UPS, DONT_HAVE_A_COWS, MAGNETS, MILK_ITS, TIPPIN_CW, TIPPINS, WILDS
cdef int COVER, DRAW, FIRST_CALL, MILK, NO_SCENE, TURN
cdef int CALLED, ENTERED, FOLLOWED, LEFT, NO_SIGN, NOTES_A_HAND
cdef int COULD_BE_BELL, COULD_BE_MAGNET, COULD_BE_WILD, COULD_FOLLOW, SHED, SHOWED_BELL, SIGN, SIZE


@cython.final
cdef class Memory:
    cdef readonly int players, scene
    cdef public bint reshuffled
    cdef readonly bint free_draw, forced
    cdef short[64] notes

    @cython.locals(index=int)
    cpdef void begin(self, int scene) noexcept nogil
    @cython.locals(index=int)
    cpdef void copy_from(self, Memory other) noexcept nogil
    cpdef int note(self, int seat, int which) noexcept nogil
    @cython.locals(other=int)
    cpdef int bell_place(self, int seat) noexcept nogil
    @cython.locals(size=int, smallest=int, lacking=bint, other=int, moment=int, sort=int)
    cpdef int habit(self, int seat, int move, int phase) noexcept nogil
    cpdef void dealt(self, int seat, int cards) noexcept nogil
    @cython.locals(at=int)
    cpdef void drew(self, int seat, int cards, int phase) noexcept nogil
    @cython.locals(at=int, face=mask_t)
    cpdef void played(self, int seat, int card, int phase, bint drawn) noexcept nogil
    cpdef void called(self, int seat, int scene) noexcept nogil
    cpdef void stopped(self) noexcept nogil
    @cython.locals(other=int)
    cpdef void sought_bell(self, int seat) noexcept nogil
    cpdef void took_bell(self, int seat, int giver) noexcept nogil
    @cython.locals(which=int, held=short, step=int, at=int)
    cpdef void passed(self, bint clockwise) noexcept nogil

    @cython.locals(face=mask_t)
    cdef inline void _chose(self, int at, int card, int phase) noexcept nogil
    @cython.locals(scene=int)
    cdef inline void _receive(self, int at, int cards) noexcept nogil
    cdef inline void _use_up(self, int index, bint used) noexcept nogil


cpdef int kind_of(int move, bint clockwise) noexcept nogil
