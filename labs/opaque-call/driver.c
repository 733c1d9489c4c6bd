#include <hotloop.h>

void reprice(size_t n, double *prices, double cut);

enum { PASSES = 100 };

static size_t n;
static double *prices, *cut;

void lab_setup(size_t size)
{
    n = size;
    cut = LAB_INPUT(double, "cut", 1);
    lab_fill_doubles(cut, 1, 0.001, 0.002);
    prices = LAB_OUTPUT(double, "prices", n);
    lab_fill_doubles(prices, n, 1, 100);
}

void lab_run(void)
{
    for (int pass = 0; pass < PASSES; pass++)
        reprice(n, prices, *cut);
}
