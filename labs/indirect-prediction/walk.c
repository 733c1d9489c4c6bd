#include <stddef.h>
#include <stdint.h>

#ifndef ROUTE
#define ROUTE 0
#endif

static long east(long place) { return place + 1; }
static long west(long place) { return place - 1; }
static long south(long place) { return place + 1000; }
static long north(long place) { return place - 1000; }

long (*moves[4])(long) = {east, west, south, north};

long walk(size_t n, uint8_t *const routes[3])
{
    const uint8_t *route = routes[ROUTE];
    long place = 500500;
    for (size_t i = 0; i < n; i++)
        place = moves[route[i]](place);
    return place;
}
