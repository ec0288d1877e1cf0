/* The functions of bits.py. Processor instructions are chosen at run time, so one build runs
   on any processor. Define COWCARDS_PORTABLE to use none of them. */
#ifndef COWCARDS_BITS_H
#define COWCARDS_BITS_H

#include <stdint.h>

#if defined(__GNUC__) && defined(__x86_64__) && !defined(COWCARDS_PORTABLE)
#define COWCARDS_X86
#endif

static inline uint64_t cowcards_bit(int member) { return (uint64_t)1 << member; }

static inline int cowcards_count(uint64_t mask) {
#ifdef COWCARDS_X86
    if (__builtin_expect(__builtin_cpu_supports("popcnt"), 1)) {
        __asm__ volatile("popcntq %0, %0" : "+r"(mask) : : "cc");
        return (int)mask;
    }
#endif
    mask -= (mask >> 1) & 0x5555555555555555ULL;
    mask = (mask & 0x3333333333333333ULL) + ((mask >> 2) & 0x3333333333333333ULL);
    mask = (mask + (mask >> 4)) & 0x0F0F0F0F0F0F0F0FULL;
    return (int)((mask * 0x0101010101010101ULL) >> 56);
}

static inline int cowcards_lowest(uint64_t mask) {
#if defined(__GNUC__) && !defined(COWCARDS_PORTABLE)
    return __builtin_ctzll(mask);
#else
    return cowcards_count(~mask & (mask - 1));
#endif
}

static inline int cowcards_nth(uint64_t mask, int index) {
#ifdef COWCARDS_X86
    if (__builtin_expect(__builtin_cpu_supports("bmi2"), 1)) {
        uint64_t chosen;
        __asm__ volatile("pdepq %2, %1, %0" : "=r"(chosen) : "r"(cowcards_bit(index)), "r"(mask));
        return cowcards_lowest(chosen);
    }
#endif
    while (index--) mask &= mask - 1;
    return cowcards_lowest(mask);
}

#endif
