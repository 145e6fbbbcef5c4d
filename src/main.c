#include <locale.h>

#include "src/program.h"

int main(int argc, char **argv) {
    // Only the character set: in some locales strtod would read "0.75" as 0.
    setlocale(LC_CTYPE, "");
    return (int)cli_run(argc - 1, (const char *const *)argv + 1, stdout, stderr);
}
