#include "ui/answers/picture/mechanisms.h"

static Area thickness_of(Area row) {
    return area_part(row, 0, 0, row.width, max_int(1, row.height - 1));
}

void draw_span(Area row, double start, double end, uint32_t character, Role role) {
    const int left = (int)round(start * row.width);
    const int right = (int)round(end * row.width);
    const bool would_touch = row.height == 1 && character == U'█';
    area_fill(area_part(thickness_of(row), left, 0, right - left, row.height),
              would_touch ? U'▆' : character, role);
    if (right == 0 && end > 0 && character == U'█') {
        area_fill(area_part(thickness_of(row), 0, 0, 1, row.height), U'▏', role);
    }
}

Area draw_bar_words(Area row, const char *name, const char *figure, Role role) {
    const int figure_width = row.width >= 100 ? 18 : 12;
    area_text(area_take_left(&row, row.width >= 100 ? 34 : 24), 0, 0, role, name);
    area_text_right(area_take_left(&row, figure_width), figure_width - 1, 0, role, figure);
    return row;
}

static void draw_band(Area band, const Part *part, int size) {
    const Area label = area_take_bottom(&band, 1);
    const double picked = part->share / part->chance;
    area_fill(band, U'×', ROLE_BAD);
    draw_level(band, picked, ROLE_ACCENT);
    area_text_centred(label, 0, ROLE_TEXT, label_of("%d", size).text);
}

static void draw_sharing_figures(Area area, const Sharing *sharing, const char *name) {
    enum { OFTEN_END = 21, PICKED_END = 32, GIVES_END = 43 };
    area_text(area, 0, 0, ROLE_DIM, "pool size      occurs   × picked    = gives");
    int y = 1;
    bool has_slivers = false;
    for (int size = 1; size <= SHARING_SIZES; size++) {
        const Part *part = &sharing->by_size[size - 1];
        if (part->chance > 0) {
            has_slivers = has_slivers || part->chance < sharing->joins / 50;
            area_print(area, 0, y, ROLE_TEXT, "%d%s", size,
                       size == 1               ? " (alone)"
                       : size == SHARING_SIZES ? " or more"
                                               : "");
            area_text_right(area, OFTEN_END, y, ROLE_TEXT,
                            format_percent(part->chance, AS_GIVEN).text);
            area_text_right(area, PICKED_END, y, ROLE_TEXT,
                            format_percent(part->share / part->chance, AS_GIVEN).text);
            area_text_right(area, GIVES_END, y, ROLE_TEXT,
                            format_percent(part->share, AS_GIVEN).text);
            y++;
        }
    }
    area_text(area, 0, y, ROLE_STRONG, "in the pool");
    area_text_right(area, OFTEN_END, y, ROLE_STRONG, format_percent(sharing->joins, AS_GIVEN).text);
    area_text_right(area, GIVES_END, y, ROLE_GOLD, format_percent(sharing->picked, AS_GIVEN).text);
    y += y + 3 < area.height ? 2 : 1;
    area_print(area, 0, y, ROLE_ACCENT, "█ %s is picked", name);
    area_print(area, 0, y + 1, ROLE_BAD, "× a rival is picked: %s of these",
               format_percent(1 - sharing->picked / sharing->joins, AS_GIVEN).text);
    area_text(area, 0, y + 2, ROLE_DIM,
              has_slivers ? "The thinnest columns are drawn too wide." : "");
}

// Above the figures, or beside them.
static Area take_room_for_bands(Area *area) {
    enum { FIGURES_WIDTH = 44, FIGURES_HEIGHT = 10, GAP = 3, LEAST_BANDS_WIDTH = 16 };
    if (picture_is_upright(*area)) {
        return area_take_top(area, area->height - FIGURES_HEIGHT);
    }
    const Area bands =
        area_take_left(area, max_int(LEAST_BANDS_WIDTH, area->width - FIGURES_WIDTH - GAP));
    area_take_left(area, GAP);
    return bands;
}

