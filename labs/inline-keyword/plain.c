#include <stddef.h>

static int squared_gap(int a, int b)
{
    return (a - b) * (a - b);
}

long total_gap(size_t n, const int *a, const int *b)
{
    long total = 0;
    for (size_t i = 0; i < 3 * n; i += 3)
        total += squared_gap(a[i], b[i]) +
                 squared_gap(a[i + 1], b[i + 1]) +
                 squared_gap(a[i + 2], b[i + 2]);
    return total;
}
