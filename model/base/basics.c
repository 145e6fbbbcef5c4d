#include "model/base/basics.h"

#include <stdlib.h>
#include <string.h>

static void *present(void *memory) {
    if (!memory) {
        abort();
    }
    return memory;
}

void *allocate(size_t count, size_t size) {
    return present(calloc(count ? count : 1, size ? size : 1));
}

void *allocate_copy(const void *source, size_t size) {
    return memcpy(present(malloc(size ? size : 1)), source, size);
}

void *reallocate(void *array, size_t count, size_t size) {
    if (size && count > SIZE_MAX / size) {
        abort();
    }
    const size_t bytes = count * size;
    return present(realloc(array, bytes ? bytes : 1));
}
