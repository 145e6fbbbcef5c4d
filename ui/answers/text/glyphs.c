#include "ui/answers/text/glyphs.h"

#include <wchar.h>

#include "model/base/text.h"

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
    {U'▇', U'█', '#'}, {U'▆', U'█', '#'}, {U'▅', U'▄', ':'}, {U'▄', U'▄', ':'}, {U'▃', U'▄', '.'},
    {U'▂', U'_', '.'}, {U'▁', U'_', '_'}, {U'░', U'░', '.'}, {U'▒', U'▒', ':'}, {U'▓', U'▒', '%'},
    {U'▲', U'▲', '^'}, {U'▼', U'▼', 'v'}, {U'▸', U'>', '>'}, {U'◂', U'<', '<'}, {U'▾', U'v', 'v'},
    {U'↑', U'↑', '^'}, {U'↓', U'↓', 'v'}, {U'←', U'←', '<'}, {U'→', U'→', '>'},
    {U'✓', U'*', '*'}, {U'✗', U'x', 'x'}, {U'●', U'•', 'O'}, {U'○', U'o', 'o'}, {U'•', U'•', '*'},
    {U'◆', U'♦', '*'}, {U'★', U'*', '*'}, {U'■', U'■', '#'}, {U'·', U'·', '.'}, {U'…', U'~', '~'},
    {U'×', U'x', 'x'}, {U'÷', U'÷', '/'}, {U'−', U'-', '-'}, {U'–', U'-', '-'}, {U'±', U'±', '~'},
    {U'≈', U'≈', '~'}, {U'≥', U'≥', '>'}, {U'≤', U'≤', '<'}, {U'²', U'²', '2'},
};
// clang-format on

uint32_t glyph_in(Charset charset, uint32_t character) {
    if (charset == CHARSET_UNICODE || character < 0x80) {
        return character;
    }
    for (int i = 0; i < COUNT_OF(STAND_INS); i++) {
        if (STAND_INS[i].character == character) {
            return charset == CHARSET_ASCII ? (uint32_t)STAND_INS[i].ascii : STAND_INS[i].console;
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
