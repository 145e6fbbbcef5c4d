// The combos ahead, and the script of the one under the cursor.
#include <stdlib.h>

#include "ui/answers/picture/charts.h"
#include "ui/explorer/panes/fate/fate_state.h"

typedef struct {
    Scenario scenario;
    ComboQuery query;
    Combos combos; // so far; under the job's lock
} ComboWork;

static void publish(void *job, const Combos *so_far) {
    ((ComboWork *)job_lock(job))->combos = *so_far;
    job_unlock(job);
}

static void search(Job *job, void *data) {
    const ComboWork *work = data;
    Combos combos;
    combos_find(&work->scenario, &work->query, (ComboWatch){job_progress(job), publish, job},
                &combos);
    publish(job, &combos);
}

// What has been found so far, or NULL with the reason. Free it.
static Combos *combos_so_far(App *app, FatePane *self, Problem *problem) {
    const Scenario *scenario = app_scenario(app);
    if (!fate_can_be_foretold(scenario, problem) ||
        !combo_query_is_possible(scenario, &self->query, problem)) {
        return NULL;
    }
    if (task_is_stale(app, &self->combos, 0)) {
        const ComboWork work = {.scenario = *scenario, .query = self->query};
        self->combos.job = job_start(search, &work, sizeof work, NULL);
    }
    job_result(app, self->combos.job);
    Combos *combos =
        allocate_copy(&((const ComboWork *)job_lock(self->combos.job))->combos, sizeof *combos);
    job_unlock(self->combos.job);
    return combos;
}

static const ComboList *list_of(const FatePane *self, const Combos *combos) {
    return self->tightest_first ? &combos->tightest : &combos->earliest;
}

static const Combo *selected_combo(const FatePane *self, const Combos *combos) {
    const ComboList *list = combos ? list_of(self, combos) : NULL;
    return list && list->count > 0
               ? &list->all[min_int(self->cursors[PAGE_COMBOS].row, list->count - 1)]
               : NULL;
}

static void draw_combos(const Scenario *scenario, FatePane *self, const Combos *combos,
                        Area inside) {
    Sheet script = {0};
    combo_script(&script, scenario, combos, selected_combo(self, combos));
    Area lower = area_take_bottom(
        &inside, clamp_int(sheet_height(&script, inside) + 1, 11, inside.height - 3));
    Table table = {0};
    combos_table(&table, scenario, list_of(self, combos), COMBOS_KEPT);
    table_show(inside, &table, &self->cursors[PAGE_COMBOS]);
    draw_divider(&lower, "Script");
    // In a short window, the casts matter more than the way there.
    int scroll = max_int(0, sheet_height(&script, lower) - lower.height - 3);
    sheet_show(lower, &script, &scroll);
}

void combos_page_draw(App *app, void *state, Area area) {
    FatePane *self = state;
    if (!fate_can_draw(app, self, area)) {
        return;
    }
    Problem problem;
    Combos *combos = combos_so_far(app, self, &problem);
    Area inside = draw_box(area, "%s", combos ? combos_tally(combos).text : "Combos");
    draw_footnote(inside, "%d effects, gap up to %d, %s first", self->query.length, self->query.gap,
                  self->tightest_first ? "tightest" : "earliest");
    const bool is_searching = combos && combos->searched < self->query.count;
    if (is_searching) {
        draw_progress(area_take_top(&inside, 1), "Searching", job_fraction(self->combos.job));
    }
    if (selected_combo(self, combos)) {
        draw_combos(app_scenario(app), self, combos, inside);
    } else if (!is_searching) {
        draw_notice(inside, "%s Press , for the options.",
                    combos ? combos_absence(&self->query, combos).message : problem.message);
    }
    free(combos);
}

void combos_page_report(App *app, void *state, Sheet *sheet) {
    Problem problem;
    Combos *combos = combos_so_far(app, state, &problem);
    if (selected_combo(state, combos)) {
        combo_script(sheet, app_scenario(app), combos, selected_combo(state, combos));
    }
    free(combos);
}

void show_combo_in_forecast(App *app, void *state) {
    FatePane *self = state;
    Problem problem;
    Combos *combos = combos_so_far(app, self, &problem);
    const Combo *combo = selected_combo(self, combos);
    if (combo) {
        const int away = (int)(combo->first - app_scenario(app)->spells_cast);
        self->cursors[PAGE_FORECAST] = (Cursor){.row = away, .top = away - 1};
        self->pages.current = PAGE_FORECAST;
    }
    free(combos);
}
