#include <locale.h>
#include <stdlib.h>

#include "model/base/vocabulary.h"
#include "src/program.h"

static bool asks_for_utf8(void) {
    // The first that is set counts.
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (int i = 0; i < COUNT_OF(variables); i++) {
        const char *locale = getenv(variables[i]);
        if (locale && locale[0]) {
            return name_contains(locale, "utf8");
        }
    }
    return false;
}

int main(int argc, char **argv) {
    // Only the character set: in some locales strtod would read "0.75" as 0. SSH passes on the name
    // of a locale that this machine may lack, and the terminal reads UTF-8 all the same.
    if (!setlocale(LC_CTYPE, "") && asks_for_utf8()) {
        setlocale(LC_CTYPE, "C.UTF-8");
    }
    return (int)cli_run(argc - 1, (const char *const *)argv + 1, stdout, stderr);
}
