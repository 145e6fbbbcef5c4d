#include "ui/terminal/input.h"

#include <stdlib.h>
#include <string.h>

#include "model/bakery/save.h"

#define PASTE_OPENS "\033[200~"
#define PASTE_CLOSES "\033[201~"

enum {
    MARKER_LENGTH = 6,
    MOST_HELD = 2 * SAVE_MAX_BYTES,
    // Unmarked text this long and this varied, arriving at once, was not typed. A held key or a
    // slow link also gives long bursts, but of few different keys.
    PASTE_LEAST_BYTES = 24,
    PASTE_LEAST_KINDS = 9,
    SEQUENCE_PATIENCE_MS = 25,
    PASTE_PATIENCE_MS = 60,
    SAVE_PATIENCE_MS = 600, // a save without its end mark is probably still arriving
    MARKED_PASTE_PATIENCE_MS = 3000,
};

static Slice waiting(const InputBuffer *input) {
    return input->bytes ? (Slice){input->bytes + input->taken, input->length - input->taken}
                        : slice_of("");
}

// The offset of `part` at or after `from`, or the length if it is not there.
static size_t find(Slice text, size_t from, const char *part) {
    const size_t length = strlen(part);
    for (size_t at = from; at + length <= text.length; at++) {
        if (text.start[at] == part[0] && memcmp(text.start + at, part, length) == 0) {
            return at;
        }
    }
    return text.length;
}

static bool starts_with(Slice text, const char *start) {
    return text.length >= strlen(start) && memcmp(text.start, start, strlen(start)) == 0;
}

void input_add(InputBuffer *input, Slice bytes) {
    if (input->taken > 0) {
        input->length -= input->taken;
        memmove(input->bytes, input->bytes + input->taken, input->length);
        input->taken = 0;
    }
    if (input->length > MOST_HELD) {
        // The tail stays, since it may hold half of the closing marker.
        memmove(input->bytes + MOST_HELD - MARKER_LENGTH,
                input->bytes + input->length - MARKER_LENGTH, MARKER_LENGTH);
        input->length = MOST_HELD;
        input->searched = MOST_HELD - MARKER_LENGTH;
    }
    if (!input->bytes || input->length + bytes.length > input->capacity) {
        input->capacity = 2 * (input->length + bytes.length);
        input->bytes = reallocate(input->bytes, input->capacity, 1);
    }
    memcpy(input->bytes + input->length, bytes.start, bytes.length);
    input->length += bytes.length;
    input->is_settled = false;
    input->is_typing = false;
}

static bool is_unmarked_paste(Slice burst) {
    enum { SAMPLE = 4096 };
    bool seen[256] = {false};
    int kinds = 0;
    size_t text_bytes = 0;
    Slice rest = {burst.start, burst.length < SAMPLE ? burst.length : SAMPLE};
    while (rest.length > 0 && !starts_with(rest, PASTE_OPENS)) {
        Event event;
        if (sequence_take(&rest, &event) && event.kind == EVENT_KEY && key_is_text(event.key)) {
            kinds += !seen[event.key & 0xFF];
            seen[event.key & 0xFF] = true;
            text_bytes++;
        }
    }
    return text_bytes >= SAMPLE / 2 ||
           (text_bytes >= PASTE_LEAST_BYTES && kinds >= PASTE_LEAST_KINDS);
}

// The length of the marked paste at the start, up to its closing marker or the end of the bytes.
static size_t marked_length(InputBuffer *input) {
    const Slice burst = waiting(input);
    const size_t end = find(burst, input->searched, PASTE_CLOSES);
    input->searched = end < burst.length ? end : burst.length - MARKER_LENGTH;
    return end;
}

static bool is_unfinished_save(Slice burst) {
    enum { HEAD = 200, TAIL = 40 };
    const Slice head = {burst.start, burst.length < HEAD ? burst.length : HEAD};
    const size_t tail = burst.length > TAIL ? burst.length - TAIL : 0;
    return find(head, 0, "Mi4") < head.length && find(burst, tail, "END") == burst.length;
}

int input_patience_ms(InputBuffer *input) {
    const Slice burst = waiting(input);
    if (input->is_settled || burst.length == 0) {
        return 0;
    }
    if (starts_with(burst, PASTE_OPENS)) {
        return marked_length(input) == burst.length ? MARKED_PASTE_PATIENCE_MS : 0;
    }
    if (input->is_typing) {
        return 0;
    }
    if (is_unfinished_save(burst)) {
        return SAVE_PATIENCE_MS;
    }
    if (is_unmarked_paste(burst)) {
        return PASTE_PATIENCE_MS;
    }
    // Several letters at once may open a paste, as may the 'M' that every save starts with.
    const bool may_grow = burst.start[0] == 'M' || (burst.length > 1 && burst.start[0] != '\033');
    return may_grow || sequence_is_cut(burst) ? SEQUENCE_PATIENCE_MS : 0;
}

void input_settle(InputBuffer *input) {
    input->is_settled = true;
}

static bool take_paste(InputBuffer *input, Slice text, size_t used, Event *event) {
    *event = (Event){.kind = EVENT_PASTE, .text = text};
    input->taken += used;
    input->searched = 0;
    return true;
}

bool input_take(InputBuffer *input, Event *event) {
    while (waiting(input).length > 0 && input_patience_ms(input) == 0) {
        Slice burst = waiting(input);
        if (starts_with(burst, PASTE_OPENS)) {
            const size_t end = marked_length(input);
            const Slice text = {burst.start + MARKER_LENGTH, end - MARKER_LENGTH};
            return take_paste(input, text, end < burst.length ? end + MARKER_LENGTH : end, event);
        }
        if (!input->is_typing && is_unmarked_paste(burst)) {
            return take_paste(input, burst, burst.length, event);
        }
        input->is_typing = true;
        const bool is_event = sequence_take(&burst, event);
        input->taken = input->length - burst.length;
        if (is_event) {
            return true;
        }
    }
    return false;
}

void input_free(InputBuffer *input) {
    free(input->bytes);
}
