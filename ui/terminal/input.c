#include "ui/terminal/input.h"

#include <stdlib.h>
#include <string.h>

#include "model/bakery/save.h"
#include "ui/terminal/bursts.h"
#include "ui/terminal/sequences.h"

enum {
    MARKER_LENGTH = 6,
    ARROW_LENGTH = 3,
    MOST_HELD = 2 * SAVE_MAX_BYTES,
    BURST_GAP_MS = 25, // bytes this close were sent together
    PASTE_GAP_MS = 60,
    STALL_MS = 2500, // a link may stall for 2 s, and the machine may be slow on top of that
};

static Slice waiting(const InputBuffer *input) {
    return input->bytes ? (Slice){input->bytes + input->taken, input->length - input->taken}
                        : slice_of("");
}

static void note_arrival(InputBuffer *input, Slice bytes) {
    const bool is_one_key = bytes.length == 1 || slice_starts_with(bytes, "\033");
    const bool follows_lone_escape =
        slice_equals(waiting(input), "\033") && input->quiet_ms >= BURST_GAP_MS;
    if (follows_lone_escape || input->arrival == ARRIVED_SINGLY) {
        input->arrival = is_one_key ? ARRIVED_SINGLY : ARRIVED_LATER;
    }
    input->is_interrupted = bytes.length <= ARROW_LENGTH &&
                            (input->is_interrupted || input->quiet_ms >= STALL_MS) &&
                            slice_starts_with(waiting(input), PASTE_OPENS);
    if (input->resumable_save > 0 && burst_continues_save(bytes)) {
        input->taken -= input->resumable_save;
    }
    input->resumable_save = 0;
    input->quiet_ms = 0;
    input->is_typing = false;
}

void input_add(InputBuffer *input, Slice bytes) {
    note_arrival(input, bytes);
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
}

static void advance(InputBuffer *input, size_t length) {
    input->taken += length;
    input->searched = 0;
    input->resumable_save = 0;
    input->arrival = ARRIVED_TOGETHER;
}

// The length of the marked paste at the start, up to its closing marker or the end of the bytes.
static size_t marked_length(InputBuffer *input) {
    const Slice burst = waiting(input);
    const Slice rest = {burst.start + input->searched, burst.length - input->searched};
    const size_t end = input->searched + slice_find(rest, PASTE_CLOSES);
    input->searched = end < burst.length ? end : burst.length - MARKER_LENGTH;
    return end;
}

static bool is_in_marked_paste(InputBuffer *input) {
    return slice_starts_with(waiting(input), PASTE_OPENS) &&
           marked_length(input) == waiting(input).length;
}

// Whether text starts here that has not been judged yet. A sequence is always taken first.
static bool is_new_text(const InputBuffer *input) {
    return !input->is_typing && waiting(input).start[0] != PRESS_ESCAPE;
}

static bool is_unmarked_paste(const InputBuffer *input) {
    const Slice burst = waiting(input);
    return is_new_text(input) && !(input->expects_text && burst_is_line(burst)) &&
           burst_is_paste(&input->keymap, burst);
}

// The silence that must follow the waiting bytes before the first of them can be handed on.
static int silence_needed_ms(InputBuffer *input) {
    const Slice burst = waiting(input);
    if (slice_starts_with(burst, PASTE_OPENS)) {
        return is_in_marked_paste(input) ? STALL_MS : 0;
    }
    if (token_read(&input->keymap, burst).kind == TOKEN_CUT) {
        return input->quiet_ms < BURST_GAP_MS ? BURST_GAP_MS : STALL_MS;
    }
    if (!is_new_text(input)) {
        return 0;
    }
    if (input->quiet_ms >= BURST_GAP_MS) {
        return !is_unmarked_paste(input) ? 0 : burst_is_unfinished(burst) ? STALL_MS : PASTE_GAP_MS;
    }
    // Several letters at once may open a paste, as may the 'M' that every save starts with.
    return burst.length > 1 || burst.start[0] == 'M' ? BURST_GAP_MS : 0;
}

int input_patience_ms(InputBuffer *input) {
    return waiting(input).length > 0 ? max_int(0, silence_needed_ms(input) - input->quiet_ms) : 0;
}

