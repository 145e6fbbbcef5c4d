#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "src/files/files.h"

static int by_listing_order(const void *a, const void *b) {
    const FolderEntry *left = a;
    const FolderEntry *right = b;
    if (left->is_folder != right->is_folder) {
        return right->is_folder - left->is_folder;
    }
    // The save that was just exported is the one that is wanted.
    if (!left->is_folder && left->changed != right->changed) {
        return left->changed < right->changed ? 1 : -1;
    }
    return strcmp(left->name, right->name);
}

static void add_entry(Folder *folder, const char *name) {
    char path[PATH_SIZE];
    struct stat status;
    TEXT_SET(path, "%s/%s", folder->path, name);
    if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0 || stat(path, &status) != 0) {
        return;
    }
    folder->entries = reallocate(folder->entries, (size_t)folder->count + 1, sizeof(FolderEntry));
    folder->entries[folder->count] =
        (FolderEntry){allocate_copy(name, strlen(name) + 1), S_ISDIR(status.st_mode),
                      status.st_size, (int64_t)status.st_mtime * MS_PER_SECOND};
    folder->count++;
}

bool folder_list(const char *path, Folder *folder, Problem *problem) {
    char expanded[PATH_SIZE];
    path_expand(path, expanded);
    *folder = (Folder){.count = 0};
    DIR *listing = realpath(expanded, folder->path) ? opendir(folder->path) : NULL;
    if (!listing) {
        return problem_set(problem, "cannot list %s: %s", path, strerror(errno));
    }
    // cppcheck-suppress readdirCalled ; the stream is ours alone, and readdir_r is deprecated
    for (const struct dirent *entry; (entry = readdir(listing));) {
        add_entry(folder, entry->d_name);
    }
    closedir(listing);
    if (folder->entries) {
        qsort(folder->entries, (size_t)folder->count, sizeof(FolderEntry), by_listing_order);
    }
    return true;
}

bool folder_make(const char *path, Problem *problem) {
    char partial[PATH_SIZE];
    TEXT_SET(partial, "%s/", path);
    for (char *slash = strchr(partial + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (!file_exists(partial) && mkdir(partial, 0700) != 0 && errno != EEXIST) {
            return problem_set(problem, "cannot make %s: %s", partial, strerror(errno));
        }
        *slash = '/';
    }
    return true;
}
