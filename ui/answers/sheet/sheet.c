#include "ui/answers/sheet/sheet.h"

#include <stdlib.h>
#include <string.h>

static SheetBlock *add_block(Sheet *sheet) {
    sheet->blocks = reallocate(sheet->blocks, (size_t)sheet->count + 1, sizeof *sheet->blocks);
    SheetBlock *block = &sheet->blocks[sheet->count];
    sheet->count++;
    *block = (SheetBlock){.role = ROLE_TEXT};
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

void sheet_long_table(Sheet *sheet, const char *title, TableParts parts) {
    parts.fill(parts.context, 0, sheet_table(sheet, "%s", title));
    sheet->blocks[sheet->count - 1].parts = parts;
}

bool sheet_block_load(const SheetBlock *block, int part) {
    if (part < block->parts.count && block->parts.count > 1) {
        const Table before = *block->table;
        table_free(block->table);
        TEXT_SET(block->table->title, "%s", before.title);
        block->parts.fill(block->parts.context, part, block->table);
    }
    return part < max_int(1, block->parts.count);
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

void sheet_borrow(Sheet *sheet, const Sheet *other) {
    for (int i = 0; i < other->count; i++) {
        SheetBlock *block = add_block(sheet);
        *block = other->blocks[i];
        block->is_borrowed = true;
    }
}

void sheet_free(Sheet *sheet) {
    for (int i = 0; i < sheet->count; i++) {
        if (sheet->blocks[i].is_borrowed) {
            continue;
        }
        if (sheet->blocks[i].table) {
            table_free(sheet->blocks[i].table);
        }
        free(sheet->blocks[i].table);
        free(sheet->blocks[i].text);
    }
    free(sheet->blocks);
    *sheet = (Sheet){0};
}
