// The agenda under its timeline.
#include <stdlib.h>

#include "model/bakery/visits.h"
#include "ui/explorer/panes/today/today_state.h"

enum { SIDE_BY_SIDE = 120, PANE_NAME_WIDTH = 8, LEAST_LINES = 8, TALL = 30 };

static const AgendaItem *selected_item(TodayPane *self) {
    const Agenda *agenda = &self->agenda;
    return agenda->count ? &agenda->items[min_int(page_cursor(self)->row, agenda->count - 1)]
                         : NULL;
}

static void add_moves(Sheet *sheet, const AgendaItem *item, int64_t now) {
    if (item->script.count > 0) {
        script_notes(sheet, &item->script, now);
    } else {
        sheet_note(sheet, "This line has no moves. Enter opens the page behind it.")->role =
            ROLE_DIM;
    }
}

typedef struct {
    Area area; // of the sentences
    Area times;
    Area panes;
    int y;
    int gap;
} Lines;

static void draw_line(Lines *lines, const char *when, Role when_role, const char *text, Role role) {
    Pen pen = {.area = lines->area, .y = lines->y};
    area_text(lines->times, 2, lines->y, when_role, when);
    pen_write(&pen, role, "%s", text);
    lines->y = pen_lines(&pen) + lines->gap;
}

static void draw_item(Lines *lines, TodayPane *self, int index) {
    const AgendaItem *item = &self->agenda.items[index];
    const bool is_selected = item == selected_item(self);
    const bool is_due = item->kind == ITEM_TASK && item->at <= self->agenda.now;
    const int top = lines->y;
    area_text(lines->times, 0, top, ROLE_TEXT, is_selected ? "▸" : "");
    area_text_right(lines->panes, PANE_NAME_WIDTH, top, ROLE_DIM, TOPICS[item->topic].name);
    draw_line(lines, item_when(item, self->agenda.now).text,
              is_selected             ? ROLE_SELECTED
              : is_due && item->until ? ROLE_GOLD
                                      : ROLE_STRONG,
              item->text.text, item->kind == ITEM_NOTE ? ROLE_DIM : ROLE_TEXT);
    Area row = lines->times;
    row.width += lines->area.width;
    area_on_click(
        area_part(row, 0, top, row.width, lines->y - top),
        (Click){.cursor = {&page_cursor(self)->row}, .value = {index}, .key = PRESS_ENTER});
}

static int text_height(const Lines *lines, const Sentence *text) {
    return text_lines(text->text, lines->area.width) + lines->gap;
}

static void draw_lines(TodayPane *self, Area area) {
    const Agenda *agenda = &self->agenda;
    int when_width = text_width("Now, by 00:00");
    for (int i = 0; i < agenda->count; i++) {
        when_width =
            max_int(when_width, text_width(item_when(&agenda->items[i], agenda->now).text));
    }
    Lines lines = {.times = area_take_left(&area, when_width + 4)};
    lines.panes = area_take_right(&area, PANE_NAME_WIDTH);
    lines.area = area;
    lines.gap = area.height >= 3 * (agenda->count + self->done_count);
    int height = 0;
    int selected_end = 0;
    for (int i = 0; i < self->done_count; i++) {
        height += text_height(&lines, &self->done[i]);
    }
    for (int i = 0; i < agenda->count; i++) {
        height += text_height(&lines, &agenda->items[i].text);
        selected_end = &agenda->items[i] == selected_item(self) ? height : selected_end;
    }
    lines.y = -max_int(0, selected_end - area.height);
    draw_scrollbar(lines.panes, -lines.y, height - lines.gap);
    for (int i = 0; i < self->done_count; i++) {
        draw_line(&lines, "✓ Done", ROLE_GOOD, self->done[i].text, ROLE_DIM);
    }
    for (int i = 0; i < agenda->count; i++) {
        draw_item(&lines, self, i);
    }
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++) {
        if (has_bit(agenda->waiting, (int)topic)) {
            draw_line(&lines, "…", ROLE_DIM,
                      label_of("Working out the %s", TOPICS[topic].name).text, ROLE_DIM);
        }
    }
}

static void draw_moves(TodayPane *self, Area inside) {
    Sheet sheet = {0};
    add_moves(&sheet, selected_item(self), self->agenda.now);
    sheet_show(inside, &sheet, &self->moves_top);
}

void agenda_page_draw(App *app, void *state, Area area) {
    TodayPane *self = state;
    today_update(app, self);
    const Agenda *agenda = &self->agenda;
    Cursor *cursor = page_cursor(self);
    cursor->row = agenda->waiting ? cursor->row : clamp_int(cursor->row, 0, agenda->count - 1);
    const AgendaItem *item = selected_item(self);
    Area inside = draw_box(area, "What to do, and when to come back");
    Sentence visits;
    const VisitTimes times = visit_times(&agenda->scenario);
    visit_times_format(&times, ", ", visits.text, sizeof visits.text);
    draw_footnote(inside, "▲ your visits: %s%s", visits.text, self->alerts ? " · alerts on" : "");
    const bool is_tall = inside.height >= TALL;
    if (inside.height - timeline_height(agenda, is_tall) > LEAST_LINES) {
        timeline_draw(area_take_top(&inside, timeline_height(agenda, is_tall)), agenda, is_tall,
                      cursor->row);
        draw_divider(&inside, "%s", "");
    }
    if (item && area.width >= SIDE_BY_SIDE) {
        draw_moves(self, draw_box(area_take_right(&inside, inside.width * 2 / 5), "Its moves"));
        area_take_right(&inside, 1);
    } else if (item && self->unfolded) {
        Area moves = area_take_bottom(&inside, inside.height - 3);
        draw_divider(&moves, "Its moves");
        draw_moves(self, moves);
    }
    draw_lines(self, inside);
}

void agenda_page_move(App *app, void *state, Motion motion) {
    (void)app;
    TodayPane *self = state;
    if (motion.dx || abs(motion.dy) > 1) {
        self->moves_top =
            clamp_int(self->moves_top + motion.dy + motion.dx * LEAST_LINES, 0, MOTION_FAR);
    } else {
        self->moves_top = 0;
        cursor_move(page_cursor(self), motion.dy);
    }
}

void agenda_page_report(App *app, void *state, Sheet *sheet) {
    TodayPane *self = state;
    today_update(app, self);
    if (self->agenda.waiting) {
        return;
    }
    agenda_table(sheet_table(sheet, "%s", ""), &self->agenda);
    if (self->unfolded && selected_item(self)) {
        add_moves(sheet, selected_item(self), self->agenda.now);
    }
}

void open_selected_line(App *app, void *state) {
    const AgendaItem *item = selected_item(state);
    if (item) {
        app_go(app, label_of("%s/%s", TOPICS[item->topic].key, item->page).text);
    }
}
