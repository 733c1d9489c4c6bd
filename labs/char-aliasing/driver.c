#include <hotloop.h>

struct image {
    size_t width, height, stride;
    uint8_t *hue8;
    uint16_t *hue16;
};

void rotate(const struct image *im, uint8_t turn);

enum { HEIGHT = 5, PASSES = 250 };

static struct image image;
static uint8_t *turns, *samples;

void lab_setup(size_t size)
{
    image = (struct image){
        .width = size, .height = HEIGHT, .stride = size + 16};
    size_t count = HEIGHT * image.stride;
    turns = LAB_INPUT(uint8_t, "turns", PASSES);
    lab_fill_bytes(turns, PASSES);
    image.hue8 = LAB_OUTPUT(uint8_t, "hue8", count);
    lab_fill_bytes(image.hue8, count);
    image.hue16 = LAB_OUTPUT(uint16_t, "hue16", count);
    lab_fill_bytes(image.hue16, count * sizeof *image.hue16);
    samples =
        LAB_OUTPUT(uint8_t, "first hue8 after each call", PASSES);
}

void lab_run(void)
{
    for (int pass = 0; pass < PASSES; pass++) {
        rotate(&image, turns[pass]);
        samples[pass] = image.hue8[0];
    }
}
