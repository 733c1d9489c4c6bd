#include <hotloop.h>

void update(size_t n, uint64_t k, uint64_t *v);

enum { VALUES = 10 };

static size_t n;
static uint64_t *k, *v;

void lab_setup(size_t size)
{
    n = size;
    k = LAB_INPUT(uint64_t, "k", 1);
    *k = ~lab_random_below(1000); /* so that no product decays to 0 */
    v = LAB_OUTPUT(uint64_t, "v", VALUES);
    lab_fill_bytes(v, VALUES * sizeof *v);
}

void lab_run(void)
{
    update(n, *k, v);
}
