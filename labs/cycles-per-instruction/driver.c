#include <hotloop.h>

double iterate(size_t n, double x, double k);

static size_t n;
static double *start, *end;

void lab_setup(size_t size)
{
    n = size;
    start = LAB_INPUT(double, "x and k", 2);
    lab_fill_doubles(start, 1, 3, 9);
    /* So close to 1 that no quotient underflows. */
    lab_fill_doubles(start + 1, 1, 1 + 1e-5, 1 + 2e-5);
    end = LAB_OUTPUT(double, "x", 1);
}

void lab_run(void)
{
    *end = iterate(n, start[0], start[1]);
}
