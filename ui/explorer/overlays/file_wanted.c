#include "ui/explorer/overlays/file_wanted.h"

#include <string.h>

void warn_of_unread_file(App *app, const char *path, const Problem *problem) {
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    app_warn(app, "Could not open %s: %s.", name[0] ? name : "the paste", problem->message);
}

void file_deliver(App *app, const void *window, const FileWanted *wanted, Slice bytes,
                  const char *path) {
    Problem problem;
    if (wanted->reader(app, wanted->context, bytes, path, &problem)) {
        app_close(app, window);
    } else {
        warn_of_unread_file(app, path, &problem);
    }
}
