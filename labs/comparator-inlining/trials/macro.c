#include <stdlib.h>

/* Pastes the comparison of a and b into a copy of the sort. */
#define SORT(before)                                                  \
    for (size_t i = 1; i < n; i++) {                                  \
        int a = row[i], *hole = row + i;                              \
        for (; hole > row; hole--) {                                  \
            int b = hole[-1];                                         \
            if (!(before))                                            \
                break;                                                \
            *hole = b;                                                \
        }                                                             \
        *hole = a;                                                    \
    }

void sort_row(size_t n, int *row, int order)
{
    if (order == 0) {
        SORT(a < b)
    } else if (order == 1) {
        SORT(a > b)
    } else {
        SORT(abs(a) < abs(b))
    }
}
