#include <stddef.h>

#ifndef OFFSET
#define OFFSET 0
#endif

/* Adds up n numbers; n is even, and at least 2. */
unsigned sum(size_t n, const unsigned *values)
{
    unsigned even = 0, odd = 0;
    __asm__("    jmp 1f\n"
            "    .p2align 6\n"                /* a 64-byte boundary */
            "    .fill %c[offset], 1, 0x90\n" /* padding */
            "1:  addl (%%rsi), %%eax\n"       /* 2 bytes */
            "    addq $8, %%rsi\n"            /* 4 bytes */
            "    jmp 2f\n"                    /* 2 bytes */
            "    .fill 56, 1, 0x90\n"         /* padding */
            "2:  addl -4(%%rsi), %%ecx\n"     /* 3 bytes */
            "    cmpq %%rdx, %%rsi\n"         /* 3 bytes */
            "    jne 1b\n"                    /* 2 bytes */
            : "+&a"(even), "+&c"(odd), "+&S"(values)
            : "d"(values + n), [offset] "i"(OFFSET)
            : "cc", "memory");
    return even + odd;
}
