// What the browser does for the explorer. wasm/imports.js passes each call to page/browser.js, and
// the tests have their own.
#pragma once

#include <stdbool.h>
#include <stddef.h>

double browser_now_ms(void); // since 1970
double browser_steady_ms(void);

// A line of HTML for each row of the screen; an empty one leaves its row as it is.
void browser_show(const char *rows);
// Puts this after the '#' in the address bar.
void browser_show_address(const char *address);
// For a player who is looking at another tab.
void browser_alert(const char *text);
// Asks for one call of web_wake, in place of any that was asked for before. -1 asks for none.
void browser_wake_in(int ms);

void browser_copy(const char *text);
void browser_download(const char *name, const char *bytes, size_t length);
void browser_pick_file(void);

typedef enum { STORAGE_WRITTEN, STORAGE_FULL, STORAGE_REFUSED } StorageOutcome;

// NULL if nothing is stored under the key, or the browser refuses to say. Free it.
char *browser_storage_read(const char *key);
StorageOutcome browser_storage_write(const char *key, const char *text);
