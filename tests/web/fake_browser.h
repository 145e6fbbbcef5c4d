// A browser for a native test of ui/web. It notes what it is asked, and its clock is the test's.
#pragma once

#include "model/base/text.h"
#include "ui/web/browser.h"

enum { FAKE_ROWS = 64, FAKE_ITEMS = 4 };

typedef struct {
    Label key;
    char *text;
} StoredItem;

typedef struct {
    double steady_ms;
    double ms_per_look; // that pass each time the steady clock is read
    char *rows[FAKE_ROWS];
    int row_count;
    int frames;
    int rows_sent; // in the last frame
    Problem address;
    Problem alert;
    int wake_in;
    char *copied;
    Label download_name;
    char *download;
    int picks;
    StoredItem items[FAKE_ITEMS];
    StorageOutcome storing; // what comes of every write
    int writes;
} FakeBrowser;

extern FakeBrowser fake;
// False on the extra threads of a native search, which a page would not have. Time stands still
// for those.
extern _Thread_local bool is_pages_thread;

// Frees all, and starts again with empty storage.
void fake_reset(void);
// The screen as a reader sees it, without tags or entities. It lasts until the next call.
const char *fake_text(void);
// NULL if there is none.
const char *fake_stored(const char *key);
