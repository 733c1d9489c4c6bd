#include <stddef.h>
#include <stdint.h>

enum { DARKEN, LIGHTEN, AVERAGE, SUBTRACT };

/* Blends n pixels of layer into image. They do not overlap. Any
 * other mode copies the layer. */
void blend(size_t n, uint8_t *restrict image, const uint8_t *layer,
           int mode)
{
    for (size_t i = 0; i < n; i++) {
        uint8_t a = image[i], b = layer[i];
        switch (mode) {
        case DARKEN: image[i] = a < b ? a : b; break;
        case LIGHTEN: image[i] = a > b ? a : b; break;
        case AVERAGE: image[i] = (a + b + 1) / 2; break;
        case SUBTRACT: image[i] = a - (a < b ? a : b); break;
        default: image[i] = b;
        }
    }
}
