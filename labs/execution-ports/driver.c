#include <hotloop.h>

void update(size_t n, double k, double *v);

enum { VALUES = 10 };

static size_t n;
static double *v;

void lab_setup(size_t size)
{
    n = size;
    v = LAB_OUTPUT(double, "v", VALUES);
    for (size_t i = 0; i < VALUES; i++)
        v[i] = 1.1 + (double)lab_random_below(1000);
}

void lab_run(void)
{
    /* So near 1 that no quotient becomes subnormal, and slow. */
    update(n, 1 + 1e-9, v);
}
