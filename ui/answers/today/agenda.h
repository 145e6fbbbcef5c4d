// What to do and when to come back, put together from the other answers.
//
// Each topic asks its own planner and adds lines with their moves. The topics share one
// playthrough, so a later line is planned for the bakery as the earlier ones leave it.
#pragma once

#include "ui/answers/moves/move_words.h"
#include "ui/answers/today/choices.h"

enum { AGENDA_MAX = 16 };

typedef enum {
    ITEM_TASK,  // something to do
    ITEM_EVENT, // happens by itself
    ITEM_NOTE,  // worth knowing, at no particular time
} ItemKind;

typedef struct {
    Topic topic;
    const char *page; // of that pane, which has the rest
    ItemKind kind;
    int64_t at;    // ms since 1970; the agenda's `now` for what can be done at once
    int64_t until; // 0 if it can wait
    Label when;    // in place of a time, if the clock cannot tell: "In 49 casts"
    Sentence text;
    Script script;
} AgendaItem;

typedef struct {
    Scenario scenario;
    int64_t now;
    int count;
    AgendaItem items[AGENDA_MAX];
} Agenda;

// `request` gives the scenario, the time and the settings given. Its input may be PaneChoices.
void agenda_make(const Request *request, Agenda *agenda);
// Free both.
void agenda_copy(Agenda *copy, const Agenda *agenda);
void agenda_free(Agenda *agenda);
// Adds a line; it takes over the item's script.
PRINTF_LIKE(3) void agenda_add(Agenda *agenda, AgendaItem item, const char *format, ...);
// What is urgent first, and otherwise in the order of doing.
void agenda_sort(Agenda *agenda);

// "Now, by 16:50", "18:00", "Sat 09:42"
Label item_when(const AgendaItem *item, int64_t now);
// The clock alone within the day, and else as format_clock.
Label agenda_clock(int64_t time, int64_t now);
void agenda_table(Table *table, const Agenda *agenda);
// The next day or two: a lane for the visits, and one for each topic with a time in it.
// A tall one has each line's first words under its mark.
int timeline_height(const Agenda *agenda, bool is_tall);
void timeline_draw(Area area, const Agenda *agenda, const AgendaItem *selected);
// RFC 5545.
void agenda_print_calendar(const Agenda *agenda, FILE *out);

typedef struct {
    bool line;
    bool ics;
} TodayOptions;

extern const Answer TODAY_ANSWER; // Agenda
