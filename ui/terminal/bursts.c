#include "ui/terminal/bursts.h"

#include <string.h>

#include "ui/terminal/sequences.h"

enum {
    // A held key or a slow link also gives long bursts, but of few different keys.
    PASTE_LEAST_BYTES = 24,
    PASTE_LEAST_KINDS = 9,
    LONGEST_LINE = 400,
    EDGE = 200, // how much chatter may stand before a save's start or after its end
};

static Slice head_of(Slice text, size_t length) {
    return (Slice){text.start, text.length < length ? text.length : length};
}

static Slice tail_of(Slice text, size_t length) {
    return text.length < length ? text : (Slice){text.start + text.length - length, length};
}

static bool has(Slice text, const char *part) {
    return slice_find(text, part) < text.length;
}

static size_t count_any(Slice text, const char *bytes) {
    size_t count = 0;
    for (size_t i = 0; i < text.length; i++) {
        count += text.start[i] && strchr(bytes, text.start[i]);
    }
    return count;
}

// A plot that is mostly bare has few different characters.
static bool has_bare_tiles(Slice burst) {
    return has(burst, ".,.,.,") || has(burst, ". . . ");
}

bool burst_is_paste(const Keymap *keymap, Slice burst) {
    enum { SAMPLE = 4096 };
    if (slice_equals(burst, "Mi") || slice_starts_with(burst, "Mi4") ||
        slice_starts_with(burst, "{")) {
        return true;
    }
    bool seen[256] = {false};
    int kinds = 0;
    size_t text_bytes = 0;
    Slice sample = head_of(burst, SAMPLE);
    sample.length = slice_find(sample, PASTE_OPENS);
    for (Slice rest = sample; rest.length > 0;) {
        const Token token = token_read(keymap, rest);
        const Key key = token.kind == TOKEN_EVENT ? token.event.key : PRESS_NONE;
        if (key_is_text(key)) {
            kinds += !seen[key & 0xFF];
            seen[key & 0xFF] = true;
            text_bytes++;
        }
        rest = (Slice){rest.start + token.length, rest.length - token.length};
    }
    return text_bytes >= SAMPLE / 2 || (text_bytes >= PASTE_LEAST_BYTES &&
                                        (kinds >= PASTE_LEAST_KINDS || has_bare_tiles(sample)));
}

bool burst_starts_save(Slice burst) {
    return has(head_of(burst, EDGE), "Mi4"); // "2." in base64
}

bool burst_is_line(Slice burst) {
    enum { KEYS_AFTER = 3 }; // Enter again to confirm, and the like
    if (burst.length > LONGEST_LINE) {
        return false;
    }
    const size_t end = slice_find(burst, has(burst, "\r") ? "\r" : "\n");
    return burst.length - end <= 1 + KEYS_AFTER && !has(burst, "Mi4w") && !has(burst, "{") &&
           !has_bare_tiles(burst) && count_any(burst, ",") < 5;
}

bool burst_is_file_command(Slice burst) {
    return count_any(head_of(burst, 1), "wWxoL") && burst_is_line(burst) && !has(burst, " ") &&
           has(burst, ".") && has(burst, "\r");
}

bool burst_is_unfinished(Slice burst) {
    const Slice tail = tail_of(burst, EDGE);
    const Slice text = slice_trim(burst);
    const bool is_json = slice_starts_with(text, "{");
    if (is_json && text.start[text.length - 1] == '}') {
        return count_any(text, "{") > count_any(text, "}");
    }
    const bool may_be_save = burst_starts_save(burst) || slice_equals(burst, "Mi") ||
                             burst.length > LONGEST_LINE; // it may follow chatter
    return (is_json || may_be_save) && !has(tail, "END%21") && !has(tail, "END!");
}

bool burst_continues_save(Slice burst) {
    enum { MORE_THAN_TYPED = 8 };
    const Slice head = head_of(burst, EDGE);
    return !has(head, "Mi4w") && count_any(head, "\033{ ,.") == 0 &&
           (head.length >= MORE_THAN_TYPED || (head.length > 1 && count_any(head, "%!") > 0));
}
