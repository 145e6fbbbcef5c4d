// Good files with one piece damaged, and what each reader then says: the cause and its place.
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "tests/support/checksum.h"
#include "tests/support/command.h"
#include "tests/support/snapshot.h"

enum { DAMAGES_A_FILE = 90 };

// Takes some bytes out at a place, or all that follow, and puts a piece in. Free the result.
static char *damaged(const char *good, QuickRandom *random, Label *how) {
    static const char *const pieces[] = {"", "x", "-", "9", ",", "\"", "|", ";", ":", "/", "\n"};
    static const size_t cuts[] = {0, 1, 3, 12, SIZE_MAX};
    const size_t length = strlen(good);
    const size_t at = (size_t)quick_random_below(random, (int)length + 1);
    const size_t wanted = cuts[quick_random_below(random, COUNT_OF(cuts))];
    const size_t cut = wanted < length - at ? wanted : length - at;
    const char *piece = pieces[quick_random_below(random, COUNT_OF(pieces))];
    *how = label_of("%zu bytes at %zu become '%s'", cut, at, piece[0] == '\n' ? "\\n" : piece);
    char *text = allocate(length + 2, 1);
    text_set(text, length + 2, "%.*s%s%s", (int)at, good, piece, good + at + cut);
    return text;
}

static bool refusals_match(const char *name, const char *command, const char *good_file) {
    char *good = (char *)test_file(good_file).start;
    char path[] = "/tmp/cookiescope-damaged-XXXXXX";
    close(mkstemp(path));
    QuickRandom random = quick_random(1, 0);
    Snapshot snapshot;
    snapshot_start(&snapshot);
    for (int i = 0; i < DAMAGES_A_FILE; i++) {
        Label how;
        char *text = damaged(good, &random, &how);
        write_file(path, text);
        const Run run = run_command("%s %s --json --now %lld", command, path, (long long)TEST_NOW);
        const char *named = strstr(run.errors, path);
        if (run.status == 0) {
            fprintf(snapshot.out, "%s: is read, as %04x\n", how.text, checksum_of_text(run.out));
        } else {
            assert_non_null(named);
            fprintf(snapshot.out, "%s%s", how.text, named + strlen(path));
        }
        run_free(run);
        free(text);
    }
    unlink(path);
    free(good);
    return snapshot_matches(&snapshot, "refusals", name);
}

TEST(damaged_files_are_refused_or_read_as_they_were) {
    int differing = !refusals_match("plot", "show --plot-file", "fuzz/plot/mixed");
    differing += !refusals_match("pool", "pool", "fuzz/pool/every-step");
    differing += !refusals_match("scenario", "show --scenario", "version-1/scenario.json");
    differing += !refusals_match("save", "show --save", "saves/form-decoded.txt");
    assert_int_equal(differing, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(damaged_files_are_refused_or_read_as_they_were),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
