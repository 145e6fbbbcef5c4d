// The escape sequences of xterm, tmux, screen, the Linux console and the VT100.
#include <string.h>

#include "ui/terminal/input.h"

enum { ESCAPE = 27, LONGEST_SEQUENCE = 32, X10_MOUSE_LENGTH = 6 };

// The length of the sequence at the start, or 0 if it is cut short.
static size_t sequence_length(Slice bytes) {
    if (bytes.length < 2) {
        return 0;
    }
    if (bytes.start[1] != '[' && bytes.start[1] != 'O') {
        return 1;
    }
    if (bytes.length > 2 && bytes.start[1] == '[' &&
        (bytes.start[2] == 'M' || bytes.start[2] == '[')) {
        // An old-style mouse report, or one of the Linux console's function keys.
        const size_t length = bytes.start[2] == 'M' ? X10_MOUSE_LENGTH : 4;
        return bytes.length >= length ? length : 0;
    }
    for (size_t i = 2; i < bytes.length; i++) {
        if (bytes.start[i] >= '@' || bytes.start[i] < ' ' || i == LONGEST_SEQUENCE) {
            return i + (bytes.start[i] != ESCAPE);
        }
    }
    return 0;
}

bool sequence_is_cut(Slice bytes) {
    for (size_t back = 1; back <= bytes.length && back <= LONGEST_SEQUENCE; back++) {
        const Slice tail = {bytes.start + bytes.length - back, back};
        const unsigned char first = (unsigned char)tail.start[0];
        const size_t character_length = first >= 0xF0   ? 4
                                        : first >= 0xE0 ? 3
                                        : first >= 0xC0 ? 2
                                                        : 1;
        if (first == ESCAPE || character_length > back) {
            return first != ESCAPE || sequence_length(tail) == 0;
        }
    }
    return false;
}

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
    static const char letters[] = "ABCDHFZM";
    static const Key by_letter[] = {PRESS_UP,   PRESS_DOWN, PRESS_RIGHT,    PRESS_LEFT,
                                    PRESS_HOME, PRESS_END,  PRESS_BACK_TAB, PRESS_ENTER};
    static const Key by_number[] = {
        [1] = PRESS_HOME,      [3] = PRESS_DELETE, [4] = PRESS_END, [5] = PRESS_PAGE_UP,
        [6] = PRESS_PAGE_DOWN, [7] = PRESS_HOME,   [8] = PRESS_END};
    if (final == '~') {
        const int number = parameter(parameters, 0);
        return number < COUNT_OF(by_number) ? by_number[number] : PRESS_NONE;
    }
    const char *letter = final ? strchr(letters, final) : NULL;
    return letter ? by_letter[letter - letters] : PRESS_NONE;
}

static bool escape_event(Slice sequence, Event *event) {
    const unsigned char *bytes = (const unsigned char *)sequence.start;
    const char final = sequence.start[sequence.length - 1];
    if (sequence.length == X10_MOUSE_LENGTH && bytes[1] == '[' && bytes[2] == 'M') {
        return mouse_event(bytes[3] - ' ', bytes[4] - ' ', bytes[5] - ' ', event);
    }
    if (sequence.length > 3 && bytes[2] == '<') {
        const Slice numbers = {sequence.start + 3, sequence.length - 4};
        return final == 'M' && mouse_event(parameter(numbers, 0), parameter(numbers, 1),
                                           parameter(numbers, 2), event);
    }
    if (sequence.length < 3 || bytes[2] == '[') {
        return false;
    }
    event->key = named_key((Slice){sequence.start + 2, sequence.length - 3}, final);
    return event->key != PRESS_NONE;
}

bool sequence_take(Slice *bytes, Event *event) {
    *event = (Event){.kind = EVENT_KEY};
    const size_t length = bytes->start[0] == ESCAPE ? sequence_length(*bytes) : 0;
    if (length > 1) {
        const Slice sequence = {bytes->start, length};
        *bytes = (Slice){bytes->start + length, bytes->length - length};
        return escape_event(sequence, event);
    }
    const uint32_t character = utf8_take(bytes);
    event->key = character == '\n'   ? PRESS_ENTER
                 : character == '\b' ? PRESS_BACKSPACE
                                     : (Key)character;
    return character != 0 && character != REPLACEMENT_CHARACTER;
}
