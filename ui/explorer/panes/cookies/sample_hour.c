// An hour of play as a timeline, with a lane for each buff.
#include "ui/explorer/panes/cookies/cookies_state.h"

enum { NAME_WIDTH = 17, LANES_MAX = EFFECT_COUNT + OVERLAP_MAX_SPECIALS + 2, MINUTES_A_LABEL = 15 };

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
    return label_of("All together");
}

// A cell is up to a minute: tall if the buff fills half of it, and low if it touches it.
static void draw_lane(Area area, const SampleHour *hour, Lane lane) {
    const bool stands_out = lane.role != ROLE_DIM;
    area_text(area_take_left(&area, NAME_WIDTH), 0, 0,
              lane.kind == LANE_OVERLAP ? ROLE_GOLD
              : stands_out              ? ROLE_TEXT
                                        : ROLE_DIM,
              lane_name(lane).text);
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
            area_put(area, x, 0, is_solid ? U'▇' : U'▄', lane.role);
        }
    }
}

// The wanted buffs and their overlap come first; the others that came fill what room is left.
static int choose_lanes(const SampleHour *hour, WantedBuffs wanted, Lane lanes[LANES_MAX]) {
    int count = 0;
    lanes[count++] = (Lane){LANE_CLICKS, 0, ROLE_TEXT};
    for (int effect = 0; effect < EFFECT_COUNT; effect++) {
        if (has_bit(wanted.effects, effect)) {
            // Neighbouring lanes touch, and would merge if they had one colour.
            const Role role = count % 2 ? ROLE_ACCENT : ROLE_GOOD;
            lanes[count++] = (Lane){LANE_EFFECT, effect, role};
        }
    }
    for (int specials = 1; specials <= wanted.specials; specials++) {
        lanes[count++] = (Lane){LANE_SPECIALS, specials, specials % 2 ? ROLE_SPECIAL : ROLE_STRONG};
    }
    lanes[count++] = (Lane){LANE_OVERLAP, 0, ROLE_GOLD};
    for (Effect effect = 0; effect < EFFECT_COUNT; effect++) {
        const Lane other = effect == EFFECT_BUILDING_SPECIAL
                               ? (Lane){LANE_SPECIALS, 1, ROLE_DIM}
                               : (Lane){LANE_EFFECT, (int)effect, ROLE_DIM};
        if (!wanted_count(wanted, effect) && seconds_on(hour, other, 0, SECONDS_PER_HOUR) > 0) {
            lanes[count++] = other;
        }
    }
    return count;
}

static void draw_axis(Area line) {
    area_take_left(&line, NAME_WIDTH);
    for (int minute = 0; minute < 60; minute += MINUTES_A_LABEL) {
        area_print(line, line.width * minute / 60, 0, ROLE_DIM, "%d", minute);
    }
    area_text_right(line, line.width, 0, ROLE_DIM, "60 min");
}

void sample_hour_draw(Area area, const SampleHour *hour, WantedBuffs wanted) {
    Lane lanes[LANES_MAX];
    const int count = min_int(choose_lanes(hour, wanted, lanes), area.height - 1);
    const int pitch = area.height >= 2 * count ? 2 : 1;
    for (int i = 0; i < count; i++) {
        draw_lane(area_line(area, i * pitch), hour, lanes[i]);
    }
    draw_axis(area_line(area, (count - 1) * pitch + 1));
}
