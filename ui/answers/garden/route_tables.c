// The route to all seeds, in words and as a table.
#include "ui/answers/garden/visit_answer.h"

static Label day_of(double hours, int64_t now) {
    return format_clock((double)now + hours * MS_PER_HOUR, now);
}

static const char *remedy(const SeedRoute *route) {
    return !route->at_visits    ? "Too much of the plot may be pinned."
           : route->has_pebbles ? "Add a visit a few hours after another."
                                : "Short lives need pebbles, which come with 200 farms.";
}

Sentence route_headline(const SeedRoute *route, int64_t now) {
    Sentence words = {""};
    const int seeds = route->step_count;
    if (seeds == 0) {
        TEXT_SET(words.text, "%s",
                 route->unreachable ? "No more seeds can be grown on this plot."
                                    : "Every seed is known.");
    } else if (route->runs == 0) {
        TEXT_SET(words.text,
                 "%d seed%s to go. A first guess is %s; playing it through will tell better.",
                 seeds, plural(seeds),
                 format_rough_duration(route->median.hours * SECONDS_PER_HOUR).text);
    } else if (route->stuck) {
        BitSet stuck = route->stuck;
        const Plant first = take_member(&stuck);
        TEXT_SET(words.text, "%d seed%s to go, but most plays never got %s%s. %s", seeds,
                 plural(seeds), PLANTS[first].name,
                 stuck ? label_of(" and %d more", count_members(stuck)).text : "", remedy(route));
    } else if (route->at_visits) {
        TEXT_SET(words.text,
                 "%d seed%s to go: about %.1f days, to %s. 8 plays in 10 take %.1f to %.1f days.",
                 seeds, plural(seeds), route->median.hours / 24,
                 day_of(route->median.hours, now).text, route->quick.hours / 24,
                 route->slow.hours / 24);
    } else {
        TEXT_SET(words.text,
                 "%d seed%s to go: about %.0f h (%s ticks) if tended every tick. 8 plays in 10 "
                 "take %.0f to %.0f h.",
                 seeds, plural(seeds), route->median.hours, format_count(route->median.ticks).text,
                 route->quick.hours, route->slow.hours);
    }
    return words;
}

static void append_farms(char *text, size_t size, const Scenario *scenario) {
    const BitSet soils = soils_unlocked(scenario);
    if (minigame_obstacle(scenario, MINIGAME_GARDEN).kind == OBSTACLE_NO_BUILDING) {
        text_append(text, size, " Buy a farm first: the garden is closed without one.");
    }
    if (!has_bit(soils, SOIL_WOOD_CHIPS)) {
        text_append(text, size, " Wood chips would be quicker, and need %d farms.",
                    SOILS[SOIL_WOOD_CHIPS].farms_needed);
    }
}

void route_note(Sheet *sheet, const Reply *reply) {
    const SeedRoute *route = reply->result;
    const Scenario *scenario = reply->request.scenario;
    char text[1024];
    TEXT_SET(text, "%s", route_headline(route, reply->request.now).text);
    if (route->unfinished && !route->stuck) {
        TEXT_APPEND(text, " %d of %d plays were cut off, so it takes longer than that.",
                    route->unfinished, route->runs);
    }
    if (route->unreachable) {
        TEXT_APPEND(text, " %d more need%s a larger plot.", count_members(route->unreachable),
                    count_members(route->unreachable) == 1 ? "s" : "");
    } else if (route->lumps_a_day > 0) {
        TEXT_APPEND(text, " Sacrificing again and again brings %.2g lumps a day.",
                    route->lumps_a_day);
    }
    append_farms(text, sizeof text, scenario);
    sheet_note(sheet, "%s", text);
}

static Label step_source(const SeedStep *step) {
    const Recipe *recipe = &step->method.recipe;
    return step->growing                     ? label_of("growing now")
           : recipe->kind == RECIPE_MUTATION ? plants_describe(recipe->parents)
                                             : recipe_describe(recipe);
}

static void visits_route_table(Table *table, const SeedRoute *route) {
    table_columns(table, "Grow|From|>Start|>Seed at");
    table->columns[1].spare = 1;
    table->columns[2].csv_title = "Start day";
    table->columns[3].csv_title = "Seed day";
    for (const SeedStep *step = route->steps; step < route->steps + route->step_count; step++) {
        table_row(table);
        table_text(table, "%s", PLANTS[step->plant].name);
        table_text(table, "%s", step_source(step).text);
        table_number(table, step->start_hours / 24, label_of("%.1f", step->start_hours / 24).text);
        const bool is_stuck = has_bit(route->stuck, step->plant);
        table_number(table, is_stuck ? INFINITY : step->unlock_hours / 24,
                     is_stuck ? "never" : label_of("%.1f", step->unlock_hours / 24).text);
    }
}

const char *route_table_title(const SeedRoute *route) {
    return route->at_visits ? "In order of start (median days)"
                            : "In order of start (median ticks)";
}

void route_table(Table *table, const SeedRoute *route) {
    if (route->at_visits) {
        visits_route_table(table, route);
        return;
    }
    table_columns(table, "Grow|From|Soil|>Start|>Work|>Seed at|>Hours");
    table->columns[1].spare = 4;
    table->columns[2].spare = 3;
    table->columns[4].spare = 2;
    table->columns[6].spare = 1;
    for (const SeedStep *step = route->steps; step < route->steps + route->step_count; step++) {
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

static void append_method(char *text, size_t size, const SeedRoute *route, const Method *method) {
    if (method->recipe.target == PLANT_JUICY_QUEENBEET) {
        text_append(text, size,
                    "Sow Queenbeet, and use %s while a ring is ripe. Grow quick recipes on the "
                    "spare tiles, and Elderwort around the sprout.",
                    SOILS[method->soil].name);
    } else if (method->recipe.kind == RECIPE_WEED) {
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

void route_step_note(Sheet *sheet, const SeedRoute *route, const SeedStep *step) {
    char text[512] = "";
    if (step->growing) {
        TEXT_SET(text, "It is on the plot: leave it, and use the other tiles.");
    } else if (route->at_visits) {
        TEXT_SET(text, "From %s. Each visit has its own layout and soil.",
                 recipe_describe(&step->method.recipe).text);
    } else {
        append_method(text, sizeof text, route, &step->method);
    }
    TEXT_APPEND(text, " It takes %.0f ticks to mature.", step->grow_ticks);
    if (step->by_product >= 0.05 && step->comes_with != PLANT_NONE) {
        TEXT_APPEND(text, " %s of the time it comes free with %s.",
                    format_percent(step->by_product, ROUGHLY).text, PLANTS[step->comes_with].name);
    }
    sheet_note(sheet, "%s", text);
}
