#pragma once

#include <stddef.h>
#include <stdint.h>

/* No instruction, but the values must be in registers here. */
#define KEEP(a, b, c, d, e)                                           \
    __asm__ volatile("" : "+r"(a), "+r"(b), "+r"(c), "+r"(d), "+r"(e))

/* The upper half of the 128-bit product, in one instruction. */
static inline uint64_t mul(uint64_t x, uint64_t k)
{
    __asm__("mulx %0, %0, %0" : "+r"(x) : "d"(k));
    return x;
}
