// The terminal's own entry is asked first. The forms that xterm, tmux, screen, rxvt and the Linux
// console share come next, since TERM is often wrong and lists no mouse reports.
#include "ui/terminal/sequences.h"

#include <string.h>

enum { LONGEST_SEQUENCE = 32, X10_MOUSE_LENGTH = 6 };

static int parameter(Slice parameters, int index) {
    double number = 0;
    const bool read = slice_to_number(slice_part(parameters, ';', index), &number);
    return read && number >= 0 && number < 10000 ? (int)number : 0;
}

static bool mouse_event(int button, int column, int row, Event *event) {
    enum { MODIFIERS = 4 | 8 | 16, WHEEL_UP = 64, WHEEL_DOWN = 65 };
    button &= ~MODIFIERS;
    if (button == WHEEL_UP || button == WHEEL_DOWN) {
        *event = (Event){.kind = EVENT_WHEEL, .y = button == WHEEL_UP ? -1 : 1};
        return true;
    }
    *event = (Event){.kind = EVENT_CLICK, .x = column - 1, .y = row - 1};
    return button == 0;
}

static Key named_key(Slice parameters, char final) {
    static const char letters[] = "ABCDHFZ";
    static const Key by_letter[] = {PRESS_UP,   PRESS_DOWN, PRESS_RIGHT,   PRESS_LEFT,
                                    PRESS_HOME, PRESS_END,  PRESS_BACK_TAB};
    static const Key by_number[] = {
        [1] = PRESS_HOME,      [3] = PRESS_DELETE, [4] = PRESS_END, [5] = PRESS_PAGE_UP,
        [6] = PRESS_PAGE_DOWN, [7] = PRESS_HOME,   [8] = PRESS_END};
    if (final == '~') {
        const int number = parameter(parameters, 0);
        const Key key = number < COUNT_OF(by_number) ? by_number[number] : PRESS_NONE;
        // With Shift it is the desktop's "cut", and must uproot nothing.
        return key == PRESS_DELETE && parameter(parameters, 1) > 1 ? PRESS_NONE : key;
    }
    const char *letter = strchr(letters, final);
    return letter ? by_letter[letter - letters] : PRESS_NONE;
}

static Token key_token(Key key, size_t length) {
    return (Token){key ? TOKEN_EVENT : TOKEN_UNUSED, length, {.kind = EVENT_KEY, .key = key}};
}

// What a whole "Esc [" or "Esc O" sequence stands for.
static Token sequence_token(Slice sequence) {
    const char final = sequence.start[sequence.length - 1];
    const Slice parameters = {sequence.start + 2, sequence.length - 3};
    Token token = key_token(named_key(parameters, final), sequence.length);
    if (parameters.start[0] == '<' && parameters.length > 0) {
        const Slice numbers = {parameters.start + 1, parameters.length - 1};
        const bool is_used =
            final == 'M' && mouse_event(parameter(numbers, 0), parameter(numbers, 1),
                                        parameter(numbers, 2), &token.event);
        token.kind = is_used ? TOKEN_EVENT : TOKEN_UNUSED;
    } else if (slice_equals(sequence, "\033OM")) {
        token = key_token(PRESS_ENTER, sequence.length);
    } else if (token.kind == TOKEN_UNUSED && !strchr("EGIOPQRS~$^@", final) &&
               !memchr(parameters.start, ';', parameters.length)) {
        token.kind = TOKEN_STRANGE;
    }
    return token;
}

static Token old_mouse_token(Slice report) {
    const unsigned char *bytes = (const unsigned char *)report.start;
    if (report.length < X10_MOUSE_LENGTH) {
        return (Token){.kind = TOKEN_CUT, .length = report.length};
    }
    Token token = {.length = X10_MOUSE_LENGTH};
    const bool is_used = mouse_event(bytes[3] - ' ', bytes[4] - ' ', bytes[5] - ' ', &token.event);
    token.kind = is_used ? TOKEN_EVENT : TOKEN_UNUSED;
    return token;
}

static Token common_token(Slice bytes) {
    if (bytes.length > 1 && bytes.start[1] != '[' && bytes.start[1] != 'O') {
        return key_token(PRESS_ESCAPE, 1);
    }
    if (slice_starts_with(bytes, "\033[M")) {
        return old_mouse_token(bytes);
    }
    const bool is_console_function_key = slice_starts_with(bytes, "\033[[");
    for (size_t i = is_console_function_key ? 3 : 2; i < bytes.length; i++) {
        const unsigned char byte = (unsigned char)bytes.start[i];
        if (byte < ' ' || byte > '~' || i == LONGEST_SEQUENCE) {
            return (Token){.kind = TOKEN_STRANGE, .length = i};
        }
        if (is_console_function_key) {
            const bool is_known = byte >= 'A' && byte <= 'E';
            return (Token){.kind = is_known ? TOKEN_UNUSED : TOKEN_STRANGE, .length = i + 1};
        }
        if (byte >= '@' || byte == '$') { // rxvt ends its shifted keys with '$'
            return sequence_token((Slice){bytes.start, i + 1});
        }
    }
    return (Token){.kind = TOKEN_CUT, .length = bytes.length};
}

static Token escape_token(const Keymap *keymap, Slice bytes) {
    Token token = common_token(bytes);
    for (int i = 0; i < keymap->count; i++) {
        const KeyString *listed = &keymap->strings[i];
        const size_t length = strlen(listed->bytes);
        if (memcmp(listed->bytes, bytes.start, length < bytes.length ? length : bytes.length) !=
            0) {
            continue;
        }
        if (length > bytes.length) {
            if (token.length == 1) {
                token = (Token){.kind = TOKEN_CUT, .length = bytes.length};
            }
        } else if (listed->key) {
            return key_token(listed->key, length);
        } else if (token.kind != TOKEN_EVENT || token.length != length) {
            token = key_token(PRESS_NONE, length); // else it is, say, an arrow with Shift
        }
    }
    return token;
}

Token token_read(const Keymap *keymap, Slice bytes) {
    if (bytes.start[0] == PRESS_ESCAPE) {
        return escape_token(keymap, bytes);
    }
    if (utf8_is_cut(bytes)) {
        return (Token){.kind = TOKEN_CUT, .length = bytes.length};
    }
    Slice rest = bytes;
    const uint32_t character = utf8_take(&rest);
    const Key key = character == '\n'                    ? PRESS_ENTER
                    : character == '\b'                  ? PRESS_BACKSPACE
                    : character == REPLACEMENT_CHARACTER ? PRESS_NONE
                                                         : (Key)character;
    return key_token(key, bytes.length - rest.length);
}
