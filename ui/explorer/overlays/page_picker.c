#include "ui/explorer/overlays/page_picker.h"

#include <string.h>

#include "ui/explorer/app/state.h"
#include "ui/explorer/overlays/picker.h"

static void describe(const App *app, const void *context, int index, PickerRow *row) {
    (void)context;
    const PagePlace place = page_place_at(app->pane_table, index);
    row->name = label_of("%s: %s", place.pane->view->name, place.page->name);
    row->detail = label_of("%s", place.page->question);
}

static void choose(App *app, void *context, int index) {
    (void)context;
    app_show_pane(app, app->pane);
    app_go(app, page_address(page_place_at(app->pane_table, index)).text);
}

void page_picker_open(App *app) {
    Picker picker = {.title = "Go to a page", .describe = describe, .choose = choose};
    for (; page_place_at(app->pane_table, picker.count).page; picker.count++) {
        if (strcmp(page_address(page_place_at(app->pane_table, picker.count)).text,
                   app_place(app).text) == 0) {
            picker.selected = picker.count;
        }
    }
    picker_open(app, &picker);
}
