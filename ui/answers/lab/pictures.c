#include "ui/answers/lab/pictures.h"

#include <stdlib.h>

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

static void draw_marks(Area plot, const Outcome *outcome, const Chart *chart, bool is_tempting) {
    Series *series = is_tempting ? chart->tempting : chart->simulated;
    for (int x = is_tempting ? 0 : 2; series && x < plot.width; x += 4) {
        const double share = series(outcome, axis_at(chart, x, plot.width)) / chart->top;
        if (share > 0 && share <= 1 + 1e-9) {
            draw_chart_mark(plot, x,
                            plot.height - clamp_int((int)ceil(share * plot.height), 1, plot.height),
                            is_tempting ? U'×' : U'●', is_tempting ? ROLE_BAD : ROLE_GOLD);
        }
    }
}

void draw_chart(Area area, const Outcome *outcome, const Chart *chart) {
    const Area legend = area_take_top(&area, 1);
    int x = area_text(legend, text_width(chart->top_label.text) + 1, 0, ROLE_ACCENT, "█ exact  ");
    x = chart->tempting ? area_text(legend, x, 0, ROLE_BAD, "× tempting  ") : x;
    area_text(legend, x, 0, ROLE_GOLD, chart->simulated ? "● simulated" : "");
    const Area plot =
        area_part(area, text_width(chart->top_label.text) + 1, 0, area.width, area.height - 1);
    double *values = allocate((size_t)plot.width + 1, sizeof *values);
    for (int column = 0; column < plot.width; column++) {
        values[column] = chart->exact(outcome, axis_at(chart, column, plot.width));
    }
    const Label first = label_of("%g", chart->first);
    const Label last =
        chart->last < 1000 ? label_of("%.3g", chart->last) : format_count(chart->last);
    draw_curve(area, &(Curve){values,
                              plot.width,
                              chart->top,
                              chart->top_label.text,
                              {first.text, chart->axis, last.text},
                              ROLE_ACCENT});
    free(values);
    draw_marks(plot, outcome, chart, true);
    draw_marks(plot, outcome, chart, false);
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
