#include "ui/answers/text/printed.h"

#include <stdlib.h>

FILE *printed_begin(Printed *printed) {
    printed->out = open_memstream(&printed->text, &printed->length);
    if (!printed->out) {
        abort(); // out of memory
    }
    return printed->out;
}

char *printed_end(Printed *printed) {
    fclose(printed->out);
    return printed->text;
}
