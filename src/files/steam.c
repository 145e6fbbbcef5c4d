// Finds the save among Steam's installations and the libraries that each one lists.
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "src/files/files.h"

typedef struct {
    const char *drives;
    char path[PATH_SIZE]; // of the newest save so far
    time_t changed;
} Search;

static void look_in_library(Search *search, const char *library) {
    static const char *const insides[] = {"resources", "Cookie Clicker.app/Contents/Resources"};
    for (int i = 0; i < COUNT_OF(insides); i++) {
        char path[PATH_SIZE];
        struct stat status;
        TEXT_SET(path, "%s/steamapps/common/Cookie Clicker/%s/app/save/save.cki", library,
                 insides[i]);
        if (stat(path, &status) == 0 && (!search->path[0] || status.st_mtime > search->changed)) {
            TEXT_SET(search->path, "%s", path);
            search->changed = status.st_mtime;
        }
    }
}

// Takes the next quoted text, without its backslash escapes. NULL if there is none.
static const char *take_quoted(const char *text, char quoted[PATH_SIZE]) {
    const char *at = strchr(text, '"');
    if (!at) {
        return NULL;
    }
    size_t length = 0;
    for (at++; *at && *at != '"'; at++) {
        at += at[0] == '\\' && at[1];
        quoted[length] = *at;
        length += length + 1 < PATH_SIZE;
    }
    quoted[length] = '\0';
    return *at ? at + 1 : NULL;
}

static void look_on_drive(Search *search, const char *windows_path) {
    char library[PATH_SIZE];
    TEXT_SET(library, "%s/%c%s", search->drives, tolower((unsigned char)windows_path[0]),
             windows_path + 2);
    for (char *at = strchr(library, '\\'); at; at = strchr(at, '\\')) {
        *at = '/';
    }
    look_in_library(search, library);
}

// The list has had two layouts. In both, the libraries are the only values that are full paths.
static void look_in_listed(Search *search, const char *installation, const char *folder) {
    enum { LARGEST_LIST = 1024 * 1024 };
    char path[PATH_SIZE];
    Slice bytes;
    Problem ignored;
    TEXT_SET(path, "%s/%s/libraryfolders.vdf", installation, folder);
    if (!file_read_regular(path, LARGEST_LIST, &bytes, &ignored)) {
        return;
    }
    char *text = text_from_file_bytes(bytes);
    for (const char *rest = text; (rest = take_quoted(rest, path));) {
        if (path[0] == '/') {
            look_in_library(search, path);
        } else if (isalpha((unsigned char)path[0]) && path[1] == ':') {
            look_on_drive(search, path);
        }
    }
    free(text);
    free((void *)bytes.start);
}

static void look_in_installation(Search *search, const char *parent, const char *name) {
    char joined[PATH_SIZE];
    char installation[PATH_SIZE];
    TEXT_SET(joined, "%s/%s", parent, name);
    path_expand(joined, installation);
    look_in_library(search, installation);
    look_in_listed(search, installation, "steamapps");
    look_in_listed(search, installation, "config");
}

bool steam_save_find_with(const char *drives, char path[PATH_SIZE]) {
    // Flatpak and Snap each give Steam a home of its own.
    static const char *const homes[] = {"~", "~/.var/app/com.valvesoftware.Steam",
                                        "~/snap/steam/common"};
    Search search = {.drives = drives};
    for (int i = 0; i < COUNT_OF(homes); i++) {
        look_in_installation(&search, homes[i], ".local/share/Steam");
        look_in_installation(&search, homes[i], ".steam/steam");
    }
    look_in_installation(&search, "~", "Library/Application Support/Steam");
    look_in_installation(&search, drives, "c/Program Files (x86)/Steam");
    text_set(path, PATH_SIZE, "%s", search.path);
    return path[0];
}

bool steam_save_find(char path[PATH_SIZE]) {
    return steam_save_find_with("/mnt", path);
}
