#include <hotloop.h>

size_t first_above(size_t n, const int *levels, int limit);

enum { SEARCHES = 500 };

static size_t n;
static int *levels, *limits;
static size_t *found;

void lab_setup(size_t size)
{
    n = size;
    /* Noise with rising peaks, so that searches end all over the
     * array, and some find nothing. */
    levels = LAB_INPUT(int, "levels", n);
    lab_fill_ints(levels, n, -1000, -1);
    for (size_t i = 0; i < n; i++)
        if (i + 1 == n || lab_random_below(8) == 0)
            levels[i] = (int)i;
    limits = LAB_INPUT(int, "limits", SEARCHES);
    lab_fill_ints(limits, SEARCHES, -2, (int)(n + n / 8));
    limits[0] = -1001;
    found = LAB_OUTPUT(size_t, "found", SEARCHES);
}

void lab_run(void)
{
    for (int i = 0; i < SEARCHES; i++)
        found[i] = first_above(n, levels, limits[i]);
}