void draw_sharing(Area area, const Sharing *sharing, const char *name) {
    enum { LEAST = 2 };
    Area bands = take_room_for_bands(&area);
    draw_sharing_figures(area, sharing, name);
    area_text(area_take_top(&bands, 1), 0, 0, ROLE_DIM, "When in the pool, by its size");
    // Each size gets a column and a gap, however rare it is; the rest is shared out to scale.
    int spare = bands.width + 1;
    for (int size = 1; size <= SHARING_SIZES; size++) {
        spare -= sharing->by_size[size - 1].chance > 0 ? LEAST : 0;
    }
    double before = 0;
    for (int size = 1; size <= SHARING_SIZES; size++) {
        const Part *part = &sharing->by_size[size - 1];
        if (part->chance > 0) {
            const double after = before + part->chance / sharing->joins * spare;
            Area band = area_take_left(&bands, 1 + (int)(round(after) - round(before)));
            area_take_left(&bands, 1);
            draw_band(band, part, size);
            before = after;
        }
    }
}

enum { PASS_WORDS_WIDTH = 39 };

static void draw_pass_words(Area row, const char *name, const char *sum, double chance, Role role) {
    area_text(row, 0, 0, role, name);
    area_text_right(row, PASS_WORDS_WIDTH - 11, 0, ROLE_TEXT, sum);
    area_text_right(row, PASS_WORDS_WIDTH - 2, 0, role, format_percent(chance, AS_GIVEN).text);
}

// The words go above the bar, or beside it.
static Area take_pass_words(Area *row, bool is_upright) {
    return is_upright ? area_take_top(row, 1) : area_take_left(row, PASS_WORDS_WIDTH);
}

static double whole_cells(Area row, double share) {
    return round(share * row.width) / max_int(1, row.width);
}

static void draw_pass_titles(Area *area, const Rule *rule) {
    const bool has_own_line = picture_is_narrow(*area);
    const Area titles = area_take_top(area, 1);
    write_left(titles, ROLE_DIM, "%s",
               rule->passes == floor(rule->passes) ? "      still empty × one pass    adds"
                                                   : "          is made × one pass    adds");
    write_right(has_own_line ? area_take_bottom(area, 1) : titles, ROLE_BAD, "%s",
                rule->words == &PLANT_WORDS ? "× lost: the tile is taken"
                                            : "× lost to an earlier pass");
}

void draw_passes(Area area, const Rule *rule, const Explanation *explanation, int shown) {
    const double one = explanation->total.share;
    const double empty = explanation->by_size[0].chance;
    const int passes = min_int((int)ceil(rule->passes), max_int(1, area.height - 3));
    const bool is_upright = picture_is_upright(area) && area.height - 2 >= 2 * (passes + 2);
    // Of the width, for a pass that is sure to be made: a whole number of cells.
    const int bar_cells = max_int(1, area.width - (is_upright ? 0 : PASS_WORDS_WIDTH));
    const double scale = fmax(1, floor(bar_cells / ceil(rule->passes))) / bar_cells;
    draw_pass_titles(&area, rule);
    const int height = max_int(1, area.height / (passes + 2));
    double sum = 0;
    for (int pass = 0; pass < passes; pass++) {
        Area row = area_take_top(&area, height);
        const Area words = take_pass_words(&row, is_upright);
        const double reached = rule_pass_reached(rule, pass, empty);
        const double offered = fmin(1, rule->passes - pass);
        area_print(words, 0, 0, ROLE_TEXT, "Pass %d", pass + 1);
        if (pass >= shown) {
            draw_span(row, sum, sum + offered * scale, '?', ROLE_GOLD);
            sum += offered * scale;
            continue;
        }
        draw_pass_words(words, "",
                        label_of("%s × %8s", format_percent(reached, AS_GIVEN).text,
                                 format_percent(one, AS_GIVEN).text)
                            .text,
                        reached * one, ROLE_TEXT);
        // Each length is rounded by itself, so that a smaller share is never drawn longer.
        const double adds = whole_cells(row, reached * scale);
        draw_span(row, sum, sum + whole_cells(row, offered * scale), U'×', ROLE_BAD);
        draw_span(row, sum, sum + adds, U'█', ROLE_ACCENT);
        sum += adds;
    }
    if (shown < passes) {
        return;
    }
    Area total = area_take_top(&area, height);
    draw_pass_words(take_pass_words(&total, is_upright), "In all", "", explanation->value,
                    ROLE_GOLD);
    draw_span(total, 0, rule->passes * scale, U'×', ROLE_BAD);
    draw_span(total, 0, passes < rule->passes ? rule_expected_passes(rule, empty) * scale : sum,
              U'█', ROLE_ACCENT);
    Area ghost = area_take_top(&area, height);
    draw_pass_words(take_pass_words(&ghost, is_upright),
                    label_of("If it were × %g", rule->passes).text, "", rule->passes * one,
                    ROLE_DIM);
    draw_span(ghost, 0, rule->passes * scale, U'░', ROLE_DIM);
}

