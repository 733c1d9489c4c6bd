#include <hotloop.h>
#include <math.h>
#include <string.h>

int index_text(const char *text, const char *separators, int *start,
               int *next);

enum { VOCABULARY = 4000, LONGEST = 10 };

static const char marks[] = "\t\r\n.,;:!?\"()[]/-";
static char words[VOCABULARY][LONGEST + 1];
static char *text, *separators;
static int *start, *next, *count;

/* Some words extend another, and some contain a UTF-8 letter. */
static void make_word(size_t i)
{
    char *word = memset(words[i], 0, sizeof words[i]);
    size_t length = 4 + lab_random_below(4);
    for (size_t k = 0; k < length; k++)
        word[k] = (char)('a' + lab_random_below(26));
    if (i % 16 == 3) {
        length = strlen(memcpy(word, words[i - 1], LONGEST));
        word[length] = 's';
    } else if (i % 16 == 5) {
        word[1] = '\xc3';
        word[2] = '\xa0';
    }
}

/* As in prose, the word of rank r has a frequency near 1 / r. */
static const char *draw_word(void)
{
    double share = (double)lab_random_below(1 << 20) / (1 << 20);
    return words[(size_t)pow(VOCABULARY, share) - 1];
}

void lab_setup(size_t size)
{
    for (size_t i = 0; i < VOCABULARY; i++)
        make_word(i);
    /* The last separator differs from one text to the next. */
    separators = LAB_INPUT(char, "separators", sizeof marks + 2);
    char *last = stpcpy(stpcpy(separators, " "), marks);
    *last = "#$%&+@_|"[lab_random_below(8)];

    text = LAB_INPUT(char, "text", (LONGEST + 2) * size + 1);
    char *end = text;
    const char *opening = draw_word();
    for (size_t i = 0; i < size; i++) {
        if (lab_random_below(8) == 0)
            *end++ = separators[lab_random_below(sizeof marks + 1)];
        /* The last word is the first again, so the longest link is
         * always there. */
        end = stpcpy(end,
                     i == 0 || i + 1 == size ? opening : draw_word());
        if (i + 1 < size || size % 2)
            *end++ = ' ';
    }
    start = LAB_OUTPUT(int, "start", size);
    next = LAB_OUTPUT(int, "next", size);
    count = LAB_OUTPUT(int, "count", 1);
}

void lab_run(void)
{
    *count = index_text(text, separators, start, next);
}
