#include "ui/answers/sheet/sheet.h"

#include <stdlib.h>
#include <string.h>

#include "ui/explorer/draw/table_view.h"
#include "ui/explorer/draw/widgets.h"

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

// Both return the line after the block. `y` may lie above or below the area.
static int draw_paragraph(Area area, int y, const SheetBlock *block) {
    Pen pen = {area, block->indent, y, block->indent + block->hang};
    pen_write(&pen, block->role, "%s", block->text);
    return pen_lines(&pen);
}

static int draw_table(Area area, int y, const Table *table) {
    if (table->title[0]) {
        area_text(area, 0, y++, ROLE_STRONG, table->title);
    }
    const int end = y + table_height(table);
    if (area.height > 0 && end > 0 && y < area.height) {
        const TableLayout layout = table_layout(table, area.width, area.canvas->digits);
        for (int line = max_int(0, y); line < min_int(end, area.height); line++) {
            table_draw_line(area_line(area, line), table, &layout, table->row_count - (end - line));
        }
    }
    return end;
}

static int draw_blocks(Area area, int y, const Sheet *sheet) {
    for (int i = 0; i < sheet->count; i++) {
        const SheetBlock *block = &sheet->blocks[i];
        y += i > 0 && (block->table || block[-1].table);
        y = block->table ? draw_table(area, y, block->table) : draw_paragraph(area, y, block);
    }
    return y;
}

int sheet_height(const Sheet *sheet, Area area) {
    return draw_blocks(area_part(area, 0, 0, area.width, 0), 0, sheet);
}

void sheet_draw(Area area, const Sheet *sheet, int *top) {
    const int lines = sheet_height(sheet, area);
    *top = clamp_int(*top, 0, lines - area.height);
    draw_blocks(area, -*top, sheet);
    draw_scrollbar(area, *top, lines);
}

void sheet_show(Area area, Sheet *sheet, int *top) {
    sheet_draw(area, sheet, top ? top : &(int){0});
    sheet_free(sheet);
}
