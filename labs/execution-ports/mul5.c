#include "keep.h"

void update(size_t n, uint64_t k, uint64_t *v)
{
    uint64_t a = v[0], b = v[1], c = v[2], d = v[3], e = v[4];
    uint64_t f = v[5], g = v[6], h = v[7], i = v[8], j = v[9];
    for (; n > 0; n--) {
        a = mul(a, k), b = mul(b, k), c = mul(c, k);
        d = mul(d, k), e = mul(e, k);
        KEEP(a, b, c, d, e);
        KEEP(f, g, h, i, j);
    }
    v[0] = a, v[1] = b, v[2] = c, v[3] = d, v[4] = e;
    v[5] = f, v[6] = g, v[7] = h, v[8] = i, v[9] = j;
}
