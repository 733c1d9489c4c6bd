#include <stddef.h>

void update(size_t n, double k, double *v)
{
    double a = v[0], b = v[1], c = v[2], d = v[3], e = v[4];
    double f = v[5], g = v[6], h = v[7], i = v[8], j = v[9];
    for (; n > 0; n--) {
        a /= k, b /= k, c /= k, d /= k, e /= k;
        f += k, g += k, h += k, i += k, j += k;
    }
    v[0] = a, v[1] = b, v[2] = c, v[3] = d, v[4] = e;
    v[5] = f, v[6] = g, v[7] = h, v[8] = i, v[9] = j;
}
