// The next day or two as lanes: ▲ a visit, ◆ something to do, ━ the time left for it, ○ an event.
#include <time.h>

#include "model/bakery/visits.h"
#include "ui/answers/moves/present_words.h"
#include "ui/answers/today/agenda.h"

enum { NAME_WIDTH = 8, LEAST_HOURS = 24, MOST_HOURS = 48, LABEL_ROOM = 7 };

typedef struct {
    int64_t start;
    double ms_per_cell;
    int width;
} Scale;

static int cell_at(const Scale *scale, int64_t time) {
    return (int)fmin(scale->width, (double)(time - scale->start) / scale->ms_per_cell);
}

static bool has_time(const AgendaItem *item) {
    return item->kind != ITEM_NOTE;
}

static BitSet timed_topics(const Agenda *agenda) {
    BitSet topics = 0;
    for (int i = 0; i < agenda->count; i++) {
        topics |= has_time(&agenda->items[i]) ? bit_of((int)agenda->items[i].topic) : 0;
    }
    return topics;
}

static int lane_height(bool is_tall) {
    return is_tall ? 3 : 1;
}

int timeline_height(const Agenda *agenda, bool is_tall) {
    int height = 2;
    for (int topic = 0; topic < TOPIC_COUNT; topic++) {
        height += has_bit(timed_topics(agenda), topic) ? lane_height(is_tall) : 0;
    }
    return height;
}

static Scale scale_for(const Agenda *agenda, int width) {
    double hours = LEAST_HOURS;
    for (const AgendaItem *item = agenda->items; item < agenda->items + agenda->count; item++) {
        hours =
            fmax(hours, has_time(item) ? (double)(item->at - agenda->now) / MS_PER_HOUR + 3 : 0);
    }
    return (Scale){agenda->now,
                   (hours > LEAST_HOURS ? MOST_HOURS : LEAST_HOURS) * (double)MS_PER_HOUR /
                       max_int(1, width),
                   width};
}

// Hours are labelled as densely as there is room for, and midnight by its day.
static void draw_axis(Area labels, Area axis, const Scale *scale) {
    enum { QUARTER_MS = 15 * MS_PER_MINUTE }; // every zone's hours begin on one
    static const int steps[] = {2, 3, 4, 6, 12};
    int step = 0;
    while (step + 1 < COUNT_OF(steps) &&
           steps[step] * MS_PER_HOUR < LABEL_ROOM * scale->ms_per_cell) {
        step++;
    }
    area_fill(axis, U'─', ROLE_BORDER);
    int free_from = area_text(labels, 0, 0, ROLE_STRONG, "now") + 1;
    for (int64_t time = scale->start / QUARTER_MS * QUARTER_MS + QUARTER_MS;
         cell_at(scale, time) < scale->width; time += QUARTER_MS) {
        const time_t seconds = (time_t)(time / MS_PER_SECOND);
        const int x = cell_at(scale, time);
        struct tm local;
        Label label;
        if (!localtime_r(&seconds, &local) || local.tm_min != 0 ||
            local.tm_hour % steps[step] != 0) {
            continue;
        }
        strftime(label.text, sizeof label.text, local.tm_hour ? "%H:%M" : "%a", &local);
        area_put(axis, x, 0, U'┴', ROLE_BORDER);
        if (x >= free_from && x + text_width(label.text) <= labels.width) {
            free_from =
                area_text(labels, x, 0, local.tm_hour ? ROLE_DIM : ROLE_STRONG, label.text) + 1;
        }
    }
}

static void draw_item(Area lane, const Scale *scale, const AgendaItem *item, bool is_selected) {
    const int x = cell_at(scale, item->at);
    for (int at = x + 1; item->until && at <= cell_at(scale, item->until); at++) {
        area_put(lane, at, 0, U'━', is_selected ? ROLE_GOLD : ROLE_ACCENT);
    }
    const uint32_t mark = x == scale->width ? U'→' : item->kind == ITEM_TASK ? U'◆' : U'○';
    area_put(lane, min_int(x, scale->width - 1), 0, mark, is_selected ? ROLE_SELECTED : ROLE_GOLD);
}

// From the last to the first, so that each has the room up to the next.
static void draw_captions(Area line, const Scale *scale, const Agenda *agenda, Topic topic) {
    enum { LEAST_ROOM = 7 };
    int end = line.width + 1;
    for (int i = agenda->count - 1; i >= 0; i--) {
        const AgendaItem *item = &agenda->items[i];
        const int x = cell_at(scale, item->at);
        if (item->topic == topic && has_time(item)) {
            area_text(area_part(line, x, 0, end - x > LEAST_ROOM ? end - x - 1 : 0, 1), 0, 0,
                      ROLE_DIM, item->text.text);
            end = x;
        }
    }
}

void timeline_draw(Area area, const Agenda *agenda, bool is_tall, int selected) {
    Area names = area_take_left(&area, NAME_WIDTH);
    const Scale scale = scale_for(agenda, area.width);
    draw_axis(area_line(area, 0), area_line(area, 1), &scale);
    area_text(names, 0, 1, ROLE_DIM, "Visits");
    for (int64_t visit = agenda->now;
         cell_at(&scale, visit = visit_after(&agenda->scenario, local_time(visit))) <
         scale.width;) {
        area_put(area, cell_at(&scale, visit), 1, U'▲', ROLE_KEY);
    }
    int y = 2;
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++) {
        if (!has_bit(timed_topics(agenda), (int)topic)) {
            continue;
        }
        const Area lane = area_line(area, y + is_tall);
        area_text(names, 0, y + is_tall, ROLE_DIM, TOPICS[topic].name);
        if (is_tall) {
            draw_captions(area_line(area, y + 2), &scale, agenda, topic);
        }
        y += lane_height(is_tall);
        // The selected line goes last, so that no other hides it.
        for (int i = 0; i <= agenda->count; i++) {
            const int index = i < agenda->count ? i : selected;
            if (index >= 0 && index < agenda->count && agenda->items[index].topic == topic &&
                has_time(&agenda->items[index])) {
                draw_item(lane, &scale, &agenda->items[index], i == agenda->count);
            }
        }
    }
}
