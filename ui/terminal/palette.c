#include "ui/terminal/palette.h"

#include "ui/answers/picture/ink.h"

enum { OWN = COLOUR_OWN };

typedef struct {
    short foreground;
    short background;
    attr_t attributes;
} Paint;

typedef struct {
    Paint basic; // on 8 or 16 colours; ink.c has those for 256
    attr_t plain;
} Paints;

// clang-format off
static const Paints PAINTS[ROLE_COUNT] = {
    [ROLE_TEXT]     = {{OWN, OWN, 0},                    0},
    [ROLE_DIM]      = {{OWN, OWN, A_DIM},                A_DIM},
    [ROLE_STRONG]   = {{OWN, OWN, A_BOLD},               A_BOLD},
    [ROLE_BORDER]   = {{OWN, OWN, A_DIM},                0},
    [ROLE_TITLE]    = {{OWN, OWN, A_BOLD},               A_BOLD},
    [ROLE_KEY]      = {{COLOR_CYAN, OWN, A_BOLD},        A_BOLD},
    [ROLE_SELECTED] = {{OWN, OWN, A_REVERSE},            A_REVERSE},
    [ROLE_GOOD]     = {{COLOR_GREEN, OWN, 0},            0},
    [ROLE_BAD]      = {{COLOR_RED, OWN, A_BOLD},         A_BOLD},
    [ROLE_GOLD]     = {{COLOR_YELLOW, OWN, 0},           A_BOLD},
    [ROLE_ACCENT]   = {{COLOR_CYAN, OWN, 0},             0},
    [ROLE_SPECIAL]  = {{COLOR_MAGENTA, OWN, 0},          0},
    [ROLE_ORANGE]   = {{COLOR_YELLOW, OWN, 0},           0},
    [ROLE_LIME]     = {{COLOR_GREEN, OWN, 0},            0},
    [ROLE_TEAL]     = {{COLOR_CYAN, OWN, 0},             0},
    [ROLE_BLUE]     = {{COLOR_BLUE, OWN, 0},             0},
    [ROLE_PINK]     = {{COLOR_MAGENTA, OWN, 0},          0},
    [ROLE_BROWN]    = {{COLOR_RED, OWN, 0},              0},
    [ROLE_HEAT_1]   = {{COLOR_YELLOW, OWN, 0},           0},
    [ROLE_HEAT_2]   = {{COLOR_YELLOW, OWN, A_UNDERLINE}, A_UNDERLINE},
    [ROLE_HEAT_3]   = {{COLOR_WHITE, COLOR_YELLOW, 0},   A_BOLD},
    [ROLE_HEAT_4]   = {{COLOR_BLACK, COLOR_YELLOW, 0},   A_BOLD},
    [ROLE_HEAT_5]   = {{COLOR_BLACK, COLOR_YELLOW, A_UNDERLINE}, A_BOLD | A_UNDERLINE},
};
// clang-format on

static Paint rich_paint(Role role) {
    const Ink ink = ink_of(role);
    return (Paint){ink.foreground, ink.background,
                   (ink.is_bold ? A_BOLD : 0) | (ink.is_reversed ? A_REVERSE : 0)};
}

void palette_start(Look looks[ROLE_COUNT], bool use_colour) {
    // Without the terminal's own colours there is no telling what the background would be.
    use_colour = use_colour && has_colors() && start_color() == OK && use_default_colors() == OK &&
                 COLORS >= 8 && COLOR_PAIRS > ROLE_COUNT;
    for (int role = 0; role < ROLE_COUNT; role++) {
        // A direct-colour terminal reads numbers past 7 as red, green and blue.
        const Paint paint = COLORS == 256 ? rich_paint((Role)role) : PAINTS[role].basic;
        const bool coloured = use_colour && (paint.foreground != OWN || paint.background != OWN);
        if (coloured) {
            init_pair((short)role, paint.foreground, paint.background);
        }
        looks[role] = (Look){use_colour ? paint.attributes : PAINTS[role].plain,
                             (short)(coloured ? role : 0)};
    }
}
