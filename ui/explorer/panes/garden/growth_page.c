// When each plant matures and dies, and how to time two parents.
#include <stdlib.h>

#include "ui/answers/picture/charts.h"
#include "ui/explorer/panes/garden/garden_state.h"

enum { MOST_VISITS = PLOT_TILES + PLANT_COUNT, CURVE_POINTS = 256 };

typedef struct {
    Scenario scenario;
    Plant target;
    int visit_count;
    Visit visits[MOST_VISITS];
    int stagger_count;
    Stagger staggers[RECIPES_MAX];
} GrowthWork;

// The plot's plants, then the target and its parents as new seeds.
static void work_out(Job *job, void *data) {
    GrowthWork *work = data;
    work->visit_count = visits_fold(work->visits, growth_visits(&work->scenario, work->visits));
    work->visits[work->visit_count++] = visit_of_new(&work->scenario, (Tile){work->target, 0});
    const Recipes recipes = recipes_of(work->target);
    BitSet parents = 0;
    for (int i = 0;
         i < recipes.count && progress_report(job_progress(job), (double)i / recipes.count); i++) {
        BitSet pair = recipes.all[i].parents;
        parents |= pair & ~bit_of(work->target);
        if (count_members(pair) == 2) {
            const Plant first = take_member(&pair);
            work->staggers[work->stagger_count++] =
                growth_stagger(&work->scenario, first, take_member(&pair));
        }
    }
    while (parents) {
        work->visits[work->visit_count++] =
            visit_of_new(&work->scenario, (Tile){take_member(&parents), 0});
    }
}

static const GrowthWork *finished_work(App *app, GardenPane *self) {
    if (garden_task_is_stale(app, self)) {
        const GrowthWork work = {.scenario = *app_scenario(app), .target = self->target};
        self->task.job = job_start(work_out, &work, sizeof work, NULL);
    }
    return job_result(app, self->task.job);
}

static void draw_life(const Scenario *scenario, const Visit *visit, Area area) {
    Table table = {0};
    waits_table(&table, scenario, visit);
    table_show(area_take_bottom(&area, 3), &table, NULL);
    const int late = visit->immortal ? visit->mature.late : visit->death.late;
    const int span =
        late == WAIT_UNKNOWN ? WAIT_HORIZON : min_int(WAIT_HORIZON, late + late / 6 + 3);
    Growth *growth = growth_of(scenario, visit->tile, visit->ageing);
    double mature[CURVE_POINTS];
    for (int i = 0; i < CURVE_POINTS; i++) {
        mature[i] = growth_mature_at(growth, i * span / CURVE_POINTS);
    }
    free(growth);
    const Label middle = label_of("%d", span / 2);
    const Label end = label_of("%d ticks, %s", span, ticks_duration(scenario, span).text);
    draw_curve(
        area, &(Curve){mature, CURVE_POINTS, 1, "100%", {"now", middle.text, end.text}, ROLE_GOOD});
}

static void add_staggers(Sheet *sheet, const GrowthWork *work) {
    for (int i = 0; i < work->stagger_count; i++) {
        stagger_note(sheet, &work->scenario, &work->staggers[i]);
    }
}

void growth_page_draw(App *app, void *state, Area area) {
    GardenPane *self = state;
    Area inside = draw_box(area, "When to come back (times in ticks)");
    const GrowthWork *work = finished_work(app, self);
    if (!work) {
        task_result(app, &self->task, inside, "Working");
        return;
    }
    Sheet timing = {0};
    add_staggers(&timing, work);
    if (timing.count > 0) {
        Area room = area_take_bottom(&inside, min_int(1 + 2 * timing.count, inside.height / 5));
        draw_divider(&room, "Parents of %s", PLANTS[work->target].name);
        sheet_show(room, &timing, NULL);
    }
    Area life = area_take_bottom(&inside, max_int(9, inside.height / 2));
    Table table = {0};
    visits_table(&table, &work->scenario, work->visits, work->visit_count, app_now(app));
    table_show(inside, &table, &self->cursors[PAGE_GROWTH]);
    const Visit *visit = &work->visits[self->cursors[PAGE_GROWTH].row];
    draw_divider(&life, "%s from age %d: the chance to find it mature",
                 PLANTS[visit->tile.plant].name, visit->tile.age);
    draw_life(&work->scenario, visit, life);
}

void growth_page_report(App *app, void *state, Sheet *sheet) {
    const GrowthWork *work = finished_work(app, state);
    if (work) {
        visits_table(sheet_table(sheet, "%s", ""), &work->scenario, work->visits, work->visit_count,
                     app_now(app));
        add_staggers(sheet, work);
    }
}
