// A text that is kept in a file under tests/snapshots, so that a change to it shows in a diff.
#pragma once

#include <stdbool.h>
#include <stdio.h>

typedef struct {
    FILE *out; // write the text here
    char *text;
    size_t length;
} Snapshot;

void snapshot_start(Snapshot *snapshot);
// Adds a part under a title, without the blanks at the ends of its lines.
void snapshot_add(Snapshot *snapshot, const char *title, const char *text);
// Ends it. Whether it is as the file "FOLDER/NAME.txt" has it; if not, prints the first line that
// differs. With RENEW_SNAPSHOTS set in the environment, it writes the file instead.
bool snapshot_matches(Snapshot *snapshot, const char *folder, const char *name);
