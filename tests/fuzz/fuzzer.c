// libFuzzer's entry. FUZZ_TARGET in the environment names the target; scripts/fuzz runs it.
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/fuzz_targets.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    const char *name = getenv("FUZZ_TARGET");
    setlocale(LC_CTYPE, "C.UTF-8");
    for (int i = 0; name && i < FUZZ_TARGET_COUNT; i++) {
        if (strcmp(FUZZ_TARGETS[i].name, name) == 0) {
            FUZZ_TARGETS[i].run((Slice){(const char *)bytes, length});
            return 0;
        }
    }
    abort();
}
