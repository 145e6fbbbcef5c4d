#include "tests/web/fake_browser.h"

#include <stdlib.h>
#include <string.h>

#include "tests/support/check.h"

FakeBrowser fake;
_Thread_local bool is_pages_thread;

static void keep(char **place, const char *text, size_t length) {
    free(*place);
    *place = strndup(text, length);
}

void fake_reset(void) {
    for (int i = 0; i < FAKE_ROWS; i++) {
        free(fake.rows[i]);
    }
    for (int i = 0; i < FAKE_ITEMS; i++) {
        free(fake.items[i].text);
    }
    free(fake.copied);
    free(fake.download);
    fake = (FakeBrowser){.wake_in = -1};
    is_pages_thread = true;
}

const char *fake_text(void) {
    static char text[1 << 16];
    char *end = text;
    for (int row = 0; row < fake.row_count; row++) {
        for (char *at = fake.rows[row]; *at; at++) {
            if (*at == '<') {
                at = strchr(at, '>');
            } else if (*at == '&') {
                end += utf8_encode((uint32_t)strtol(at + strlen("&#"), &at, 10), end);
            } else {
                *end++ = *at;
            }
        }
        *end++ = '\n';
    }
    *end = '\0';
    return text;
}

// The one with this key, or else a free one.
static StoredItem *item_for(const char *key) {
    StoredItem *item = fake.items;
    while (item->text && strcmp(item->key.text, key) != 0) {
        item++;
    }
    return item;
}

const char *fake_stored(const char *key) {
    return item_for(key)->text;
}

double browser_now_ms(void) {
    return (double)TEST_NOW;
}

double browser_steady_ms(void) {
    if (!is_pages_thread) {
        return 0;
    }
    fake.steady_ms += fake.ms_per_look;
    return fake.steady_ms;
}

void browser_show(const char *rows) {
    Slice rest = slice_of(rows);
    fake.frames++;
    fake.row_count = fake.rows_sent = 0;
    for (Slice row; slice_take_part(&rest, '\n', &row); fake.row_count++) {
        if (row.length > 0) {
            keep(&fake.rows[fake.row_count], row.start, row.length);
            fake.rows_sent++;
        }
    }
}

void browser_show_address(const char *address) {
    TEXT_SET(fake.address.message, "%s", address);
}

void browser_alert(const char *text) {
    TEXT_SET(fake.alert.message, "%s", text);
}

void browser_wake_in(int ms) {
    fake.wake_in = ms;
}

void browser_copy(const char *text) {
    keep(&fake.copied, text, strlen(text));
}

void browser_download(const char *name, const char *bytes, size_t length) {
    fake.download_name = label_of("%s", name);
    keep(&fake.download, bytes, length);
}

void browser_pick_file(void) {
    fake.picks++;
}

char *browser_storage_read(const char *key) {
    return fake_stored(key) ? strdup(fake_stored(key)) : NULL;
}

StorageOutcome browser_storage_write(const char *key, const char *text) {
    fake.writes++;
    if (fake.storing == STORAGE_WRITTEN) {
        StoredItem *item = item_for(key);
        item->key = label_of("%s", key);
        keep(&item->text, text, strlen(text));
    }
    return fake.storing;
}
