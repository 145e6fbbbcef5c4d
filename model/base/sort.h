// Sorting that gives the same order everywhere. qsort leaves the order of equals to the C library,
// and the web page's differs from glibc.
#pragma once

#include <stddef.h>

// As for qsort: below 0 if `left` goes first, and 0 for equals.
typedef int Ordering(const void *left, const void *right);

// Equals keep the order that they had.
void sort_stably(void *items, size_t count, size_t item_size, Ordering *ordering);
