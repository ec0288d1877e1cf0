/* The function of layers.py. `wide` must be COWCARDS_WIDE, and `narrow` is a multiple of 8.
   AVX2 is used where the processor has it, unless COWCARDS_PORTABLE is defined, and the browser's
   build uses WebAssembly's vectors. Whole numbers make the result the same in each. */
#ifndef COWCARDS_LAYERS_H
#define COWCARDS_LAYERS_H

#include "bits.h"

#define COWCARDS_WIDE 128

static inline int cowcards_clip(int value) { return value < 0 ? 0 : value > 2047 ? 2047 : value; }

static inline int cowcards_log_odds_plain(
    const short *weights, int inputs, int wide, int narrow, const short *active, int length
) {
    const short *last = weights + (inputs + narrow) * wide;
    short first[COWCARDS_WIDE] = {0};
    int odds = last[2 * narrow] * 256;
    for (int index = 0; index < length; index++) {
        const short *row = weights + active[index] * wide;
        for (int unit = 0; unit < wide; unit++) first[unit] += row[unit];
    }
    for (int unit = 0; unit < wide; unit++) first[unit] = (short)cowcards_clip(first[unit]);
    for (int index = 0; index < narrow; index++) {
        const short *row = weights + (inputs + index) * wide;
        int total = last[index] * 256;
        for (int unit = 0; unit < wide; unit++) total += first[unit] * row[unit];
        odds += cowcards_clip(total >> 8) * last[narrow + index];
    }
    return odds >> 8;
}

#ifdef COWCARDS_X86
#include <immintrin.h>

#define COWCARDS_AVX2 __attribute__((target("avx2")))
#define COWCARDS_LOAD(from) _mm256_loadu_si256((const __m256i *)(from))
#define COWCARDS_WIDEN(from) _mm256_cvtepi16_epi32(_mm_loadu_si128((const __m128i *)(from)))

COWCARDS_AVX2 static inline int cowcards_log_odds_avx2(
    const short *weights, int inputs, int narrow, const short *active, int length
) {
    const int wide = COWCARDS_WIDE, blocks = wide / 16;
    const short *last = weights + (inputs + narrow) * wide;
    const __m256i zero = _mm256_setzero_si256();
    __m256i first[8], odds = zero;
    for (int block = 0; block < blocks; block++) first[block] = zero;
    for (int index = 0; index < length; index++) {
        const short *row = weights + active[index] * wide;
        for (int block = 0; block < blocks; block++)
            first[block] = _mm256_add_epi16(first[block], COWCARDS_LOAD(row + 16 * block));
    }
    for (int block = 0; block < blocks; block++)
        first[block] =
            _mm256_min_epi16(_mm256_max_epi16(first[block], zero), _mm256_set1_epi16(2047));
    for (int index = 0; index < narrow; index += 8) {
        __m256i sums[8];
        for (int unit = 0; unit < 8; unit++) {
            const short *row = weights + (inputs + index + unit) * wide;
            sums[unit] = zero;
            for (int block = 0; block < blocks; block++)
                sums[unit] = _mm256_add_epi32(
                    sums[unit], _mm256_madd_epi16(first[block], COWCARDS_LOAD(row + 16 * block)));
        }
        /* Adds across each of the eight sums, leaving one unit's total in each lane. */
        __m256i low = _mm256_hadd_epi32(
            _mm256_hadd_epi32(sums[0], sums[1]), _mm256_hadd_epi32(sums[2], sums[3]));
        __m256i high = _mm256_hadd_epi32(
            _mm256_hadd_epi32(sums[4], sums[5]), _mm256_hadd_epi32(sums[6], sums[7]));
        __m256i totals = _mm256_add_epi32(
            _mm256_permute2x128_si256(low, high, 0x20), _mm256_permute2x128_si256(low, high, 0x31));
        totals = _mm256_add_epi32(_mm256_srai_epi32(totals, 8), COWCARDS_WIDEN(last + index));
        totals = _mm256_min_epi32(_mm256_max_epi32(totals, zero), _mm256_set1_epi32(2047));
        odds = _mm256_add_epi32(
            odds, _mm256_mullo_epi32(totals, COWCARDS_WIDEN(last + narrow + index)));
    }
    int lanes[8], total = last[2 * narrow] * 256;
    _mm256_storeu_si256((__m256i *)lanes, odds);
    for (int lane = 0; lane < 8; lane++) total += lanes[lane];
    return total >> 8;
}
#endif

#ifdef __wasm_simd128__
#include <wasm_simd128.h>

/* Half a layer at a time fits in registers. */
static inline int cowcards_log_odds_wasm(
    const short *weights, int inputs, int narrow, const short *active, int length
) {
    const int wide = COWCARDS_WIDE, blocks = wide / 8, half = blocks / 2;
    const short *last = weights + (inputs + narrow) * wide;
    const v128_t zero = wasm_i16x8_splat(0), ceiling = wasm_i16x8_splat(2047);
    v128_t first[16];
    int odds = last[2 * narrow] * 256;
    for (int start = 0; start < blocks; start += half) {
        v128_t sums[8];
        _Pragma("unroll") for (int block = 0; block < half; block++) sums[block] = zero;
        for (int index = 0; index < length; index++) {
            const v128_t *row = (const v128_t *)(weights + active[index] * wide) + start;
            _Pragma("unroll") for (int block = 0; block < half; block++)
                sums[block] = wasm_i16x8_add(sums[block], wasm_v128_load(row + block));
        }
        _Pragma("unroll") for (int block = 0; block < half; block++)
            first[start + block] = wasm_i16x8_min(wasm_i16x8_max(sums[block], zero), ceiling);
    }
    for (int index = 0; index < narrow; index++) {
        const v128_t *row = (const v128_t *)(weights + (inputs + index) * wide);
        v128_t sum = zero;
        _Pragma("unroll") for (int block = 0; block < blocks; block++)
            sum = wasm_i32x4_add(
                sum, wasm_i32x4_dot_i16x8(first[block], wasm_v128_load(row + block)));
        sum = wasm_i32x4_add(sum, wasm_i32x4_shuffle(sum, sum, 2, 3, 0, 1));
        int total = wasm_i32x4_extract_lane(sum, 0) + wasm_i32x4_extract_lane(sum, 1);
        odds += cowcards_clip((total + last[index] * 256) >> 8) * last[narrow + index];
    }
    return odds >> 8;
}
#endif

static inline int cowcards_log_odds(
    const short *weights, int inputs, int wide, int narrow, const short *active, int length
) {
#ifdef COWCARDS_X86
    if (__builtin_cpu_supports("avx2"))
        return cowcards_log_odds_avx2(weights, inputs, narrow, active, length);
#endif
#ifdef __wasm_simd128__
    return cowcards_log_odds_wasm(weights, inputs, narrow, active, length);
#else
    return cowcards_log_odds_plain(weights, inputs, wide, narrow, active, length);
#endif
}

#endif
