// Best layouts, and the route that strings them together.
#include "ui/answers/garden/garden_tables.h"

void layouts_table(Table *table, const Scenario *scenario, const Layouts *layouts) {
    table_columns(table, "Parents|>Per tick|>Plants|>One every|>Seeds cost|Search");
    table->columns[3].spare = 2;
    table->columns[4].spare = 3;
    table->columns[2].spare = table->columns[5].spare = 1;
    for (const Layout *layout = layouts->all; layout < layouts->all + layouts->count; layout++) {
        table_row(table);
        table_text(table, "%s", plants_describe(layout->parents).text);
        table_amount(table, layout->per_tick);
        table_count(table, layout->plants);
        table_ticks(table, scenario, layout->per_tick > 0 ? 1 / layout->per_tick : INFINITY);
        table_number(table, layout->price, format_cookies(layout->price).text);
        table_text(table, "%s", layout->optimal ? "proved optimal" : "best found");
    }
}

void route_note(Sheet *sheet, const Route *route) {
    if (route->step_count > 0) {
        sheet_note(
            sheet,
            "%d seed%s to go: median %s ticks (%.0f h), 90th percentile %s (%.0f h), over %s plays "
            "in the simulator, tended every tick.%s",
            route->step_count, plural(route->step_count), format_count(route->median.ticks).text,
            route->median.hours, format_count(route->slow.ticks).text, route->slow.hours,
            format_count(route->runs).text,
            route->unfinished ? label_of(" %d were cut off unfinished.", route->unfinished).text
                              : "");
    } else if (!route->unreachable) {
        sheet_note(sheet,
                   "Every seed is known. Turn on from-scratch for the route after a sacrifice.");
    }
    if (route->unreachable) {
        sheet_note(sheet, "%d more need%s a larger plot.", count_members(route->unreachable),
                   count_members(route->unreachable) == 1 ? "s" : "")
            ->role = ROLE_BAD;
    }
}

static Label step_source(const RouteStep *step) {
    const Recipe *recipe = &step->method.recipe;
    return step->growing                     ? label_of("growing now")
           : recipe->kind == RECIPE_MUTATION ? plants_describe(recipe->parents)
                                             : recipe_describe(recipe);
}

void route_table(Table *table, const Route *route) {
    table_columns(table, "Grow|From|Soil|>Start|>Work|>Seed at|>Hours");
    table->columns[1].spare = 4;
    table->columns[2].spare = 3;
    table->columns[4].spare = 2;
    table->columns[6].spare = 1;
    for (const RouteStep *step = route->steps; step < route->steps + route->step_count; step++) {
        table_row(table);
        table_text(table, "%s", PLANTS[step->plant].name);
        table_text(table, "%s", step_source(step).text);
        table_text(table, "%s", step->growing ? "" : SOILS[step->method.soil].name);
        table_count(table, step->start_tick);
        table_count(table, step->work_ticks);
        table_count(table, step->unlock_tick);
        table_count(table, step->unlock_hours);
    }
}

static void append_method(char *text, size_t size, const Route *route, const Method *method) {
    if (method->recipe.kind == RECIPE_WEED) {
        text_append(text, size, "Leave tiles bare, on %s.", SOILS[method->soil].name);
    } else if (method->recipe.kind == RECIPE_UPROOT) {
        text_append(text, size, "Sow Meddleweed, and uproot it just before it dies.");
    } else {
        text_append(text, size, "Sow %s", PLANTS[method->parents[0].plant].name);
        if (method->parent_count > 1) {
            text_append(text, size, "%s %s",
                        method->second_at_age > 0
                            ? label_of("; at its age %d,", method->second_at_age).text
                            : " and",
                        PLANTS[method->parents[1].plant].name);
        }
        text_append(text, size, ". %s", SOILS[route->growing_soil].name);
        text_append(text, size,
                    method->soil == route->growing_soil ? " throughout."
                                                        : " while they grow, then %s.",
                    SOILS[method->soil].name);
    }
}

void route_step_note(Sheet *sheet, const Route *route, const RouteStep *step) {
    char text[512] = "";
    if (step->growing) {
        TEXT_SET(text, "It is on the plot: leave it, and use the other tiles.");
    } else {
        append_method(text, sizeof text, route, &step->method);
        TEXT_APPEND(text, " About %.0f ticks of work;", step->work_ticks);
    }
    TEXT_APPEND(text, " %.0f to mature.", step->grow_ticks);
    if (step->by_product >= 0.05 && step->comes_with != PLANT_NONE) {
        TEXT_APPEND(text, " %.0f%% of the time it comes free with %s.", step->by_product * 100,
                    PLANTS[step->comes_with].name);
    }
    sheet_note(sheet, "%s", text);
}
