// Asking for a file, in the way that the host allows.
#include "ui/explorer/app/running.h"
#include "ui/explorer/overlays/drop_window.h"
#include "ui/explorer/overlays/files.h"
#include "ui/explorer/overlays/folder_browser.h"

void file_choose(App *app, FileWanted wanted) {
    if (app_is_in_web_page(app)) {
        drop_window_open(app, wanted);
    } else {
        folder_browser_open(app, wanted);
    }
}

static bool open_bakery(App *app, void *context, Slice bytes, const char *path, Problem *problem) {
    (void)context;
    return app_open(app, bytes, path, problem);
}

void bakery_choose(App *app) {
    file_choose(app, (FileWanted){.title = "Open a save, scenario or plot",
                                  .reader = open_bakery,
                                  .is_bakery = true});
}
