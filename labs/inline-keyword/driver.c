#include <hotloop.h>

long total_gap(size_t n, const int *a, const int *b);

enum { AXES = 3, PASSES = 300 };

static size_t n;
static int *a, *b;
static long *total;

void lab_setup(size_t size)
{
    n = size;
    a = LAB_INPUT(int, "a", AXES *n);
    lab_fill_ints(a, AXES * n, 0, 1000);
    b = LAB_INPUT(int, "b", AXES *n);
    lab_fill_ints(b, AXES * n, 0, 1000);
    total = LAB_OUTPUT(long, "total", 1);
}

void lab_run(void)
{
    for (int pass = 0; pass < PASSES; pass++)
        *total += total_gap(n, a, b);
}
