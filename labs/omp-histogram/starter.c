#include <stddef.h>
#include <stdint.h>

/* Adds to bins[b] how many of the n pixels equal b. */
void histogram(size_t n, const uint8_t *pixels, long bins[256])
{
#pragma omp parallel for
    for (size_t i = 0; i < n; i++) {
#pragma omp atomic
        bins[pixels[i]]++;
    }
}
