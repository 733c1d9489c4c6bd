#include <stddef.h>
#include <stdint.h>

enum { PEOPLE = 8000, QUESTIONS = 64 };

struct survey {
    struct {
        uint8_t answer[PEOPLE];
    } question[QUESTIONS];
};

long tally(const struct survey *s, size_t q)
{
    long a = 0, b = 0, c = 0, d = 0;
    for (size_t p = 0; p < PEOPLE; p += 4) {
        a += s->question[q].answer[p];
        b += s->question[q].answer[p + 1];
        c += s->question[q].answer[p + 2];
        d += s->question[q].answer[p + 3];
    }
    return a + b + c + d;
}

long score(const struct survey *s, size_t p)
{
    long sum = 0;
    for (size_t q = 0; q < QUESTIONS; q++)
        sum += s->question[q].answer[p];
    return sum;
}

/* Untimed: for filling in the survey. */
uint8_t *answer(struct survey *s, size_t p, size_t q)
{
    return &s->question[q].answer[p];
}
