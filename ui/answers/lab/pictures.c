#include "ui/answers/lab/pictures.h"

double exact_by_step(const Outcome *outcome, double x) {
    return x < 1 ? 0 : outcome->steps.by[min_int((int)x, outcome->steps.count) - 1];
}

double simulated_by_step(const Outcome *outcome, double x) {
    if (outcome->simulation.runs == 0 || x > LESSON_STEPS_MAX) {
        return NAN;
    }
    double sum = 0;
    for (int step = 0; step < (int)x; step++) {
        sum += outcome->simulation.tally[step];
    }
    return sum;
}

static double axis_at(const Chart *chart, int column, int columns) {
    const double share = (column + 0.5) / columns;
    return chart->is_whole ? floor(chart->first + share * (chart->last - chart->first + 1))
                           : chart->first + share * (chart->last - chart->first);
}

static void draw_exact(Area plot, const Outcome *outcome, const Chart *chart) {
    for (int x = 0; x < plot.width; x++) {
        const double value = chart->exact(outcome, axis_at(chart, x, plot.width));
        draw_columns(area_part(plot, x, 0, 1, plot.height), &value, 1, chart->top, ROLE_ACCENT);
    }
}

// A mark takes its whole cell, so that it keeps its colour inside the filled part.
static void draw_marks(Area plot, const Outcome *outcome, const Chart *chart, bool is_tempting) {
    Series *series = is_tempting ? chart->tempting : chart->simulated;
    for (int x = is_tempting ? 0 : 2; series && x < plot.width; x += 4) {
        const double share = series(outcome, axis_at(chart, x, plot.width)) / chart->top;
        if (share > 0 && share <= 1 + 1e-9) {
            area_put(plot, x,
                     plot.height - clamp_int((int)ceil(share * plot.height), 1, plot.height),
                     is_tempting ? U'×' : U'●', is_tempting ? ROLE_BAD : ROLE_GOLD);
        }
    }
}

static void draw_slider_mark(Area plot, Area below, const Chart *chart) {
    const double whole = chart->is_whole ? 1 : 0;
    const double along =
        (chart->slider - chart->first + whole / 2) / (chart->last - chart->first + whole);
    if (along >= 0 && along <= 1) {
        const int x = min_int(plot.width - 1, (int)(along * plot.width));
        const Label value =
            chart->slider < 1000 ? label_of("%.4g", chart->slider) : format_count(chart->slider);
        area_fill(area_part(plot, x, 0, 1, plot.height), U'│', ROLE_DIM);
        area_put(below, x, 0, U'▲', ROLE_STRONG);
        area_text(below,
                  x + 1 + text_width(value.text) <= below.width ? x + 1
                                                                : x - text_width(value.text),
                  0, ROLE_STRONG, value.text);
    }
}

void draw_chart(Area area, const Outcome *outcome, const Chart *chart) {
    const Area legend = area_take_top(&area, 1);
    int x = area_text(legend, 0, 0, ROLE_ACCENT, "█ exact  ");
    x = chart->tempting ? area_text(legend, x, 0, ROLE_BAD, "× tempting  ") : x;
    area_text(legend, x, 0, ROLE_GOLD, chart->simulated ? "● simulated" : "");
    area_print(area_take_top(&area, 1), 0, 0, ROLE_DIM, "↑ %s", chart->height);
    Area scale = area_take_left(&area, text_width(chart->top_label.text) + 1);
    const Area labels = area_take_bottom(&area, 1);
    const Area axis = area_take_bottom(&area, 1);
    area_fill(area_part(scale, scale.width - 1, 0, 1, area.height), U'│', ROLE_BORDER);
    area_put(scale, scale.width - 1, area.height, U'└', ROLE_BORDER);
    area_text(scale, 0, 0, ROLE_DIM, chart->top_label.text);
    area_text_right(scale, scale.width - 1, area.height - 1, ROLE_DIM, "0");
    area_fill(axis, U'─', ROLE_BORDER);
    area_print(labels, 0, 0, ROLE_DIM, "%g", chart->first);
    area_text_centred(labels, 0, ROLE_DIM, label_of("%s →", chart->axis).text);
    area_text_right(
        labels, labels.width, 0, ROLE_DIM,
        (chart->last < 1000 ? label_of("%.3g", chart->last) : format_count(chart->last)).text);
    draw_slider_mark(area, axis, chart);
    draw_exact(area, outcome, chart);
    draw_marks(area, outcome, chart, true);
    draw_marks(area, outcome, chart, false);
}

void draw_item_bars(Area area, const Outcome *outcome, const char *titles) {
    Table table = {0};
    table_columns(&table, titles);
    for (int i = 0; i < outcome->each.count; i++) {
        table_row(&table);
        table_number(&table, outcome->input.list.at[i],
                     label_of("%g", outcome->input.list.at[i]).text);
        table_chance(&table, outcome->each.at[i]);
        table_bar(&table, outcome->each.at[i])->mark =
            outcome->simulation.runs ? outcome->simulation.tally[i] : 0;
    }
    table_paint(area, &table);
    table_free(&table);
}
