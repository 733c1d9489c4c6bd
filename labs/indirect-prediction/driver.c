#include <hotloop.h>

long walk(size_t n, uint8_t *const routes[3]);

static size_t n;
static uint8_t *routes[3];
static long *place;

void lab_setup(size_t size)
{
    n = size / 4 * 4;
    uint32_t *shuffle = LAB_SCRATCH(uint32_t, n);
    lab_fill_permutation(shuffle, n);
    routes[0] = LAB_INPUT(uint8_t, "rotating", n);
    routes[1] = LAB_INPUT(uint8_t, "shuffled", n);
    routes[2] = LAB_INPUT(uint8_t, "grouped", n);
    for (size_t i = 0; i < n; i++) {
        routes[0][i] = i % 4;
        routes[1][i] = shuffle[i] % 4;
        routes[2][i] = i / (n / 4);
    }
    place = LAB_OUTPUT(long, "place", 1);
}

void lab_run(void) { *place = walk(n, routes); }
