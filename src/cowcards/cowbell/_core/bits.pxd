from libc.stdint cimport uint64_t

ctypedef uint64_t mask_t

cdef extern from "bits.h" nogil:
    mask_t bit "cowcards_bit" (int member) noexcept
    int count "cowcards_count" (mask_t mask) noexcept
    int lowest "cowcards_lowest" (mask_t mask) noexcept
    int nth "cowcards_nth" (mask_t mask, int index) noexcept
