#include <hotloop.h>

double iterate(size_t n, double x, double k);

static size_t n;
static double *start, *end;

void lab_setup(size_t size)
{
    n = size;
    start = LAB_INPUT(double, "x and k", 2);
    lab_fill_doubles(start, 2, 1, 9);
    end = LAB_OUTPUT(double, "x", 1);
}

void lab_run(void)
{
    *end = iterate(n, start[0], start[1]);
}
