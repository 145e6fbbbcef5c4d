// `cookiescope today`.
#include <limits.h>
#include <stdlib.h>

#include "model/bakery/visits.h"
#include "ui/answers/moves/move_json.h"
#include "ui/answers/moves/present_words.h"
#include "ui/answers/today/item_cost.h"

static bool solve(const Request *request, void *result, Problem *problem) {
    const TodayOptions *options = request->options;
    if (options->line && options->ics) {
        return problem_set(problem, "give one of --line, --ics and --json");
    }
    agenda_make(request, result);
    return true;
}

static void release(void *result) {
    agenda_free(result);
}

static Sentence begun_text(const Agenda *agenda) {
    Sentence text = {""};
    begun_plan_format(&agenda->begun, text.text, sizeof text.text);
    return text;
}

static void today_sheet(const Reply *reply, Sheet *sheet) {
    const VisitTimes times = visit_times(reply->request.scenario);
    Sentence visits;
    visit_times_format(&times, ", ", visits.text, sizeof visits.text);
    agenda_table(sheet_table(sheet, "%s", ""), reply->result);
    sheet_note(sheet, "For visits at %s%s.", visits.text,
               reply->request.scenario->visits.count ? "" : "; --visits gives your own");
    const Agenda *agenda = reply->result;
    if (agenda->begun.born) {
        sheet_note(sheet,
                   "To have the lump's import checked, and be reminded of what to put back, give "
                   "your next save with --begun %s",
                   begun_text(agenda).text);
    }
}

static void add_cost(cJSON *row, const Agenda *agenda, const AgendaItem *item) {
    const ItemCost *cost = &item->cost;
    json_add_number(row, "production_change", cost->production_change);
    json_add_number(row, "spent", item->script.price);
    json_add_number(row, "spent_hours", agenda_hours(agenda, item->script.price));
    json_add_number(row, "lumps_spent", item_lumps_spent(item));
    if (cost->closed_seconds > 0 || item->id == ITEM_EXPORT) {
        json_add_number(row, "closed_seconds", cost->closed_seconds);
        json_add_number(row, "lost_hours", agenda_hours(agenda, cost->lost));
        json_add_number(row, "plan_spent_hours", agenda_hours(agenda, cost->spent));
    }
}

static void today_json(const Reply *reply, cJSON *json) {
    static const char *const kinds[] = {
        [ITEM_TASK] = "task", [ITEM_EVENT] = "event", [ITEM_NOTE] = "note"};
    const Agenda *agenda = reply->result;
    cJSON *items = json_add_array(json, "items");
    for (const AgendaItem *item = agenda->items; item < agenda->items + agenda->count; item++) {
        cJSON *row = json_add_object(items, NULL);
        json_add_text(row, "id", ITEM_SUBJECTS[item->id].key);
        json_add_number(row, "at", (double)item->at);
        json_add_number(row, "until", item->until ? (double)item->until : NAN);
        json_add_text(row, "pane", TOPICS[item->topic].key);
        json_add_text(row, "page", item->page);
        json_add_text(row, "kind", kinds[item->kind]);
        json_add_text(row, "text", item_words(agenda, item).text);
        if (item->script.count > 0) {
            add_cost(row, agenda, item);
            json_add_moves(row, &item->script);
        }
    }
    json_add_text(json, "begun", begun_text(agenda).text);
}

// The first thing to do, and when the player is next needed.
static void print_line(const Agenda *agenda, Charset charset, FILE *out) {
    const AgendaItem *end = agenda->items + agenda->count;
    const AgendaItem *first = agenda->items;
    while (first < end && first->kind != ITEM_TASK) {
        first++;
    }
    if (first == end) {
        first = agenda->items;
    }
    // A deadline matters more than a line that can wait.
    const AgendaItem *next = end;
    for (const AgendaItem *item = first + 1; item < end && next == end; item++) {
        if (item->kind == ITEM_TASK && (item->at > first->at || item->until)) {
            next = item;
        }
    }
    const Label when = item_when(first, agenda->now);
    Sheet sheet = {0};
    sheet_note(&sheet, "%s%s%s%s", when.text, when.text[0] ? ": " : "",
               item_words(agenda, first).text,
               next < end ? label_of(" Next: %s, %s.", TOPICS[next->topic].name,
                                     item_when(next, agenda->now).text)
                                .text
                          : "");
    sheet_print(&sheet, (TextStyle){.charset = charset, .width = INT_MAX}, out);
    sheet_free(&sheet);
}

static const char *own_form(const void *record) {
    const TodayOptions *options = record;
    return options->line || options->ics ? "--line, --ics" : NULL;
}

static void print_own_form(const Reply *reply, Charset charset, FILE *out) {
    const TodayOptions *options = reply->request.options;
    if (options->ics) {
        agenda_print_calendar(reply->result, out);
    } else {
        print_line(reply->result, charset, out);
    }
}

static bool parse_begun(void *record, const char *text, Problem *problem) {
    return begun_plan_parse(text, &((TodayOptions *)record)->begun, problem);
}

static void format_begun(const void *record, char *out, size_t size) {
    begun_plan_format(&((const TodayOptions *)record)->begun, out, size);
}

static const FieldForm BEGUN_FORM = {parse_begun, format_begun, "PLAN", false};

static const Field FLAGS[] = {
    WISH_FIELDS(TodayOptions),
    {FIELD("begun", FIELD_CUSTOM, TodayOptions, begun), .form = &BEGUN_FORM, .fallback = "none",
     .help = "The lump's plan as the last agenda printed it, to follow it through"},
    {FIELD("line", FIELD_SWITCH, TodayOptions, line),
     .help = "Print one line, for a status bar or a login message"},
    {FIELD("ics", FIELD_SWITCH, TodayOptions, ics), .help = "Print an iCalendar file"},
};

const Answer TODAY_ANSWER = {.name = "today",
                             .summary = "What to do, and when to come back",
                             ANSWER_OPTIONS(TodayOptions, FLAGS),
                             .result_size = sizeof(Agenda),
                             .is_slow = true,
                             .follows_clock = true,
                             .updating = UPDATE_ALWAYS,
                             .solve = solve,
                             .release = release,
                             .sheet = today_sheet,
                             .json = today_json,
                             .own_form = own_form,
                             .print = print_own_form};
