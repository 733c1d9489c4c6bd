#include <hotloop.h>

void make_keys(size_t n, uint64_t first, uint64_t step,
               uint64_t *keys);

static size_t n;
static uint64_t *first, *step, *keys;

void lab_setup(size_t size)
{
    n = size;
    first = LAB_INPUT(uint64_t, "first", 1);
    step = LAB_INPUT(uint64_t, "step", 1);
    *first = lab_random_below(1000000000);
    *step = 2 + lab_random_below(1000);
    keys = LAB_OUTPUT(uint64_t, "keys", n);
}

void lab_run(void)
{
    make_keys(n, *first, *step, keys);
}
