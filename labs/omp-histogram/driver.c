#include <hotloop.h>

void histogram(size_t n, const uint8_t *pixels, long bins[256]);

static size_t n;
static uint8_t *pixels;
static long *bins;

void lab_setup(size_t size)
{
    n = size;
    pixels = LAB_INPUT(uint8_t, "pixels", n);
    lab_fill_bytes(pixels, n);
    bins = LAB_OUTPUT(long, "bins", 256);
    for (int b = 0; b < 256; b++)
        bins[b] = (long)lab_random_below(100);
}

void lab_run(void)
{
    histogram(n, pixels, bins);
}
