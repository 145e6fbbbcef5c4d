#include "ui/explorer/draw/table_view.h"
#include "ui/explorer/draw/widgets.h"

// Both return the line after the block. `y` may lie above or below the area.
static int draw_note(Area area, int y, const SheetBlock *block) {
    Pen pen = {area, block->indent, y, block->indent + block->hang};
    pen_write(&pen, block->role, "%s", block->text);
    return pen_lines(&pen);
}

static int draw_table(Area area, int y, const Table *table) {
    if (table->title[0]) {
        area_text(area, 0, y, ROLE_STRONG, table->title);
        y++;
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
        y = block->table ? draw_table(area, y, block->table) : draw_note(area, y, block);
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
