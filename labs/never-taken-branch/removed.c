#include <math.h>
#include <stddef.h>

enum { ALLOW_NEGATIVE = 0 };

void respond(size_t n, const float *restrict in, float *restrict out)
{
    for (size_t i = 0; i < n; i++) {
        float x = in[i];
        float u = x + 1, v = x + 2, w = x + 3;
        float y = x / u + x / v + x / w + u / x + v / x + w / x;
        y += u / v + u / w + v / u + v / w + w / u + w / v;
        if (ALLOW_NEGATIVE && x < 0)
            y = expf(y);
        out[i] = y;
    }
}
