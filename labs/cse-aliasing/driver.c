#include <hotloop.h>

void rescale(size_t n, double *x, const double *to,
             const double *from);

enum { PASSES = 600 };

static size_t n;
static double *x, *units;

void lab_setup(size_t size)
{
    n = size;
    units = LAB_INPUT(double, "units", PASSES + 1);
    lab_fill_doubles(units, PASSES + 1, 1, 10);
    x = LAB_OUTPUT(double, "x", n);
    lab_fill_doubles(x, n, 1, 100);
}

void lab_run(void)
{
    for (int pass = 0; pass < PASSES; pass++)
        rescale(n, x, &units[pass + 1], &units[pass]);
}
