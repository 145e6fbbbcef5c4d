#include "ui/answers/sheet/sheet.h"

#include <stdlib.h>
#include <string.h>

static SheetBlock *add_block(Sheet *sheet) {
    sheet->blocks = reallocate(sheet->blocks, (size_t)sheet->count + 1, sizeof *sheet->blocks);
    SheetBlock *block = &sheet->blocks[sheet->count++];
    *block = (SheetBlock){NULL, NULL, ROLE_TEXT, 0, 0};
    return block;
}

Table *sheet_table(Sheet *sheet, const char *title_format, ...) {
    Table *table = allocate(1, sizeof *table);
    va_list arguments;
    va_start(arguments, title_format);
    text_set_from(table->title, sizeof table->title, title_format, arguments);
    va_end(arguments);
    add_block(sheet)->table = table;
    return table;
}

SheetBlock *sheet_note(Sheet *sheet, const char *format, ...) {
    char text[4096] = "";
    va_list arguments;
    va_start(arguments, format);
    text_set_from(text, sizeof text, format, arguments);
    va_end(arguments);
    SheetBlock *block = add_block(sheet);
    block->text = allocate_copy(text, strlen(text) + 1);
    return block;
}

void sheet_free(Sheet *sheet) {
    for (int i = 0; i < sheet->count; i++) {
        if (sheet->blocks[i].table) {
            table_free(sheet->blocks[i].table);
        }
        free(sheet->blocks[i].table);
        free(sheet->blocks[i].text);
    }
    free(sheet->blocks);
    *sheet = (Sheet){0};
}
