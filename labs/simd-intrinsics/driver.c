#include <hotloop.h>

void mark(size_t n, const char *text, char wanted, uint16_t *bits);

enum { PASSES = 64 };

static size_t n, words;
static char *text;
static uint16_t *bits;

/* Few characters, so that any wanted one turns up often, also just
 * past the end. */
static const char alphabet[] = ",;\n\"01\xc3\xa9";

void lab_setup(size_t size)
{
    n = size;
    words = (n + 15) / 16;
    text = LAB_INPUT(char, "text", n + PASSES);
    for (size_t i = 0; i < n + PASSES; i++)
        text[i] = alphabet[lab_random_below(8)];
    bits = LAB_OUTPUT(uint16_t, "bits", words * PASSES);
    lab_fill_bytes(bits, words * PASSES * sizeof *bits);
}

void lab_run(void)
{
    for (size_t pass = 0; pass < PASSES; pass++)
        mark(n, text + pass, alphabet[pass % 8], bits + pass * words);
}
