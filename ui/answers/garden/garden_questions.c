// What Explain can take apart in the garden.
#include <stdlib.h>

#include "model/bakery/influence.h"
#include "ui/answers/garden/garden_tables.h"

typedef struct {
    int tile;
    bool has_plot;
    Plot plot;
} SproutAt;

static void pose_sprout(const void *about, const Scenario *scenario, Subject *subject) {
    const SproutAt *at = about;
    Scenario planted = *scenario;
    planted.plot = at->has_plot ? at->plot : scenario->plot;
    const Surroundings around = garden_surroundings(&planted, tile_x(at->tile), tile_y(at->tile));
    sprout_rule(scenario, &around, &subject->rule);
    TEXT_SET(subject->title, "%s in one tick", tile_words(scenario, at->tile).text);
    subject->tries = ticks_per_hour(scenario->soil);
    subject->tries_name = "an hour";
}

Question sprout_question(const Plot *plot, int tile, int outcome) {
    const SproutAt at = {tile, plot != NULL, plot ? *plot : plot_empty()};
    return QUESTION(pose_sprout, asked_about(outcome), at);
}

static void pose_whole_plot(const void *about, const Scenario *scenario, Subject *subject) {
    const Plant target = *(const Plant *)about;
    subject->kind = SUBJECT_PRODUCT;
    TEXT_SET(subject->title, "The whole plot in one tick: %s", target_name(target));
    subject->figure =
        (Figure){.unit = UNIT_CHANCE,
                 .value = plot_chance(scenario, target),
                 .meaning = "The tiles' chances do not add up, because two tiles can sprout in "
                            "the same tick. Multiply their chances to miss instead: that is the "
                            "chance that all miss, and the rest is the chance of at least one.",
                 .steps_title = {"From all missing to at least one"},
                 .steps_unit = UNIT_CHANCE,
                 .steps = plot_chance_steps(scenario, target)};
}

Question whole_plot_question(Plant target) {
    return QUESTION(pose_whole_plot, asked_about(OUTCOME_ANY), target);
}

typedef struct {
    int x, y;
    Tile tile;
} Grower;

static void pose_growth(const void *about, const Scenario *scenario, Subject *subject) {
    const Grower *grower = about;
    const PlantInfo *plant = &PLANTS[grower->tile.plant];
    const double ageing =
        grower->x < 0 ? 1 : garden_influence(scenario).at[grower->y][grower->x].ageing;
    const bool is_mature = tile_is_mature(grower->tile, scenario->seedless);
    const bool awaits_death = is_mature && !plant->immortal;
    Growth *growth = growth_of(scenario, grower->tile, ageing);
    const Wait *wait = awaits_death ? &growth->death : &growth->mature;
    const int late = wait_quantile(wait, 0.999);
    Figure *figure = &subject->figure;
    subject->kind = SUBJECT_WAIT;
    TEXT_SET(subject->title, "The mean wait for %s of age %d to %s", plant->name, grower->tile.age,
             awaits_death ? "die" : "mature");
    *figure = (Figure){.unit = UNIT_TICKS,
                       .value = wait->mean,
                       .steps_title = {"The age that a tick adds, on average"},
                       .steps = growth_pace_steps(scenario, grower->tile.plant, ageing),
                       .span = late == WAIT_UNKNOWN ? WAIT_HORIZON : late + 1};
    TEXT_SET(figure->meaning,
             "It is mature from age %d%s. Each tick adds a random amount to its age, so the wait "
             "varies. On %s a tick takes %d minutes, which makes the mean %s.",
             tile_mature(grower->tile.plant, scenario->seedless).age,
             plant->immortal ? ", and never dies" : ", and dies at 100", SOILS[scenario->soil].name,
             SOILS[scenario->soil].minutes_per_tick, ticks_duration(scenario, wait->mean).text);
    for (int i = 0; i < FIGURE_CURVE_POINTS; i++) {
        figure->over_by[i] =
            wait_chance_by(wait, (int)(figure->span * i / (FIGURE_CURVE_POINTS - 1)));
    }
    free(growth);
}

Question growth_question(int x, int y, Tile tile) {
    const Grower grower = {x, y, tile};
    return QUESTION(pose_growth, asked_about(OUTCOME_ANY), grower);
}
