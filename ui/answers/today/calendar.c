// The agenda as iCalendar. The format is small enough to write here, where libical would bring ICU
// into the static binary; the tests read it back with libical.
#include <string.h>

#include "ui/answers/text/dates.h"
#include "ui/answers/today/item_cost.h"

enum { LINE_OCTETS = 75, USUAL_MINUTES = 10 };
// The start of 2013, the game's first year. Counted from then, seconds fit an INTEGER until 2081.
enum { FIRST_SEQUENCE_SECONDS = 1356998400 };

typedef struct {
    FILE *out;
    size_t octets; // of the line so far
} FoldedLine;

static void put_folded(FoldedLine *line, const char *bytes, size_t length) {
    if (line->octets + length > LINE_OCTETS) {
        fputs("\r\n ", line->out);
        line->octets = 1;
    }
    line->octets += fwrite(bytes, 1, length, line->out);
}

static void put_text(FoldedLine *line, const char *text) {
    for (Slice rest = slice_of(text); rest.length > 0;) {
        const uint32_t character = utf8_take(&rest);
        char bytes[UTF8_MAX_BYTES] = {'\\', character == '\n' ? 'n' : (char)character};
        const bool is_escaped = character < 0x80 && strchr("\\;,\n", (int)character);
        const uint32_t shown = character_is_control(character) ? REPLACEMENT_CHARACTER : character;
        put_folded(line, bytes, is_escaped ? 2 : utf8_encode(shown, bytes));
    }
}

static FoldedLine start_line(const char *name, FILE *out) {
    return (FoldedLine){out, (size_t)max_int(0, fprintf(out, "%s:", name))};
}

static void print_text(const char *name, const char *text, FILE *out) {
    FoldedLine line = start_line(name, out);
    put_text(&line, text);
    fputs("\r\n", out);
}

static void print_time(const char *name, int64_t ms, FILE *out) {
    struct tm utc = {0};
    Label label = {""};
    utc_date((double)ms / MS_PER_SECOND, &utc);
    strftime(label.text, sizeof label.text, "%Y%m%dT%H%M%SZ", &utc);
    fprintf(out, "%s:%s\r\n", name, label.text);
}

static void print_description(const Agenda *agenda, const AgendaItem *item, FILE *out) {
    FoldedLine line = start_line("DESCRIPTION", out);
    put_text(&line, "Bakery: ");
    put_text(&line, agenda->scenario.origin.bakery);
    for (int i = 0; i < item->script.count; i++) {
        put_text(&line, label_of("\n%d. ", i + 1).text);
        put_text(&line, made_move_words(&item->script.moves[i], item->at).text);
    }
    fputs("\r\n", out);
}

// The bakery's founding outlasts an ascension and a change of name. A calendar takes the event with
// the higher SEQUENCE, and nothing is remembered here, so that is a count of seconds.
static void begin_event(const Agenda *agenda, ItemId id, FILE *out) {
    const double seconds = floor((double)agenda->now / MS_PER_SECOND) - FIRST_SEQUENCE_SECONDS;
    const Label uid = label_of("cookiescope-%lld-%s", (long long)agenda->scenario.origin.founded,
                               ITEM_SUBJECTS[id].key);
    fputs("BEGIN:VEVENT\r\n", out);
    print_text("UID", uid.text, out);
    fprintf(out, "SEQUENCE:%.0f\r\n", fmin(fmax(seconds, 0), INT32_MAX));
    print_time("DTSTAMP", agenda->now, out);
    fputs("TRANSP:TRANSPARENT\r\n", out);
}

static void print_event(const Agenda *agenda, const AgendaItem *item, FILE *out) {
    const bool has_deadline = item->until > item->at + MS_PER_SECOND;
    begin_event(agenda, item->id, out);
    fputs("STATUS:CONFIRMED\r\n", out);
    print_time("DTSTART", item->at, out);
    print_time("DTEND", has_deadline ? item->until : item->at + USUAL_MINUTES * MS_PER_MINUTE, out);
    print_text("SUMMARY", item_words(agenda, item).text, out);
    print_description(agenda, item, out);
    if (item->kind == ITEM_TASK && item->at > agenda->now) {
        fputs("BEGIN:VALARM\r\nACTION:DISPLAY\r\nTRIGGER:PT0S\r\n", out);
        print_text("DESCRIPTION", item->text.text, out);
        fputs("END:VALARM\r\n", out);
    }
    fputs("END:VEVENT\r\n", out);
}

// An earlier file may have had this event. It is dated yesterday, so that it is out of the way even
// in a calendar that shows cancelled events.
static void print_cancellation(const Agenda *agenda, ItemId id, FILE *out) {
    begin_event(agenda, id, out);
    fputs("STATUS:CANCELLED\r\n", out);
    print_time("DTSTART", agenda->now - MS_PER_DAY, out);
    print_text("SUMMARY", label_of("Not planned: %s", format_key(ITEM_SUBJECTS[id].key).text).text,
               out);
    fputs("END:VEVENT\r\n", out);
}

static bool is_event(const AgendaItem *item) {
    return item && item->kind != ITEM_NOTE && ITEM_SUBJECTS[item->id].is_timed;
}

void agenda_print_calendar(const Agenda *agenda, FILE *out) {
    fputs("BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//cookiescope//today//EN\r\n", out);
    print_text("X-WR-CALNAME", agenda->scenario.origin.bakery, out);
    for (const AgendaItem *item = agenda->items; item < agenda->items + agenda->count; item++) {
        if (is_event(item)) {
            print_event(agenda, item, out);
        }
    }
    for (ItemId id = 0; id < AGENDA_MAX; id++) {
        if (ITEM_SUBJECTS[id].is_timed && !is_event(agenda_find(agenda, id))) {
            print_cancellation(agenda, id, out);
        }
    }
    fputs("END:VCALENDAR\r\n", out);
}