// The likeliest items, as many as there are rows for, and always the outcome itself.
static bool is_worth_a_row(const Odds *odds, int item, int outcome, int rows) {
    int likelier = 0;
    for (int other = 0; other < RULE_MAX_ITEMS; other++) {
        const double lead = odds->of[other] - odds->of[item];
        likelier += other != outcome && (lead > 0 || (lead == 0 && other < item));
    }
    return item == outcome || (odds->of[item] > 0 && likelier < rows - (outcome >= 0));
}

static void draw_chance_row(Area row, const char *name, double chance, double top, Role role) {
    draw_span(draw_bar_words(row, name, format_percent(chance, AS_GIVEN).text,
                             role == ROLE_ACCENT ? ROLE_TEXT : role),
              0, top > 0 ? chance / top : 0, U'█', role);
}

void draw_odds(Area area, const char *title, const Rule *rule, const Odds *odds, int outcome) {
    const Area line = area_take_top(&area, 1);
    const int room = area.height;
    int rows = 0;
    int left_out = 0;
    for (int item = 0; item < rule->item_count; item++) {
        rows += is_worth_a_row(odds, item, outcome, room);
        left_out += odds->of[item] > 0 && !is_worth_a_row(odds, item, outcome, room);
    }
    area_print(line, 0, 0, ROLE_DIM, "%s%s", title,
               left_out ? label_of(", but for the %d rarest", left_out).text : "");
    for (int item = 0; item < rule->item_count; item++) {
        if (is_worth_a_row(odds, item, outcome, room)) {
            draw_chance_row(area_take_top(&area, max_int(1, room / max_int(1, rows))),
                            rule->names[item], odds->of[item], odds_of(odds, odds_likeliest(odds)),
                            item == outcome ? ROLE_GOLD : ROLE_ACCENT);
        }
    }
}

void draw_after_each(Area area, const Rule *rule, const Chain *chain, int outcome) {
    const int room = area.height > 20 ? area.height / 2 - 2 : area.height - 2;
    double top = 0;
    int rows = 1;
    for (int last = 0; last < chain->item_count; last++) {
        if (is_worth_a_row(&chain->long_run, last, outcome, room)) {
            top = fmax(top, chain_after(chain, last)->of[outcome]);
            rows++;
        }
    }
    area_print(area_take_top(&area, 1), 0, 0, ROLE_DIM, "The chance that %s comes next",
               rule->names[outcome]);
    const int height = max_int(1, area.height / rows);
    for (int last = 0; last < chain->item_count; last++) {
        if (is_worth_a_row(&chain->long_run, last, outcome, room)) {
            draw_chance_row(area_take_top(&area, height),
                            last == outcome ? "after itself: a repeat"
                                            : label_of("after %s", rule->names[last]).text,
                            chain_after(chain, last)->of[outcome], top,
                            last == outcome ? ROLE_BAD : ROLE_ACCENT);
        }
    }
    draw_chance_row(area_take_top(&area, height), "over many: the long run",
                    chain->long_run.of[outcome], top, ROLE_GOLD);
}

// How many waits end around this time: the slope of the chance that one is over.
static double endings_at(const void *over_by, double time) {
    const EvenPoints *points = over_by;
    const double step = points->span / (points->count - 1);
    return (even_points_at(points, time + step) - even_points_at(points, fmax(0, time - step))) /
           (time + step - fmax(0, time - step));
}

void draw_wait_shape(Area area, const EvenPoints *over_by, Role role) {
    Chart chart = {.axis = {.last = over_by->span}, .curve = {endings_at, over_by, role}};
    for (int i = 0; i < over_by->count; i++) {
        chart.top = fmax(chart.top, endings_at(over_by, over_by->span * i / over_by->count));
    }
    draw_curves(area, &chart);
}
