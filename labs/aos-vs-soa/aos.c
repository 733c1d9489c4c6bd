#include <stddef.h>
#include <stdint.h>

enum { PEOPLE = 8000, QUESTIONS = 64 };

struct survey {
    struct {
        uint8_t answer[QUESTIONS];
    } person[PEOPLE];
};

long tally(const struct survey *s, size_t q)
{
    long a = 0, b = 0, c = 0, d = 0;
    for (size_t p = 0; p < PEOPLE; p += 4) {
        a += s->person[p].answer[q];
        b += s->person[p + 1].answer[q];
        c += s->person[p + 2].answer[q];
        d += s->person[p + 3].answer[q];
    }
    return a + b + c + d;
}

long score(const struct survey *s, size_t p)
{
    long sum = 0;
    for (size_t q = 0; q < QUESTIONS; q++)
        sum += s->person[p].answer[q];
    return sum;
}

/* Untimed: for filling in the survey. */
uint8_t *answer(struct survey *s, size_t p, size_t q)
{
    return &s->person[p].answer[q];
}
