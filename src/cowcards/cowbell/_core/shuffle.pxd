cimport cython

from cowcards.cowbell._core.bits cimport bit, mask_t

cdef list _INDEXES

@cython.locals(
    items=list, digests=list, digest=bytes, order=int[64], firsts=int[64], index=int, at=int, first=int
)
cpdef list in_digest_order(list numbers, mask_t members, bytes prefix)
