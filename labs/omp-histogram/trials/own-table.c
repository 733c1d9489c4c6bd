#include <stddef.h>
#include <stdint.h>

/* Adds to bins[b] how many of the n pixels equal b. */
void histogram(size_t n, const uint8_t *pixels, long bins[256])
{
#pragma omp parallel
    {
        long own[256] = {0};
#pragma omp for
        for (size_t i = 0; i < n; i++)
            own[pixels[i]]++;
#pragma omp critical
        for (int b = 0; b < 256; b++)
            bins[b] += own[b];
    }
}
