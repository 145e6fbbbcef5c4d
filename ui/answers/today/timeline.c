// The next day or two as lanes: ▲ a visit, ◆ something to do, ━ the time left for it, ○ an event.
#include "model/bakery/visits.h"
#include "ui/answers/moves/present_words.h"
#include "ui/answers/picture/axis.h"
#include "ui/answers/today/agenda.h"

enum { NAME_WIDTH = 8, ROOM_AFTER_LAST_MS = 3 * MS_PER_HOUR };

static bool has_time(const AgendaItem *item) {
    return item->kind != ITEM_NOTE;
}

static BitSet timed_topics(const Agenda *agenda) {
    BitSet topics = 0;
    for (const AgendaItem *item = agenda->items; item < agenda->items + agenda->count; item++) {
        if (has_time(item)) {
            topics |= bit_of((int)item->topic);
        }
    }
    return topics;
}

// A tall lane has its lines' first words below it, and then a gap.
static int lane_height(bool is_tall) {
    return is_tall ? 3 : 1;
}

int timeline_height(const Agenda *agenda, bool is_tall) {
    enum { VISITS_AND_AXIS = 2 };
    return VISITS_AND_AXIS + count_members(timed_topics(agenda)) * lane_height(is_tall);
}

static Axis axis_for(const Agenda *agenda) {
    int days = 1;
    for (const AgendaItem *item = agenda->items; item < agenda->items + agenda->count; item++) {
        if (has_time(item) && item->at + ROOM_AFTER_LAST_MS > agenda->now + MS_PER_DAY) {
            days = 2;
        }
    }
    return (Axis){.kind = AXIS_CLOCK,
                  .first = (double)agenda->now,
                  .last = (double)agenda->now + days * MS_PER_DAY};
}

static void draw_item(Area lane, const Axis *axis, const AgendaItem *item, bool is_selected) {
    if (item->until) {
        area_fill(axis_span(lane, axis, (double)item->at, (double)item->until), U'━', ROLE_ACCENT);
    }
    const double along = axis_share(axis, (double)item->at);
    const uint32_t mark = item->kind == ITEM_TASK ? U'◆' : U'○';
    area_fill(area_column_at(lane, along), along < 1 ? mark : U'→',
              is_selected ? ROLE_SELECTED : ROLE_GOLD);
}

// From the last to the first, so that each has the room up to the next.
static void draw_captions(Area line, const Axis *axis, const Agenda *agenda, Topic topic) {
    enum { LEAST_ROOM = 7 };
    double until = axis->last;
    for (int i = agenda->count - 1; i >= 0; i--) {
        const AgendaItem *item = &agenda->items[i];
        if (item->topic == topic && has_time(item)) {
            Area room = axis_span(line, axis, (double)item->at, until);
            area_take_right(&room, 1);
            if (room.width >= LEAST_ROOM) {
                write_left(room, ROLE_DIM, "%s", item->text.text);
            }
            until = (double)item->at;
        }
    }
}

static void draw_topic(Area lane, const Axis *axis, const Agenda *agenda, Topic topic,
                       const AgendaItem *selected) {
    for (const AgendaItem *item = agenda->items; item < agenda->items + agenda->count; item++) {
        if (item->topic == topic && has_time(item)) {
            draw_item(lane, axis, item, false);
        }
    }
    // The selected line goes last, so that no other hides it.
    if (selected && selected->topic == topic && has_time(selected)) {
        draw_item(lane, axis, selected, true);
    }
}

static void draw_visits(Area lane, const Axis *axis, const Agenda *agenda) {
    area_fill(lane, U'─', ROLE_BORDER);
    int64_t visit = visit_after(&agenda->scenario, local_time(agenda->now));
    while ((double)visit < axis->last) {
        area_fill(area_column_at(lane, axis_share(axis, (double)visit)), U'▲', ROLE_KEY);
        visit = visit_after(&agenda->scenario, local_time(visit));
    }
}

void timeline_draw(Area area, const Agenda *agenda, const AgendaItem *selected) {
    const bool is_tall = window_is_tall(area);
    const Axis axis = axis_for(agenda);
    Area names = area_take_left(&area, NAME_WIDTH);
    draw_axis(area_take_bottom(&area, 1), &axis);
    area_take_bottom(&names, 1);
    write_left(area_take_bottom(&names, 1), ROLE_DIM, "Visits");
    draw_visits(area_take_bottom(&area, 1), &axis, agenda);
    for (BitSet rest = timed_topics(agenda); rest;) {
        const Topic topic = (Topic)take_member(&rest);
        Area lane = area_take_top(&area, lane_height(is_tall));
        write_left(area_take_top(&names, lane_height(is_tall)), ROLE_DIM, "%s", TOPICS[topic].name);
        draw_topic(area_take_top(&lane, 1), &axis, agenda, topic, selected);
        draw_captions(area_take_top(&lane, 1), &axis, agenda, topic);
    }
}
