// Lessons with a map: the scattered shot and the chain of hops.
#include "ui/answers/lab/pictures.h"

// A part of the plane, fitted to an area whose cells are twice as tall as they are wide.
typedef struct {
    Area area;
    double x, y;  // at the area's centre
    double scale; // columns for one unit
} Map;

static Map map_of(Area area, double left, double right, double top, double bottom) {
    const double across = (area.width - 3) / fmax(right - left, 1e-12);
    const double down = 2 * (area.height - 1) / fmax(bottom - top, 1e-12);
    return (Map){area, (left + right) / 2, (top + bottom) / 2, fmax(1e-12, fmin(across, down))};
}

static int map_column(const Map *map, double x) {
    return (int)round((x - map->x) * map->scale + (map->area.width - 2) / 2.0);
}

static int map_row(const Map *map, double y) {
    return (int)round((y - map->y) * map->scale / 2 + (map->area.height - 1) / 2.0);
}

static void solve_scatter(Outcome *outcome, cJSON *json) {
    const LessonInput *input = &outcome->input;
    outcome->headline = scatter_hit(input);
    json_add_number(json, "hit", outcome->headline);
    outcome->tempting = label_of(
        "radius ÷ spread = %s",
        format_percent(input->radius >= input->spread ? 1 : input->radius / input->spread, CLOSELY)
            .text);
    outcome->exact = label_of("%s: the overlap's share of the spread's area",
                              format_percent(outcome->headline, CLOSELY).text);
}

static void draw_discs(const Map *map, const LessonInput *input) {
    for (int cell = 0; cell < map->area.width * map->area.height; cell++) {
        const int column = cell % map->area.width;
        const int row = cell / map->area.width;
        const double x = map->x + (column - (map->area.width - 2) / 2.0) / map->scale;
        const double y = map->y + (row - (map->area.height - 1) / 2.0) * 2 / map->scale;
        const bool in_spread = hypot(x, y) <= input->spread;
        const bool in_target = hypot(x - input->offset, y) <= input->radius;
        if (in_spread || in_target) {
            area_put(map->area, column, row,
                     !in_target  ? U'░'
                     : in_spread ? U'█'
                                 : U'▒',
                     !in_target  ? ROLE_ACCENT
                     : in_spread ? ROLE_GOOD
                                 : ROLE_SPECIAL);
        }
    }
}

static void draw_scatter(Area area, const Outcome *outcome) {
    enum { SHOTS = 12 };
    const LessonInput *input = &outcome->input;
    const Area legend = area_take_top(&area, 1);
    int x = area_text(legend, 0, 0, ROLE_ACCENT, "░ spread  ");
    x = area_text(legend, x, 0, ROLE_SPECIAL, "▒ target  ");
    x = area_text(legend, x, 0, ROLE_GOOD, "█ both  ");
    x = area_text(legend, x, 0, ROLE_GOLD, "● hit  ");
    area_text(legend, x, 0, ROLE_BAD, "× miss");
    // The margin keeps a disc's top row from shrinking to a point.
    const double reach = fmax(input->spread, input->radius) * 0.92;
    const Map map = map_of(area, fmin(-input->spread, input->offset - input->radius),
                           fmax(input->spread, input->offset + input->radius), -reach, reach);
    draw_discs(&map, input);
    QuickRandom random = outcome->simulation.random;
    for (int shot = 0; shot < SHOTS; shot++) {
        double shot_x = 0;
        double shot_y = 0;
        const bool hits = scatter_shot(input, &random, &shot_x, &shot_y);
        area_put(area, map_column(&map, shot_x), map_row(&map, shot_y), hits ? U'●' : U'×',
                 hits ? ROLE_GOLD : ROLE_BAD);
    }
}

#define LENGTH_SLIDER(key, member) SLIDER(key, FIELD_NUMBER, member), .high = 1e6, .step = 0.1

static const Field SCATTER_SLIDERS[] = {
    {LENGTH_SLIDER("spread", spread), .fallback = "3", .help = "The radius that shots land in"},
    {LENGTH_SLIDER("radius", radius), .fallback = "2", .help = "The target's radius"},
    {LENGTH_SLIDER("offset", offset), .fallback = "2.5",
     .help = "From the point aimed at to the target's centre"},
};

