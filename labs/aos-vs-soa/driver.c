#include <hotloop.h>

struct survey;
uint8_t *answer(struct survey *s, size_t person, size_t question);
long total(const struct survey *s, const uint32_t *shuffle);

enum { PEOPLE = 8000, QUESTIONS = 64, PASSES = 5 };

static void *survey;
static uint32_t *shuffle;
static long *sum;

void lab_setup(size_t size)
{
    (void)size;
    survey = LAB_SCRATCH(uint8_t, (PEOPLE * QUESTIONS));
    for (size_t person = 0; person < PEOPLE; person++)
        for (size_t q = 0; q < QUESTIONS; q++)
            *answer(survey, person, q) = lab_random_below(10);
    shuffle = LAB_INPUT(uint32_t, "shuffle", PEOPLE);
    lab_fill_permutation(shuffle, PEOPLE);
    sum = LAB_OUTPUT(long, "sum", 1);
}

void lab_before_run(void)
{
    total(survey, shuffle);
}

void lab_run(void)
{
    for (int pass = 0; pass < PASSES; pass++)
        *sum += total(survey, shuffle);
}
