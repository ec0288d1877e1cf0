cimport cython

from cowcards.cowbell._core.bits cimport bit, count, mask_t, nth

# These repeat layout.py, which a test holds them to. The compiler does more with constants.
cdef extern from *:
    const mask_t ALL_CARDS "0x01FFFFFFFFFFFFFFULL"
    const mask_t COWS "0x00001FF1FF1FF1FFULL"
    const mask_t MAGNETS "0x0000600600600600ULL"
    const mask_t MILK_ITS "0x0000800800800800ULL"
    const mask_t DONT_HAVE_A_COWS "0x0007000000000000ULL"
    const mask_t BEEF_IT_UPS "0x0038000000000000ULL"
    const mask_t TIPPIN_CW "0x0040000000000000ULL"
    const mask_t TIPPINS "0x00C0000000000000ULL"
    const mask_t WILDS "0x00FF000000000000ULL"
    const mask_t BELL "0x0100000000000000ULL"
    const mask_t CALLS "0x7800000000000000ULL"
    const mask_t WORD "0xFFFFFFFFFFFFFFFFULL"
    const mask_t RNG_STEP "0x9E3779B97F4A7C15ULL"
    const mask_t RNG_MIX_1 "0xBF58476D1CE4E5B9ULL"
    const mask_t RNG_MIX_2 "0x94D049BB133111EBULL"

cdef enum:
    BELL_CARD = 56
    DRAW = 57
    DONE = 58
    FIRST_CALL = 59
    NO_CARD = 63
    NO_SCENE = 4
    NO_COMBO = -1
    HAND_SIZE = 7
    COMBO_SIZE = 3
    MILK_PENALTY = 2
    FROM_PILE = 4

cdef enum:
    TURN, MILK, COVER, BEEF, BEEF_DRAWN, CALL, OPENING_CALL, OVER

cdef enum:
    PLAYED, PLAYED_DRAWN, DREW, TOOK_BELL, FOUND_NO_BELL, HANDS_PASSED

cdef mask_t[5] IN_SCENE, SCENE_COWS
cdef mask_t[64] SAME_FACE


@cython.final
cdef class State:
    cdef public mask_t[4] hands
    cdef public mask_t deck, buried, rng
    cdef public int top, scene, turn, phase, penalty, combo
    cdef public bint clockwise, bell_shown, journaling
    cdef readonly int players
    cdef readonly bint free_draw, stack_milk, play_penalty_wilds
    cdef readonly bint milk_follows, magnet_goes_out, beef_passes_on
    cdef int stacked_count, journal_length
    cdef int[64] stacked
    cdef int[32] journal

    @cython.locals(cards=mask_t)
    cpdef inline mask_t legal(self) noexcept nogil
    @cython.locals(cards=mask_t, others=mask_t)
    cpdef inline mask_t playable(self, mask_t hand) noexcept nogil
    @cython.locals(scene=mask_t)
    cpdef inline mask_t fitting(self) noexcept nogil
    cpdef void deal(self, int dealer) noexcept nogil
    cpdef void play(self, int move) noexcept nogil
    @cython.locals(moves=int, legal=mask_t)
    cpdef int play_at_random(self, int most) noexcept nogil
    cpdef inline int next_seat(self) noexcept nogil
    @cython.locals(twin=State, index=int)
    cpdef State copy(self)
    cpdef void copy_from(self, State other) noexcept nogil
    cpdef inline mask_t random_bits(self) noexcept nogil
    cpdef inline int any_of(self, mask_t members) noexcept nogil

    cdef inline mask_t _calls(self) noexcept nogil
    cdef void _open(self, int card) noexcept nogil
    cdef inline void _lay(self, int card) noexcept nogil
    cdef inline void _wild(self, mask_t face) noexcept nogil
    cdef inline void _draw(self) noexcept nogil
    @cython.locals(wild=int)
    cdef void _pay_penalty(self) noexcept nogil
    cdef inline int _draw_one(self) noexcept nogil
    cdef void _lay_drawn(self, int wild) noexcept nogil
    cdef inline void _fetch_bell(self) noexcept nogil
    @cython.locals(hand=mask_t, seat=int)
    cdef void _pass_hands(self, bint clockwise) noexcept nogil
    cdef void _go_out(self) noexcept nogil
    cdef inline void _end_turn(self) noexcept nogil
    cdef void _clear(self) noexcept nogil
    cdef inline void _put_on_pile(self, int card) noexcept nogil
    cdef inline int _take(self) noexcept nogil
    cdef inline void _note(self, int what, int detail) noexcept nogil
