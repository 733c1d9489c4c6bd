#include <hotloop.h>

uint32_t merge(size_t n, const uint32_t *words);

enum { BYTES_READ = 64 << 20 };

static size_t n, passes;
static uint32_t *words, *bits;

/* The size is in bytes. A smaller array is read more often. */
void lab_setup(size_t size)
{
    n = size / sizeof *words;
    passes = size ? BYTES_READ / size : 0;
    words = LAB_INPUT(uint32_t, "words", n);
    for (int i = 0; n > 0 && i < 8; i++)
        words[lab_random_below(n)] = 1U << lab_random_below(32);
    bits = LAB_OUTPUT(uint32_t, "bits", 1);
}

void lab_run(void)
{
    for (size_t pass = 0; pass < passes; pass++)
        *bits |= merge(n, words);
}