PasteNews input_settle(InputBuffer *input) {
    input->quiet_ms += input_patience_ms(input);
    if (!is_in_marked_paste(input)) {
        return PASTE_FLOWS;
    }
    // Keys queue behind the rest of a paste, so one that gets through shows that its end is lost.
    if (input->is_interrupted) {
        advance(input, waiting(input).length);
        return PASTE_DROPPED;
    }
    return PASTE_STALLED;
}

bool input_holds_escape(const InputBuffer *input) {
    const Slice burst = waiting(input);
    return slice_equals(burst, "\033")
               ? input->quiet_ms >= BURST_GAP_MS
               : input->arrival == ARRIVED_SINGLY && !slice_starts_with(burst, PASTE_OPENS);
}

static Event take_marked_paste(InputBuffer *input) {
    const size_t end = marked_length(input);
    const Slice text = {waiting(input).start + MARKER_LENGTH, end - MARKER_LENGTH};
    advance(input, end + MARKER_LENGTH);
    return (Event){.kind = EVENT_PASTE, .text = text};
}

static Event take_unmarked_paste(InputBuffer *input) {
    enum { LONGEST_CUT = 32 };
    Slice text = waiting(input);
    // The start of a key's sequence may have come with it, and must wait for its rest.
    for (size_t back = 1; back < LONGEST_CUT && back < text.length; back++) {
        const Slice tail = {text.start + text.length - back, back};
        if (tail.start[0] == PRESS_ESCAPE && token_read(&input->keymap, tail).kind == TOKEN_CUT) {
            text.length -= back;
            break;
        }
    }
    advance(input, text.length);
    input->resumable_save = burst_starts_save(text) && burst_is_unfinished(text) ? text.length : 0;
    return (Event){.kind = EVENT_PASTE, .text = text};
}

// Alt is sent as an Esc before the key, and so is mostly taken as the two keys that a slow link
// may also have joined. The exceptions are those that hands press in a prompt out of habit, where
// the Esc would close it: by word left, right and back, and arrows.
static size_t alt_prefix_length(const InputBuffer *input) {
    const Slice burst = waiting(input);
    if (input->arrival != ARRIVED_TOGETHER || burst.length < 2 || burst.start[0] != PRESS_ESCAPE) {
        return 0;
    }
    if (burst.start[1] == 'b' || burst.start[1] == 'f' || burst.start[1] == PRESS_BACKSPACE) {
        return 2;
    }
    return input->keymap.alt_doubles_escape && slice_starts_with(burst, "\033\033[");
}

static Token next_token(const InputBuffer *input) {
    const Token token = token_read(&input->keymap, waiting(input));
    const bool is_no_sequence = token.kind == TOKEN_CUT || token.kind == TOKEN_STRANGE;
    if (slice_equals(waiting(input), "\033") ||
        (is_no_sequence && input->arrival == ARRIVED_SINGLY)) {
        return (Token){TOKEN_EVENT, 1, {.kind = EVENT_KEY, .key = PRESS_ESCAPE}};
    }
    const size_t prefix = token.length == 1 ? alt_prefix_length(input) : 0;
    return prefix > 0 ? (Token){.kind = TOKEN_UNUSED, .length = prefix} : token;
}

bool input_take(InputBuffer *input, Event *event) {
    while (waiting(input).length > 0 && input_patience_ms(input) == 0 &&
           !is_in_marked_paste(input)) {
        const Slice burst = waiting(input);
        if (slice_starts_with(burst, PASTE_OPENS)) {
            *event = take_marked_paste(input);
            return true;
        }
        const bool is_paste = is_unmarked_paste(input);
        if (is_paste && (input->expects_text || !burst_is_file_command(burst))) {
            *event = take_unmarked_paste(input);
            return true;
        }
        // What follows a file command's key is judged again: it is typing only if a prompt opened.
        input->is_typing = input->is_typing || (is_new_text(input) && !is_paste);
        const Token token = next_token(input);
        advance(input, token.length);
        if (token.kind == TOKEN_EVENT) {
            *event = token.event;
            return true;
        }
    }
    return false;
}

void input_free(InputBuffer *input) {
    free(input->bytes);
}
