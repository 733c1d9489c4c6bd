#include <stddef.h>

double iterate(size_t n, double x, double k)
{
    size_t above = 0;
    for (size_t i = 0; i < n; i++) {
        x = x / k;
        above += x > 2;
    }
    return x + above;
}
