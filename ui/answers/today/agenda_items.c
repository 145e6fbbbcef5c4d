// The agenda's lines: keeping them in order, and their times in words.
#include <stdlib.h>
#include <string.h>

#include "ui/answers/text/dates.h"
#include "ui/answers/today/item_cost.h"

// The keys are in JSON and in a calendar's ids, so they never change.
const ItemSubject ITEM_SUBJECTS[AGENDA_MAX] = {
    [ITEM_CHECK] = {"lump-check", TOPIC_LUMPS, "check", false},
    [ITEM_PUT_BACK_NOW] = {"put-back-now", TOPIC_LUMPS, "plans", true},
    [ITEM_EXPORT] = {"lump-export", TOPIC_LUMPS, "plans", true},
    [ITEM_IMPORT] = {"lump-import", TOPIC_LUMPS, "plans", true},
    [ITEM_PUT_BACK] = {"put-back", TOPIC_LUMPS, "plans", true},
    [ITEM_GOLDEN_LUMP] = {"golden-lump", TOPIC_LUMPS, "plans", true},
    [ITEM_LEVELS] = {"levels", TOPIC_LUMPS, "plans", true},
    [ITEM_NO_LUMP_PLAN] = {"no-lump-plan", TOPIC_LUMPS, "plans", false},
    [ITEM_VISIT] = {"garden-visit", TOPIC_GARDEN, "visit", true},
    [ITEM_NEXT_VISIT] = {"garden-next-visit", TOPIC_GARDEN, "visit", true},
    [ITEM_CROP_DIES] = {"crop-dies", TOPIC_GARDEN, "drops", true},
    [ITEM_JUICY] = {"juicy-queenbeet", TOPIC_GARDEN, "growth", false},
    [ITEM_NO_VISIT] = {"no-garden-visit", TOPIC_GARDEN, "visit", false},
    [ITEM_SPELL] = {"spell", TOPIC_FATE, "ahead", true},
    [ITEM_COMBO] = {"combo", TOPIC_FATE, "ahead", true},
    [ITEM_LATER_COMBO] = {"later-combo", TOPIC_FATE, "ahead", false},
    [ITEM_NO_COMBO] = {"no-combo", TOPIC_FATE, "ahead", false},
    [ITEM_SEASON_ENDS] = {"season-ends", TOPIC_COOKIES, "odds", true},
    [ITEM_PLEDGE_ENDS] = {"pledge-ends", TOPIC_COOKIES, "odds", true},
    [ITEM_HUNT] = {"season-drops", TOPIC_SEASON, "drops", false},
    [ITEM_BANK] = {"bank", TOPIC_COOKIES, "bank", false},
    [ITEM_HELD_BACK] = {"held-back", TOPIC_LUMPS, "plans", false},
};

const AgendaItem *agenda_find(const Agenda *agenda, ItemId id) {
    for (int i = 0; i < agenda->count; i++) {
        if (agenda->items[i].id == id) {
            return &agenda->items[i];
        }
    }
    return NULL;
}

void agenda_add(Agenda *agenda, AgendaItem item, const char *format, ...) {
    if (agenda_find(agenda, item.id)) {
        abort();
    }
    va_list arguments;
    va_start(arguments, format);
    text_set_from(item.text.text, sizeof item.text.text, format, arguments);
    va_end(arguments);
    // The seconds that earlier moves take do not make a task a later one.
    const int64_t soonest = agenda->now + (item.kind == ITEM_TASK ? MS_PER_MINUTE : 0);
    if (item.at < soonest) {
        item.at = agenda->now;
    }
    if (!item.page) {
        item.topic = ITEM_SUBJECTS[item.id].topic;
        item.page = ITEM_SUBJECTS[item.id].page;
    }
    agenda->items[agenda->count] = item;
    agenda->count++;
}

void agenda_copy(Agenda *copy, const Agenda *agenda) {
    *copy = *agenda;
    for (int i = 0; i < agenda->count; i++) {
        copy->items[i].script = script_copy(&agenda->items[i].script);
    }
}

void agenda_free(Agenda *agenda) {
    for (int i = 0; i < agenda->count; i++) {
        script_free(&agenda->items[i].script);
    }
    agenda->count = 0;
}

// The later combo is only a note, but it stands beside the one that it could take the place of.
static bool goes_last(const AgendaItem *item) {
    return item->kind == ITEM_NOTE && item->id != ITEM_LATER_COMBO;
}

static bool comes_before(const AgendaItem *a, const AgendaItem *b) {
    if (goes_last(a) != goes_last(b)) {
        return goes_last(b);
    }
    return a->at < b->at;
}

// Stable, since lines at one time were added in the order that they must be done in.
void agenda_sort(Agenda *agenda) {
    for (int i = 1; i < agenda->count; i++) {
        const AgendaItem item = agenda->items[i];
        int at = i;
        for (; at > 0 && comes_before(&item, &agenda->items[at - 1]); at--) {
            agenda->items[at] = agenda->items[at - 1];
        }
        agenda->items[at] = item;
    }
}

// Counted from 1970, in the local zone.
static int64_t day_of(int64_t ms) {
    return (ms + (int64_t)offset_from_utc(ms / MS_PER_SECOND) * MS_PER_SECOND) / MS_PER_DAY;
}

Label agenda_clock(int64_t time, int64_t now) {
    const Label clock = format_clock((double)time, now);
    const char *hours = strchr(clock.text, ' ');
    return hours && day_of(time) == day_of(now) ? label_of("%s", hours + 1) : clock;
}

Label item_when(const AgendaItem *item, int64_t now) {
    if (item->when.text[0] || item->kind == ITEM_NOTE) {
        return item->when;
    }
    if (item->at > now) {
        return agenda_clock(item->at, now);
    }
    return item->until ? label_of("Now, by %s", agenda_clock(item->until, now).text)
                       : label_of("Now");
}

void agenda_table(Table *table, const Agenda *agenda) {
    table_columns(table, "When|Pane|What");
    for (const AgendaItem *item = agenda->items; item < agenda->items + agenda->count; item++) {
        table_row(table);
        table_worded(table, EXACT_CLOCK, (double)item->at, item_when(item, agenda->now).text);
        table_text(table, "%s", TOPICS[item->topic].name);
        table_text(table, "%s", item_words(agenda, item).text);
    }
}
