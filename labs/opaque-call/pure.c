#include <stddef.h>

__attribute__((pure)) double share_left(double cut);

void reprice(size_t n, double *prices, double cut)
{
    for (size_t i = 0; i < n; i++)
        prices[i] *= share_left(cut);
}
