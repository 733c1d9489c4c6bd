#include <stdlib.h>

/* Stops only at a smaller key, so an item passes those it ties with.
 */
#define SORT(key)                                                     \
    for (size_t i = 1; i < n; i++) {                                  \
        int item = row[i];                                            \
        size_t j = i;                                                 \
        for (; j > 0 && !(key(row[j - 1]) < key(item)); j--)          \
            row[j] = row[j - 1];                                      \
        row[j] = item;                                                \
    }

void sort_row(size_t n, int *row, int order)
{
    if (order == 0) {
        SORT(+)
    } else if (order == 1) {
        SORT(-)
    } else {
        SORT(abs)
    }
}
