#include <stdbool.h>
#include <string.h>

/* Keeps a stage a function of its own, so a profile can name it. */
#define STAGE __attribute__((noinline)) static

enum { DISTINCT_MAX = 4096, BUCKETS = 8192 };

typedef struct Entry {
    const char *word;
    int length;
    int last;            /* its latest occurrence, or -1 */
    struct Entry *chain; /* the next entry in the same bucket */
} Entry;

static Entry entries[DISTINCT_MAX], *buckets[BUCKETS];
static int entry_count;

static bool is_separator(char c, const char *separators)
{
    for (; *separators; separators++)
        if (*separators == c)
            return true;
    return false;
}

/* 0 if no word starts here. */
STAGE int word_length(const char *text, const char *separators)
{
    int length = 0;
    while (text[length] && !is_separator(text[length], separators))
        length++;
    return length;
}

static unsigned hash(const char *word, int length)
{
    unsigned h = 2166136261u;
    for (int i = 0; i < length; i++)
        h = (h ^ (unsigned char)word[i]) * 16777619u;
    return h;
}

STAGE Entry *find_or_add(const char *word, int length)
{
    Entry **bucket = &buckets[hash(word, length) % BUCKETS];
    for (Entry *e = *bucket; e; e = e->chain)
        if (e->length == length) /* as if no two words collided */
            return e;
    Entry *e = &entries[entry_count++];
    *e = (Entry){
        .word = word, .length = length, .last = -1, .chain = *bucket};
    return *bucket = e;
}

STAGE void record(Entry *e, int occurrence, int *next)
{
    if (e->last >= 0)
        next[e->last] = occurrence;
    e->last = occurrence;
    next[occurrence] = -1;
}

/*
 * Numbers the words of text from 0, and returns how many there are.
 * Word i begins at text[start[i]], and next[i] is the number of the
 * same word's next occurrence, or -1. Any byte that is not one of the
 * separators is part of a word. At most DISTINCT_MAX words differ.
 */
int index_text(const char *text, const char *separators, int *start,
               int *next)
{
    memset(buckets, 0, sizeof buckets);
    entry_count = 0;
    int count = 0;
    for (int at = 0; text[at];) {
        int length = word_length(text + at, separators);
        if (length > 0) {
            start[count] = at;
            record(find_or_add(text + at, length), count++, next);
            at += length;
        }
        if (text[at])
            at++;
    }
    return count;
}
