#include <hotloop.h>

unsigned sum(size_t n, const unsigned *values);

enum { PASSES = 400 };

static size_t n;
static unsigned *values, *total;

void lab_setup(size_t size)
{
    n = size < 2 ? 2 : size - size % 2;
    values = LAB_INPUT(unsigned, "values", n);
    lab_fill_bytes(values, n * sizeof *values);
    total = LAB_OUTPUT(unsigned, "total", 1);
}

void lab_run(void)
{
    for (int pass = 0; pass < PASSES; pass++)
        *total += sum(n, values);
}
