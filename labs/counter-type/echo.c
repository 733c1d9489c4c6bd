#include <stddef.h>

#ifndef INDEX
#define INDEX int
#endif

/* Mixes the signal with itself as it is `lag` samples later. */
void echo(size_t count, size_t lag, const float *restrict in,
          float *restrict out)
{
    INDEX n = count, delay = lag;
    for (INDEX i = 0; i < n; i++)
        out[i] = in[i] + in[i + delay];
}
