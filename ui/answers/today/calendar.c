// The agenda as iCalendar. The format is small enough to write here, where libical would bring ICU
// into the static binary; the tests read it back with libical.
#include <string.h>
#include <time.h>

#include "ui/answers/today/agenda.h"

enum { LINE_OCTETS = 75, USUAL_MINUTES = 10 };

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
    const time_t seconds = (time_t)(ms / MS_PER_SECOND);
    struct tm utc = {0};
    Label label = {""};
    gmtime_r(&seconds, &utc);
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

// The id leaves the time out, so that importing a newer agenda moves an event and adds no twin.
static void print_event(const Agenda *agenda, const AgendaItem *item, FILE *out) {
    int earlier = 0;
    for (const AgendaItem *other = agenda->items; other < item; other++) {
        earlier += other->topic == item->topic;
    }
    fputs("BEGIN:VEVENT\r\n", out);
    print_text(
        "UID",
        label_of("cookiescope-%s-%s-%d", agenda->scenario.seed, TOPICS[item->topic].key, earlier)
            .text,
        out);
    print_time("DTSTAMP", agenda->now, out);
    print_time("DTSTART", item->at, out);
    print_time("DTEND",
               item->until > item->at + MS_PER_SECOND ? item->until
                                                      : item->at + USUAL_MINUTES * MS_PER_MINUTE,
               out);
    print_text("SUMMARY", item->text.text, out);
    print_description(agenda, item, out);
    fputs("TRANSP:TRANSPARENT\r\n", out);
    if (item->kind == ITEM_TASK && item->at > agenda->now) {
        fputs("BEGIN:VALARM\r\nACTION:DISPLAY\r\nTRIGGER:PT0S\r\n", out);
        print_text("DESCRIPTION", item->text.text, out);
        fputs("END:VALARM\r\n", out);
    }
    fputs("END:VEVENT\r\n", out);
}

void agenda_print_calendar(const Agenda *agenda, FILE *out) {
    fputs("BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//cookiescope//today//EN\r\n", out);
    print_text("X-WR-CALNAME", agenda->scenario.origin.bakery, out);
    for (const AgendaItem *item = agenda->items; item < agenda->items + agenda->count; item++) {
        // A calendar may not be empty, so a note stands in if there is nothing else.
        if (item->kind != ITEM_NOTE || item == agenda->items) {
            print_event(agenda, item, out);
        }
    }
    fputs("END:VCALENDAR\r\n", out);
}
