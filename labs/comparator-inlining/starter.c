#include <stdlib.h>

typedef int Before(int a, int b);

static int smaller(int a, int b) { return a < b; }
static int larger(int a, int b) { return a > b; }
static int nearer_zero(int a, int b) { return abs(a) < abs(b); }

static void sort(size_t n, int *row, Before *before)
{
    for (size_t i = 1; i < n; i++) {
        int item = row[i];
        size_t j = i;
        for (; j > 0 && before(item, row[j - 1]); j--)
            row[j] = row[j - 1];
        row[j] = item;
    }
}

/* order is 0, 1 or 2. Items that tie stay in their old order. */
void sort_row(size_t n, int *row, int order)
{
    static Before *const orders[] = {smaller, larger, nearer_zero};
    sort(n, row, orders[order]);
}
