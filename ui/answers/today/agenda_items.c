// The agenda's lines: keeping them in order, and their times in words.
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "ui/answers/today/agenda.h"

void agenda_add(Agenda *agenda, AgendaItem item, const char *format, ...) {
    if (agenda->count == AGENDA_MAX) {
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

static bool comes_before(const AgendaItem *a, const AgendaItem *b) {
    if ((a->kind == ITEM_NOTE) != (b->kind == ITEM_NOTE)) {
        return b->kind == ITEM_NOTE;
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

static int day_of(int64_t ms) {
    const time_t seconds = (time_t)(ms / MS_PER_SECOND);
    struct tm local;
    return localtime_r(&seconds, &local) ? local.tm_year * 400 + local.tm_yday : -1;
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
        table_text(table, "%s", item->text.text);
    }
}
