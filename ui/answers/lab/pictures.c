#include "ui/answers/lab/pictures.h"

#include "ui/answers/picture/curve.h"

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

// One series of a lesson, as a curve.
typedef struct {
    const Outcome *outcome;
    Series *series;
    bool is_whole;
} LessonCurve;

static double lesson_curve_at(const void *context, double x) {
    const LessonCurve *curve = context;
    return curve->series(curve->outcome, curve->is_whole ? floor(x) : x);
}

// A mark takes its whole cell, so that it keeps its colour inside the filled part.
static void draw_simulated(Area plot, const Chart *chart, const LessonCurve *simulated) {
    enum { CELLS_APART = 4 };
    const int count = plot.width / CELLS_APART;
    for (int i = 0; i < count; i++) {
        const double along = (i + 0.5) / count;
        const double share =
            lesson_curve_at(simulated, axis_value(&chart->axis, along)) / chart->top;
        if (share > 0 && share <= 1 + 1e-9) {
            Area column = area_column_at(plot, along);
            Area up_to_mark = area_take_bottom(&column, (int)ceil(share * column.height));
            write_left(up_to_mark, ROLE_GOLD, "●");
        }
    }
}

static void draw_legend(Area line, const LessonChart *lesson) {
    write_on(&line, ROLE_ACCENT, "⣿ exact  ");
    write_on(&line, ROLE_BAD, "%s", lesson->tempting ? "⠒ tempting  " : "");
    write_on(&line, ROLE_GOLD, "%s", lesson->simulated ? "● simulated" : "");
}

// The tempting answer can leave the chart, and is then not drawn along its top.
typedef struct {
    LessonCurve curve;
    double top;
} CutCurve;

static double cut_curve_at(const void *context, double x) {
    const CutCurve *cut = context;
    const double height = lesson_curve_at(&cut->curve, x);
    return height <= cut->top * (1 + 1e-9) ? height : NAN;
}

void draw_lesson_chart(Area area, const Outcome *outcome, const LessonChart *lesson) {
    draw_legend(area_take_top(&area, 1), lesson);
    write_left(area_take_top(&area, 1), ROLE_DIM, "↑ %s", lesson->height);
    const double step_width = lesson->is_whole ? 1 : 0;
    const LessonCurve exact = {outcome, lesson->exact, lesson->is_whole};
    const CutCurve tempting = {{outcome, lesson->tempting, lesson->is_whole}, lesson->top};
    const Chart chart = {
        .axis = {.first = lesson->first, .last = lesson->last + step_width, .unit = lesson->axis},
        .top = lesson->top,
        .top_label = lesson->top_label,
        .curve = {lesson_curve_at, &exact, ROLE_ACCENT},
        .ghost = {lesson->tempting ? cut_curve_at : NULL, &tempting, ROLE_BAD}};
    const Area plot = draw_chart(area, &chart);
    if (lesson->simulated) {
        draw_simulated(plot, &chart, &(LessonCurve){outcome, lesson->simulated, lesson->is_whole});
    }
    const double along = axis_share(&chart.axis, lesson->slider + step_width / 2);
    if (along >= 0 && along <= 1) {
        area_fill(area_column_at(plot, along), U'┊', ROLE_STRONG);
    }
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
