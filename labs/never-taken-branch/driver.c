#include <hotloop.h>

void respond(size_t n, const float *in, float *out);

enum { PASSES = 100 };

static size_t n;
static float *in, *out;

void lab_setup(size_t size)
{
    n = size;
    in = LAB_INPUT(float, "in", n);
    lab_fill_floats(in, n, 1, 100);
    out = LAB_OUTPUT(float, "out", n);
}

void lab_run(void)
{
    for (int pass = 0; pass < PASSES; pass++)
        respond(n, in, out);
}
