#include <hotloop.h>

void echo(size_t count, size_t lag, const float *in, float *out);

enum { PASSES = 1000, LAG = 16 };

static size_t n;
static float *in, *out;

void lab_setup(size_t size)
{
    n = size;
    in = LAB_INPUT(float, "in", n + LAG);
    lab_fill_floats(in, n + LAG, -1, 1);
    out = LAB_OUTPUT(float, "out", n);
}

void lab_run(void)
{
    for (int pass = 0; pass < PASSES; pass++)
        echo(n, LAG, in, out);
}
