// An hour of play as a timeline, with a lane for each buff.
#include "ui/answers/picture/colours.h"
#include "ui/explorer/panes/cookies/cookies_state.h"

enum { NAME_WIDTH = 17, LANES_MAX = EFFECT_COUNT + OVERLAP_MAX_SPECIALS + 2 };

typedef enum { LANE_CLICKS, LANE_EFFECT, LANE_SPECIALS, LANE_OVERLAP } LaneKind;

typedef struct {
    LaneKind kind;
    int which; // the effect, or how many specials
    Role role;
} Lane;

static int seconds_on(const SampleHour *hour, Lane lane, int from, int to) {
    int count = 0;
    for (const SampleSecond *one = hour->seconds + from; one < hour->seconds + to; one++) {
        count += lane.kind == LANE_CLICKS     ? one->has_click
                 : lane.kind == LANE_EFFECT   ? has_bit(one->effects, lane.which)
                 : lane.kind == LANE_SPECIALS ? one->specials >= lane.which
                                              : one->is_overlap;
    }
    return count;
}

static Label lane_name(Lane lane) {
    switch (lane.kind) {
    case LANE_CLICKS:
        return label_of("Cookies");
    case LANE_EFFECT:
        return label_of("%s", EFFECTS[lane.which].name);
    case LANE_SPECIALS:
        return lane.which == 1 ? label_of("%s", EFFECTS[EFFECT_BUILDING_SPECIAL].name)
                               : label_of("%d specials", lane.which);
    case LANE_OVERLAP:
        break;
    }
    return label_of("The overlap");
}

// A cell is up to a minute: tall if the buff fills half of it, and low if it touches it.
static void draw_lane(Area area, const SampleHour *hour, Lane lane) {
    write_left(area_take_left(&area, NAME_WIDTH), lane.role, "%s", lane_name(lane).text);
    for (int x = 0; x < area.width; x++) {
        const int from = x * SECONDS_PER_HOUR / area.width;
        const int to = (x + 1) * SECONDS_PER_HOUR / area.width;
        const int on = seconds_on(hour, lane, from, to);
        const bool is_solid = 2 * on >= to - from || lane.kind == LANE_OVERLAP;
        if (on == 0) {
            area_put(area, x, 0, lane.kind == LANE_CLICKS ? ' ' : U'·', ROLE_BORDER);
        } else if (lane.kind == LANE_CLICKS) {
            area_put(area, x, 0, U'•', lane.role);
        } else {
            area_put(area, x, 0, is_solid ? U'▆' : U'▂', lane.role);
        }
    }
}

typedef struct {
    int count;
    Lane all[LANES_MAX];
} Lanes;

static void add_lane(Lanes *lanes, Lane lane) {
    lanes->all[lanes->count] = lane;
    lanes->count++;
}

static Lane lane_of(Effect effect, int specials, Role role) {
    return effect == EFFECT_BUILDING_SPECIAL ? (Lane){LANE_SPECIALS, specials, role}
                                             : (Lane){LANE_EFFECT, (int)effect, role};
}

// The wanted buffs and their overlap come first; the others that came fill what room is left.
static Lanes choose_lanes(const SampleHour *hour, WantedBuffs wanted) {
    Lanes lanes = {.count = 0};
    add_lane(&lanes, (Lane){LANE_CLICKS, 0, ROLE_TEXT});
    for (Effect effect = 0; effect < EFFECT_COUNT; effect++) {
        for (int count = 1; count <= wanted_count(wanted, effect); count++) {
            add_lane(&lanes, lane_of(effect, count, effect_role(effect)));
        }
    }
    add_lane(&lanes, (Lane){LANE_OVERLAP, 0, ROLE_GOLD});
    for (Effect effect = 0; effect < EFFECT_COUNT; effect++) {
        const Lane other = lane_of(effect, 1, ROLE_DIM);
        if (!wanted_count(wanted, effect) && seconds_on(hour, other, 0, SECONDS_PER_HOUR) > 0) {
            add_lane(&lanes, other);
        }
    }
    return lanes;
}

void sample_hour_draw(Area area, const SampleHour *hour, WantedBuffs wanted) {
    const Lanes lanes = choose_lanes(hour, wanted);
    const int pitch = area.height > 2 * lanes.count ? 2 : 1;
    for (int i = 0; i < lanes.count && area.height > pitch; i++) {
        draw_lane(area_line(area_take_top(&area, pitch), 0), hour, lanes.all[i]);
    }
    area_take_left(&area, NAME_WIDTH);
    draw_axis(area_take_top(&area, 1), &(Axis){.kind = AXIS_SECONDS, .last = SECONDS_PER_HOUR});
}
