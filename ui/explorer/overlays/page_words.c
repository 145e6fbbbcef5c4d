#include "ui/explorer/overlays/page_words.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "ui/answers/text/glossary.h"
#include "ui/explorer/app/pages.h"
#include "ui/explorer/app/state.h"

enum { LINE_BYTES = 2048, CHROME_ABOVE = 3 };

static bool holds_word(const char *text, const char *word) {
    const size_t length = strlen(word);
    for (const char *at = text; *at; at++) {
        if (strncasecmp(at, word, length) == 0 && (at == text || !isalpha((unsigned char)at[-1]))) {
            const char *end = at + length;
            end += strncmp(end, "es", 2) == 0 ? 2 : *end == 's';
            if (!isalpha((unsigned char)*end)) {
                return true;
            }
        }
    }
    return false;
}

static bool is_on_screen(const Canvas *canvas, const char *word) {
    for (int y = CHROME_ABOVE; y < canvas->height - 1; y++) {
        char line[LINE_BYTES] = "";
        size_t length = 0;
        for (int x = 0; x < canvas->width && length + UTF8_MAX_BYTES < sizeof line; x++) {
            const uint32_t character = canvas->cells[y * canvas->width + x].character;
            length += character ? utf8_encode(character, line + length) : 0;
        }
        if (holds_word(line, word)) {
            return true;
        }
    }
    return false;
}

static void define(Sheet *sheet, const Definition *definition, Role role) {
    SheetBlock *note = sheet_note(sheet, "%s: %s.", definition->word, definition->meaning);
    note->role = role;
    note->hang = 2;
}

void page_words(App *app, Sheet *sheet) {
    const Layer *top = app_top(app);
    if (!top->view->pages.rows) {
        return;
    }
    const Page *page = &top->view->pages.rows[((const Pages *)top->state)->current];
    // No page can be drawn in less, whatever size the window has.
    const Area area = canvas_reset(&app->canvas, max_int(app->canvas.width, LEAST_WIDTH),
                                   max_int(app->canvas.height, LEAST_HEIGHT));
    page_cursor(top->state)->heading.text[0] = '\0';
    app->is_drawing = true;
    top->view->draw(app, top->state, area_part(area, 0, 2, area.width, area.height - CHROME_ABOVE));
    app->is_drawing = false;
    app->slowest = NULL;
    sheet_note(sheet, "%s: %s", page->name, page->question)->role = ROLE_STRONG;
    sheet_note(sheet, "%s\n", page->about);
    const char *heading = page_cursor(top->state)->heading.text;
    for (int round = 0; round < 2; round++) {
        const Definition *definition = NULL;
        for (int i = 0; (definition = glossary_at(app->pane_table.rows[app->pane].key, i)); i++) {
            const bool is_heading = holds_word(heading, definition->word);
            if (round == 0 ? is_heading
                           : !is_heading && is_on_screen(&app->canvas, definition->word)) {
                define(sheet, definition, is_heading ? ROLE_GOLD : ROLE_TEXT);
            }
        }
    }
}
