#include <stddef.h>

double iterate(size_t n, double x, double k)
{
    for (size_t i = 0; i < n; i++)
        x = x - k;
    return x;
}
