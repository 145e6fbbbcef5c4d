// Agenda: what do I do now? Its lines, under its timeline.
#include <stdlib.h>
#include <string.h>

#include "model/bakery/visits.h"
#include "ui/answers/moves/production_words.h"
#include "ui/answers/today/item_cost.h"
#include "ui/explorer/panes/home/home_state.h"

enum { CHANGE_WIDTH = 7, COST_WIDTH = 9, LEAST_LINES = 6 /* of moves on show */ };

#define COLUMN_TITLES " production, cost in hours "

static const AgendaItem *selected_item(HomePane *self) {
    const Agenda *agenda = &self->told;
    return agenda->count ? &agenda->items[min_int(page_cursor(self)->row, agenda->count - 1)]
                         : NULL;
}

static void add_moves(Sheet *sheet, const Agenda *agenda, const AgendaItem *item) {
    if (item->script.count > 0) {
        sheet_note(sheet, "%s", item_cost_words(agenda, item).text)->role = ROLE_GOLD;
        script_notes(sheet, &item->script, agenda->now);
        if (item->id == ITEM_EXPORT) {
            sheet_note(sheet, "The Plan page lists every plan, whatever your wishes, so its first "
                              "may be another.")
                ->role = ROLE_DIM;
        }
    } else {
        sheet_note(sheet, "This line has no moves. Enter opens the page behind it.")->role =
            ROLE_DIM;
    }
}

// One line of the list, which may wrap.
typedef struct {
    Label when;
    Role when_role;
    Sentence text;
    Role role;
    double change; // of production
    Label cost;
    int item; // of the agenda; -1 for a line that is done
} Line;

// "--closed-hours 30 --lasting-changes" becomes "Closed hours to 30 and Lasting changes".
static Label flags_as_words(const char *flags) {
    Label words = {""};
    Slice rest = slice_of(flags);
    for (Slice word; slice_take_part(&rest, ' ', &word);) {
        const Label text = slice_label(word);
        if (strncmp(text.text, "--", 2) == 0) {
            TEXT_APPEND(words.text, "%s%s", words.text[0] ? " and " : "",
                        format_key(text.text + 2).text);
        } else {
            TEXT_APPEND(words.text, " to %s", text.text);
        }
    }
    return words;
}

// More hours than a year has would not fit the column. The line's moves give them in full.
static Label cost_label(const Agenda *agenda, double cookies) {
    enum { HOURS_PER_YEAR = 365 * 24 };
    return agenda_hours(agenda, cookies) > HOURS_PER_YEAR ? label_of(">1 year")
                                                          : agenda_hours_label(agenda, cookies);
}

static Line line_at(HomePane *self, int index) {
    if (index < self->done_count) {
        return (Line){.when = {"✓ Done"},
                      .when_role = ROLE_GOOD,
                      .text = self->done[index],
                      .role = ROLE_DIM,
                      .change = 1,
                      .item = -1};
    }
    const AgendaItem *item = &self->told.items[index - self->done_count];
    const bool is_urgent = item->kind == ITEM_TASK && item->at <= self->told.now && item->until;
    const Role when_role = is_urgent ? ROLE_GOLD : ROLE_STRONG;
    Line line = {.when = item_when(item, self->told.now),
                 .when_role = item == selected_item(self) ? ROLE_SELECTED : when_role,
                 .text = item->text,
                 .role = item->kind == ITEM_NOTE ? ROLE_DIM : ROLE_TEXT,
                 .change = item->script.count > 0 ? item->cost.production_change : 1,
                 .item = index - self->done_count};
    if (item_cookies(item) > 0) {
        line.cost = cost_label(&self->told, item_cookies(item));
    }
    if (item_lumps_spent(item) > 0) {
        TEXT_APPEND(line.text.text, " It uses a sugar lump.");
    }
    if (item->id == ITEM_HELD_BACK) {
        TEXT_APPEND(line.text.text, " To allow it, press t and set %s.",
                    flags_as_words(self->told.flags_to_allow.text).text);
    }
    return line;
}

static void draw_line(Area room, const Line *line, int when_width, Cursor *cursor) {
    if (line->item >= 0) {
        area_on_click(room,
                      (Click){.cursor = {&cursor->row}, .value = {line->item}, .key = PRESS_ENTER});
    }
    write_on(&room, ROLE_TEXT, "%s ", line->item == cursor->row ? "▸" : " ");
    write_left(area_take_left(&room, when_width), line->when_role, "%s", line->when.text);
    write_right(area_take_right(&room, COST_WIDTH), ROLE_GOLD, "%s", line->cost.text);
    const Area change = area_take_right(&room, CHANGE_WIDTH);
    if (is_worth_a_word(line->change)) {
        write_right(change, line->change > 1 ? ROLE_GOOD : ROLE_BAD, "%s",
                    change_label(line->change).text);
    }
    draw_paragraph(room, line->role, "%s", line->text.text);
}

