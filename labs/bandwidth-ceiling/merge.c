#include <stddef.h>
#include <stdint.h>

/* The bits that are set in any of the n words; n is even. */
uint32_t merge(size_t n, const uint32_t *words)
{
    uint32_t a = 0, b = 0;
    for (size_t i = 0; i < n / 2; i++) {
        a |= words[i];
        b |= words[n / 2 + i];
    }
    return a | b;
}
