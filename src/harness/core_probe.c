/* Times two tiny loops, to notice a neighbor on the same physical core. See measure/calm.h. */
#include "harness/internal.h"

enum { TRIPS = 1000, CHAINS = 8 };

/* Costs no instruction, and keeps the compiler from merging the operations on a value. */
#define KEEP(value) __asm__ volatile("" : "+r"(value))

CoreProbe hotloop_probe_core(void)
{
    uint64_t values[CHAINS] = {0}, mask = 3;
    KEEP(mask);
    double start = hotloop_clock_ns(CLOCK_MONOTONIC);
    for (int trip = 0; trip < TRIPS; trip++) {
#pragma GCC unroll 16
        for (int i = 0; i < 2 * CHAINS; i++) {
            values[0] ^= mask;
            KEEP(values[0]);
        }
    }
    double middle = hotloop_clock_ns(CLOCK_MONOTONIC);
    for (int trip = 0; trip < TRIPS; trip++) {
#pragma GCC unroll 64
        for (int i = 0; i < 8 * CHAINS; i++) {
            values[i % CHAINS] ^= mask;
            KEEP(values[i % CHAINS]);
        }
    }
    return (CoreProbe){middle - start, hotloop_clock_ns(CLOCK_MONOTONIC) - middle};
}