const Lesson SCATTER_LESSON = {
    LESSON_ANSWER("scatter", "Scattered shot", SCATTER_SLIDERS),
    "A shot lands anywhere in a disc, and the target is another disc. How often does it hit?",
    "Compare areas, not distances. When one disc lies inside the other, the formula for a lens "
    "breaks.",
    NULL,
    solve_scatter,
    draw_scatter,
    run_scatter,
    "hit",
    true,
    NULL,
};

static void solve_hops(Outcome *outcome, cJSON *json) {
    const LessonInput *input = &outcome->input;
    const Hops hops = chain_hops(input);
    outcome->each = hops.order;
    outcome->headline = numbers_sum(&hops.damage);
    json_add_numbers(json, "order", hops.order.at, hops.order.count);
    json_add_numbers(json, "damage", hops.damage.at, hops.damage.count);
    outcome->tempting = label_of("hop to the nearest, and it ends up bouncing between two");
    outcome->exact = label_of("%d of %d targets, %s damage: ", hops.order.count, input->list.count,
                              format_number(outcome->headline).text);
    for (int i = 0; i < hops.order.count; i++) {
        TEXT_APPEND(outcome->exact.text, "%s%.0f", i ? "→" : "", hops.order.at[i]);
    }
}

static void draw_hop(const Map *map, const LessonInput *input, int from, int to) {
    enum { DOTS = 64 };
    for (int dot = 0; dot < DOTS; dot++) {
        const double x =
            input->list.at[from] + (input->list.at[to] - input->list.at[from]) * dot / DOTS;
        const double y =
            input->second.at[from] + (input->second.at[to] - input->second.at[from]) * dot / DOTS;
        area_put(map->area, map_column(map, x), map_row(map, y), U'·', ROLE_GOLD);
    }
}

static void draw_target(const Map *map, const LessonInput *input, int target, Role role) {
    area_print(map->area, map_column(map, input->list.at[target]),
               map_row(map, input->second.at[target]), role, "%d", target);
}

static void draw_hops(Area area, const Outcome *outcome) {
    const LessonInput *input = &outcome->input;
    const Numbers *xs = &input->list;
    const Numbers *ys = &input->second;
    const Numbers *order = &outcome->each;
    const Map map = map_of(area, xs->at[numbers_extreme(xs, -1)], xs->at[numbers_extreme(xs, 1)],
                           ys->at[numbers_extreme(ys, -1)], ys->at[numbers_extreme(ys, 1)]);
    for (int i = 1; i < order->count; i++) {
        draw_hop(&map, input, (int)order->at[i - 1], (int)order->at[i]);
    }
    for (int target = 0; target < xs->count; target++) {
        draw_target(&map, input, target, ROLE_DIM);
    }
    for (int i = 0; i < order->count; i++) {
        draw_target(&map, input, (int)order->at[i], i == 0 ? ROLE_HEAT_5 : ROLE_SELECTED);
    }
}

static const Field HOPS_SLIDERS[] = {
    {SLIDER("targets", FIELD_CUSTOM, list), .form = &TARGETS_FORM,
     .fallback = "0:1,2:0,3:2,6:1,5:4,8:4,10:2,1:4,10:0",
     .help = "Where the targets stand; the first is hit first"},
    {LENGTH_SLIDER("range", range), .fallback = "3.2", .help = "The longest hop"},
    {SLIDER("damage", FIELD_NUMBER, damage), .high = 1e9, .step = 10, .fallback = "100",
     .help = "What the first hit does"},
    {CHANCE_SLIDER("falloff", falloff), .fallback = "0.7",
     .help = "What each hop multiplies the damage by"},
    {SLIDER("hops", FIELD_WHOLE, hops), .high = 1e6, .fallback = "7", .help = "The most hops"},
};

const Lesson CHAIN_HOPS_LESSON = {
    LESSON_ANSWER("chain-hops", "Chain attack", HOPS_SLIDERS),
    "Lightning jumps from enemy to enemy and fades. Which does it hit, and does it ever end?",
    "Remember who was hit, take the nearest of the rest, and break ties by number: fair, finite, "
    "the same everywhere.",
    NULL,
    solve_hops,
    draw_hops,
    run_hops,
    "damage if hops were random",
    false,
    preset_hops,
};
