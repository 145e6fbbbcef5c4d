#include "tests/support/snapshot.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "tests/support/command.h"

void snapshot_start(Snapshot *snapshot) {
    snapshot->out = open_memstream(&snapshot->text, &snapshot->length);
    assert_non_null(snapshot->out);
}

void snapshot_add(Snapshot *snapshot, const char *title, const char *text) {
    fprintf(snapshot->out, "==== %s\n", title);
    Slice lines = slice_of(text);
    for (Slice line; slice_take_part(&lines, '\n', &line);) {
        while (line.length > 0 && line.start[line.length - 1] == ' ') {
            line.length--;
        }
        fprintf(snapshot->out, "%.*s\n", (int)line.length, line.start);
    }
}

static void print_difference(const char *path, const char *kept, const char *now) {
    size_t line_start = 0;
    int line = 1;
    for (size_t at = 0; kept[at] && kept[at] == now[at]; at++) {
        if (kept[at] == '\n') {
            line_start = at + 1;
            line++;
        }
    }
    kept += line_start;
    now += line_start;
    fprintf(stderr,
            "%s:%d differs. If that is meant, run scripts/renew-snapshots.\n- %.*s\n+ %.*s\n", path,
            line, (int)strcspn(kept, "\n"), kept, (int)strcspn(now, "\n"), now);
}

bool snapshot_matches(Snapshot *snapshot, const char *folder, const char *name) {
    fclose(snapshot->out);
    Label file = label_of("%s", name);
    for (char *at = file.text; *at; at++) {
        if (*at == '/' || *at == ' ') {
            *at = '-';
        }
    }
    char path[1024];
    TEXT_SET(path, TEST_DATA "/../snapshots/%s/%s.txt", folder, file.text);
    if (getenv("RENEW_SNAPSHOTS")) {
        write_file(path, snapshot->text);
    }
    char *kept = access(path, R_OK) == 0 ? read_file(path) : allocate(1, 1);
    const bool matches = strcmp(kept, snapshot->text) == 0;
    if (!matches) {
        print_difference(path, kept, snapshot->text);
    }
    free(kept);
    free(snapshot->text);
    return matches;
}
