#include <stddef.h>
#include <stdint.h>

#ifndef RUN
#define RUN 1
#endif

/* Writes out x *= k, RUN times. The compiler keeps these in order. */
#define MULTIPLY(x, k)                                                \
    __asm__ volatile(".rept %c2; imulq %1, %0; .endr"                 \
                     : "+&r"(x)                                       \
                     : "r"(k), "i"(RUN))

/* k to the power 4n, modulo 2^64. n is a multiple of RUN. */
uint64_t power(size_t n, uint64_t k)
{
    uint64_t a = 1, b = 1, c = 1, d = 1;
    for (size_t i = 0; i < n; i += RUN) {
        MULTIPLY(a, k);
        MULTIPLY(b, k);
        MULTIPLY(c, k);
        MULTIPLY(d, k);
    }
    return a * b * c * d;
}
