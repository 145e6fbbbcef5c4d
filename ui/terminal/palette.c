// Text keeps the terminal's own colours, and every other colour is a middle tone, so that one
// palette reads on light and dark backgrounds. Heat cells set both of their colours.
#include "ui/terminal/palette.h"

enum { OWN = -1 };

typedef struct {
    short foreground;
    short background;
    attr_t attributes;
} Paint;

typedef struct {
    Paint rich;  // 256 colours
    Paint basic; // 8 or 16
    attr_t plain;
} Paints;

// clang-format off
static const Paints PAINTS[ROLE_COUNT] = {
    [ROLE_TEXT]     = {{OWN, OWN, 0},         {OWN, OWN, 0},                    0},
    [ROLE_DIM]      = {{244, OWN, 0},         {OWN, OWN, A_DIM},                A_DIM},
    [ROLE_STRONG]   = {{OWN, OWN, A_BOLD},    {OWN, OWN, A_BOLD},               A_BOLD},
    [ROLE_BORDER]   = {{244, OWN, 0},         {OWN, OWN, A_DIM},                0},
    [ROLE_TITLE]    = {{OWN, OWN, A_BOLD},    {OWN, OWN, A_BOLD},               A_BOLD},
    [ROLE_KEY]      = {{32, OWN, A_BOLD},     {COLOR_CYAN, OWN, A_BOLD},        A_BOLD},
    [ROLE_SELECTED] = {{OWN, OWN, A_REVERSE}, {OWN, OWN, A_REVERSE},            A_REVERSE},
    [ROLE_GOOD]     = {{34, OWN, 0},          {COLOR_GREEN, OWN, 0},            0},
    [ROLE_BAD]      = {{167, OWN, 0},         {COLOR_RED, OWN, A_BOLD},         A_BOLD},
    [ROLE_GOLD]     = {{172, OWN, A_BOLD},    {COLOR_YELLOW, OWN, 0},           A_BOLD},
    [ROLE_ACCENT]   = {{31, OWN, 0},          {COLOR_CYAN, OWN, 0},             0},
    [ROLE_SPECIAL]  = {{134, OWN, 0},         {COLOR_MAGENTA, OWN, 0},          0},
    [ROLE_HEAT_1]   = {{254, 60, 0},          {COLOR_WHITE, COLOR_BLUE, 0},     0},
    [ROLE_HEAT_2]   = {{231, 96, 0},          {COLOR_BLACK, COLOR_CYAN, 0},     0},
    [ROLE_HEAT_3]   = {{231, 131, 0},         {COLOR_BLACK, COLOR_GREEN, 0},    A_BOLD},
    [ROLE_HEAT_4]   = {{16, 173, 0},          {COLOR_BLACK, COLOR_YELLOW, 0},   A_BOLD},
    [ROLE_HEAT_5]   = {{16, 221, 0},          {COLOR_WHITE, COLOR_RED, A_BOLD}, A_BOLD | A_UNDERLINE},
    [ROLE_ON_ACCENT] = {{231, 31, A_BOLD},    {COLOR_BLACK, COLOR_CYAN, 0},     A_REVERSE},
};
// clang-format on

void palette_start(Look looks[ROLE_COUNT], bool use_colour) {
    // Without the terminal's own colours there is no telling what the background would be.
    use_colour = use_colour && has_colors() && start_color() == OK && use_default_colors() == OK &&
                 COLORS >= 8 && COLOR_PAIRS > ROLE_COUNT;
    for (int role = 0; role < ROLE_COUNT; role++) {
        // A direct-colour terminal reads numbers past 7 as red, green and blue.
        const Paint paint = COLORS == 256 ? PAINTS[role].rich : PAINTS[role].basic;
        const bool coloured = use_colour && (paint.foreground != OWN || paint.background != OWN);
        if (coloured) {
            init_pair((short)role, paint.foreground, paint.background);
        }
        looks[role] = (Look){use_colour ? paint.attributes : PAINTS[role].plain,
                             (short)(coloured ? role : 0)};
    }
}
