#include <stddef.h>
#include <stdint.h>

static _Alignas(64) struct {
    unsigned counts[2][4];
    volatile int cancelled; /* for a Ctrl-C handler to set */
} job;

/* Sets total[b] to how many of the n bases equal b. Each is 0 to 3. */
void count_bases(size_t n, const uint8_t *bases, long total[4])
{
#pragma omp parallel for /* one value of t for each thread */
    for (size_t t = 0; t < 2; t++) {
        for (int b = 0; b < 4; b++)
            job.counts[t][b] = 0;
        for (size_t i = t * n / 2; i < (t + 1) * n / 2; i++)
            if (!job.cancelled)
                job.counts[t][bases[i]]++;
    }
    for (int b = 0; b < 4; b++)
        total[b] = (long)job.counts[0][b] + job.counts[1][b];
}