static void draw_lines(HomePane *self, Area area) {
    const int count = self->done_count + self->told.count;
    int when_width = text_width("00:00  ");
    for (int i = 0; i < count; i++) {
        when_width = max_int(when_width, text_width(line_at(self, i).when.text) + 2);
    }
    const int words_width = area.width - text_width("▸ ") - when_width - CHANGE_WIDTH - COST_WIDTH;
    const int gap = area.height >= 3 * count;
    int heights[DONE_KEPT + AGENDA_MAX] = {0};
    int to_selected = 0;
    const int selected = self->done_count + page_cursor(self)->row;
    for (int i = 0; i < count; i++) {
        heights[i] = text_lines(line_at(self, i).text.text, words_width) + gap;
        to_selected += i <= selected ? heights[i] : 0;
    }
    // Lines go off the top until the selected one fits.
    int first = 0;
    for (; first < selected && to_selected > area.height; first++) {
        to_selected -= heights[first];
    }
    const Area whole = area;
    int end = first;
    for (; end < count && area.height > 0; end++) {
        const Line line = line_at(self, end);
        draw_line(area_take_top(&area, heights[end]), &line, when_width, page_cursor(self));
    }
    if (end < count) {
        write_left(footnote_line(whole), ROLE_KEY, " ↓ %d more ", count - end);
    }
}

static void draw_moves(HomePane *self, Area inside) {
    Sheet sheet = {0};
    add_moves(&sheet, &self->told, selected_item(self));
    sheet_show(inside, &sheet, &self->moves_top);
}

void agenda_page_draw(App *app, void *state, Area area) {
    HomePane *self = state;
    follow_agenda(app, self);
    const Agenda *agenda = &self->told;
    Area inside = draw_box(area, "What to do, and when to come back");
    // Until the new agenda is there, the last one stands in if it is about this save.
    if (agenda->count == 0 ||
        agenda->scenario.origin.saved_at != app_scenario(app)->origin.saved_at) {
        draw_notice(inside, "Working out the garden, the spells and the next lump…");
        return;
    }
    cursor_settle(page_cursor(self), agenda->count, agenda->count);
    Sentence visits;
    const VisitTimes times = visit_times(&agenda->scenario);
    visit_times_format(&times, ", ", visits.text, sizeof visits.text);
    draw_footnote(inside, "▲ your visits: %s%s", visits.text, self->alerts ? " · alerts on" : "");
    if (!window_is_cramped(area)) {
        timeline_draw(area_take_top(&inside, timeline_height(agenda, window_is_tall(area))), agenda,
                      selected_item(self));
    }
    Area titles = area_line(inside, 0);
    draw_divider(&inside, "%s", "");
    if (window_is_wide(area)) {
        draw_moves(self, draw_box(area_share_right(&inside, 0.4), "Its moves"));
        area_take_right(&inside, 1);
    } else if (self->unfolded) {
        Area moves = area_share_bottom(&inside, 0.75);
        draw_divider(&moves, "%s", "");
        draw_moves(self, moves);
    }
    titles = area_take_left(&titles, inside.width);
    write_right(area_take_right(&titles, text_width(COLUMN_TITLES)), ROLE_DIM, COLUMN_TITLES);
    write_left(titles, ROLE_KEY, "%s", wishes_words(self).text);
    draw_lines(self, inside);
}

static bool has_line(const Agenda *agenda, const AgendaItem *line) {
    for (const AgendaItem *item = agenda->items; item < agenda->items + agenda->count; item++) {
        if (strcmp(item->text.text, line->text.text) == 0) {
            return true;
        }
    }
    return false;
}

void agenda_page_measure(App *app, void *state, const Scenario *scenario, PageFigures *figures) {
    const Agenda *agenda = ask_for_agenda(app, state, scenario);
    const Agenda *before = ask_for_agenda(app, state, app_baseline(app));
    if (!agenda || !before) {
        figures->is_working = true;
        return;
    }
    int new_lines = 0;
    for (int i = 0; i < agenda->count; i++) {
        new_lines += !has_line(before, &agenda->items[i]);
    }
    figures_add(figures, "things to do", agenda->count, format_count(agenda->count), NO_PREFERENCE);
    if (new_lines > 0) {
        figures->remark = label_of("%d line%s new", new_lines, new_lines == 1 ? " is" : "s are");
    }
}

void move_row_or_scroll_moves(App *app, void *state, Motion motion) {
    (void)app;
    HomePane *self = state;
    if (motion.dx ||
        (abs(motion.dy) > 1 && (is_on_page(self, "agenda") || shows_second_view(self)))) {
        const int pages = motion.dx + clamp_int(motion.dy, -1, 1);
        const int lines = abs(motion.dy) == MOTION_FAR ? motion.dy : pages * LEAST_LINES;
        self->moves_top = clamp_int(self->moves_top + lines, 0, MOTION_FAR);
    } else {
        self->moves_top = 0;
        cursor_move(page_cursor(self), motion.dy);
    }
}

void agenda_page_report(App *app, void *state, Sheet *sheet) {
    HomePane *self = state;
    if (!ask_for_agenda(app, self, app_scenario(app))) {
        return;
    }
    follow_agenda(app, self);
    agenda_table(sheet_table(sheet, "%s", ""), &self->told);
    if (self->unfolded && selected_item(self)) {
        add_moves(sheet, &self->told, selected_item(self));
    }
}

void open_selected_line(App *app, void *state) {
    const AgendaItem *item = selected_item(state);
    if (item && item->id == ITEM_HELD_BACK) {
        wishes_picker_open(app, state);
    } else if (item) {
        app_go(app, label_of("%s/%s", TOPICS[item->topic].key, item->page).text);
    }
}
