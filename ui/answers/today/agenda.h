// What to do and when to come back, put together from the planners of each topic.
//
// The topics share one playthrough, so a later line is planned for the bakery as the earlier ones
// leave it. Every line says what it costs, and none goes beyond the player's wishes.
#pragma once

#include "model/lumps/at_visits/begun_plan.h"
#include "ui/answers/moves/move_words.h"
#include "ui/answers/today/choices.h"

// What a line is about. An agenda has at most one of each.
typedef enum {
    ITEM_CHECK,
    ITEM_PUT_BACK_NOW,
    ITEM_EXPORT,
    ITEM_IMPORT,
    ITEM_PUT_BACK,
    ITEM_GOLDEN_LUMP,
    ITEM_LEVELS,
    ITEM_NO_LUMP_PLAN,
    ITEM_VISIT,
    ITEM_NEXT_VISIT,
    ITEM_CROP_DIES,
    ITEM_JUICY,
    ITEM_NO_VISIT,
    ITEM_SPELL,
    ITEM_COMBO,
    ITEM_LATER_COMBO,
    ITEM_NO_COMBO,
    ITEM_SEASON_ENDS,
    ITEM_PLEDGE_ENDS,
    ITEM_HUNT,
    ITEM_BANK,
    ITEM_HELD_BACK,
    AGENDA_MAX
} ItemId;

typedef struct {
    const char *key;
    Topic topic;
    const char *page; // of that pane, which has the rest
    bool is_timed;    // it can be a task or an event, and so stand in a calendar
} ItemSubject;

extern const ItemSubject ITEM_SUBJECTS[AGENDA_MAX];

typedef enum {
    ITEM_TASK,  // something to do
    ITEM_EVENT, // happens by itself
    ITEM_NOTE,  // worth knowing, at no particular time
} ItemKind;

// What following a line takes, beyond the price of its own moves.
typedef struct {
    double production_change;
    double closed_seconds; // these three are for a lump's whole plan
    double lost;           // cookies, by closing the game
    double spent;          // on every change and on putting it back, less what sales bring in
} ItemCost;

typedef struct {
    ItemId id;
    ItemKind kind;
    int64_t at;    // ms since 1970; the agenda's `now` for what can be done at once
    int64_t until; // 0 if it can wait
    Label when;    // in place of a time, if the clock cannot tell: "In 49 casts"
    Sentence text;
    Script script;
    ItemCost cost; // means nothing without moves
    Topic topic;   // without a page, these two are its subject's
    const char *page;
} AgendaItem;

typedef struct {
    Scenario scenario;
    int64_t now;
    int count;
    AgendaItem items[AGENDA_MAX];
    Label flags_to_allow; // what is held back
    ImportCheck check;    // of the plan that was begun
    BegunPlan begun;      // to be given with the next save
} Agenda;

typedef struct {
    bool line;
    bool ics;
    Wishes wishes;
    BegunPlan begun;
} TodayOptions;

// Rows of a table of fields, for a record that has a member `wishes`.
// clang-format off
#define WISH_FIELDS(Record)                                                                        \
    {FIELD("garden-for", FIELD_CHOICE, Record, wishes.garden), .words = &GARDEN_PURPOSE_WORDS,     \
     .fallback = "unsaid", .help = "What the garden is for"},                                      \
    {FIELD("closed-hours", FIELD_NUMBER, Record, wishes.closed_hours), .high = CLOSED_HOURS_MAX,   \
     .step = 6, .fallback = TEXT_OF(USUAL_CLOSED_HOURS),                                           \
     .help = "How many hours the game may be closed over one plan for a lump; 0 for never"},       \
    {FIELD("never-touch", FIELD_SET, Record, wishes.untouched), .words = &POSSESSION_WORDS,        \
     .fallback = "none", .help = "What must never be touched"},                                    \
    {FIELD("lasting-changes", FIELD_SWITCH, Record, wishes.lasting_changes),                       \
     .help = "Allow popping wrinklers, and changes that are too dear to put back"}
// clang-format on
enum { WISH_COUNT = 4 };

extern const Answer TODAY_ANSWER; // Agenda; its input may be PaneChoices

void agenda_make(const Request *request, Agenda *agenda);
// Free both.
void agenda_copy(Agenda *copy, const Agenda *agenda);
void agenda_free(Agenda *agenda);
// Adds a line; it takes over the item's script.
PRINTF_LIKE(3) void agenda_add(Agenda *agenda, AgendaItem item, const char *format, ...);
// What is urgent first, and otherwise in the order of doing.
void agenda_sort(Agenda *agenda);
// NULL if it has no such line.
const AgendaItem *agenda_find(const Agenda *agenda, ItemId id);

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
