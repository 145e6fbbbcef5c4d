// The explorer's frames in a snapshot. A title ends in four checksums of characters and colours:
// of the same view at 60 x 16, 110 x 33 and 170 x 50, and of the frame itself.
#pragma once

#include "tests/support/driver.h"
#include "tests/support/snapshot.h"

// The frame that the driver drew last.
void snapshot_add_frame(Snapshot *snapshot, const char *title, Driver *driver);
// What a new run opens on, after this one. Only freeing may follow for `driver`.
void snapshot_add_recalled(Snapshot *snapshot, const Driver *driver);
// Presses the keys; "@TEXT" clicks that text, "<Paste>TEXT" pastes it, and "<Wait>MS" moves the
// clock. Adds only the lines that this changed.
void snapshot_add_change(Snapshot *snapshot, Driver *driver, const char *keys);
