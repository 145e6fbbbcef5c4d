#include "ui/answers/text/glyphs.h"

#include <wchar.h>

#include "model/base/text.h"
#include "ui/answers/text/braille.h"

typedef struct {
    uint32_t character;
    uint32_t console;
    char ascii;
} StandIn;

// clang-format off
static const StandIn STAND_INS[] = {
    {U'─', U'─', '-'}, {U'│', U'│', '|'}, {U'┌', U'┌', '+'}, {U'┐', U'┐', '+'}, {U'└', U'└', '+'},
    {U'┘', U'┘', '+'}, {U'├', U'├', '+'}, {U'┤', U'┤', '+'}, {U'┬', U'┬', '+'}, {U'┴', U'┴', '+'},
    {U'┼', U'┼', '+'}, {U'━', U'═', '='}, {U'┃', U'║', '#'},
    {U'█', U'█', '#'}, {U'▉', U'█', '#'}, {U'▊', U'█', '#'}, {U'▋', U'▌', '#'}, {U'▌', U'▌', ':'},
    {U'▍', U'▌', ':'}, {U'▎', U'│', '.'}, {U'▏', U'│', '.'}, {U'▐', U'▐', ':'}, {U'▀', U'▀', '"'},
    {U'▇', U'█', '#'}, {U'▆', U'■', '#'}, {U'▅', U'▄', ':'}, {U'▄', U'▄', ':'}, {U'▃', U'▄', '.'},
    {U'▂', U'_', '.'}, {U'▁', U'_', '_'}, {U'░', U'░', '.'}, {U'▒', U'▒', ':'}, {U'▓', U'▒', '%'},
    {U'▲', U'▲', '^'}, {U'▼', U'▼', 'v'}, {U'▸', U'>', '>'}, {U'◂', U'<', '<'}, {U'▾', U'v', 'v'},
    {U'↑', U'↑', '^'}, {U'↓', U'↓', 'v'}, {U'←', U'←', '<'}, {U'→', U'→', '>'},
    {U'✓', U'*', '*'}, {U'✗', U'x', 'x'}, {U'●', U'•', 'O'}, {U'○', U'o', 'o'}, {U'•', U'•', '*'},
    {U'◆', U'♦', '*'}, {U'★', U'*', '*'}, {U'■', U'■', '#'}, {U'·', U'·', '.'}, {U'…', U'~', '~'},
    {U'×', U'x', 'x'}, {U'÷', U'÷', '/'}, {U'−', U'-', '-'}, {U'–', U'-', '-'}, {U'±', U'±', '~'},
    {U'≈', U'≈', '~'}, {U'≥', U'≥', '>'}, {U'≤', U'≤', '<'}, {U'²', U'²', '2'},
    {U'╭', U'┌', '+'}, {U'╮', U'┐', '+'}, {U'╰', U'└', '+'}, {U'╯', U'┘', '+'}, {U'▖', U'▌', ':'},
    {U'◉', U'@', '@'}, {U'✿', U'*', '*'}, {U'♣', U'♣', 'Y'}, {U'♠', U'♠', 'T'}, {U'°', U'°', 'o'},
    {U'┄', U'·', '.'}, {U'┊', U':', ':'},
};
// clang-format on

// By the highest dot, and by whether the cell is filled up to that or holds only a line.
static StandIn braille_stand_in(uint32_t character) {
    static const StandIn filled[DOTS_DOWN] = {
        {0, U'_', '_'}, {0, U'▄', ':'}, {0, U'▄', ':'}, {0, U'█', '#'}};
    static const StandIn line[DOTS_DOWN] = {
        {0, U'_', '_'}, {0, U'.', '.'}, {0, U'-', '-'}, {0, U'\'', '\''}};
    int highest = 0;
    for (int level = 0; level < DOTS_DOWN; level++) {
        if (braille_has_dot(character, 0, level) || braille_has_dot(character, 1, level)) {
            highest = level;
        }
    }
    const bool is_filled = braille_has_dot(character, 0, 0) || braille_has_dot(character, 1, 0);
    return is_filled ? filled[highest] : line[highest];
}

static uint32_t stand_in_for(Charset charset, StandIn stand_in) {
    return charset == CHARSET_ASCII ? (uint32_t)stand_in.ascii : stand_in.console;
}

uint32_t glyph_in(Charset charset, uint32_t character) {
    if (charset == CHARSET_UNICODE || character < 0x80) {
        return character;
    }
    if (is_braille(character)) {
        return stand_in_for(charset, braille_stand_in(character));
    }
    for (int i = 0; i < COUNT_OF(STAND_INS); i++) {
        if (STAND_INS[i].character == character) {
            return stand_in_for(charset, STAND_INS[i]);
        }
    }
    return charset == CHARSET_ASCII ? '?' : character;
}

int glyph_width(uint32_t character) {
    // Outside a UTF-8 locale the C library knows no widths, and one '?' will be drawn.
    const int width = character < 0x300 ? 1 : wcwidth((wchar_t)character);
    return width < 0 ? 1 : width;
}

int text_width(const char *text) {
    int width = 0;
    for (Slice rest = slice_of(text); rest.length > 0;) {
        width += glyph_width(utf8_take(&rest));
    }
    return width;
}
