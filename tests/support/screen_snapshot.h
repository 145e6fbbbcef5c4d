// The explorer's frames in a snapshot. A title ends in a checksum of the colours, which the text
// cannot show.
#pragma once

#include "tests/support/driver.h"
#include "tests/support/snapshot.h"

// The frame that the driver drew last.
void snapshot_add_frame(Snapshot *snapshot, const char *title, const Driver *driver);
// Presses the keys, or with "@TEXT" clicks that text. Adds only the lines that this changed.
void snapshot_add_change(Snapshot *snapshot, Driver *driver, const char *keys);
