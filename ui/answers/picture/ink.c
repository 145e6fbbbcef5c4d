// Text keeps the terminal's own colours, and every other colour is a middle tone, so that one
// palette reads on light and dark backgrounds. Heat cells set both of their colours.
#include "ui/answers/picture/ink.h"

static const Ink INKS[ROLE_COUNT] = {
    [ROLE_TEXT] = {COLOUR_OWN, COLOUR_OWN, false, false},
    [ROLE_DIM] = {244, COLOUR_OWN, false, false},
    [ROLE_STRONG] = {COLOUR_OWN, COLOUR_OWN, true, false},
    [ROLE_BORDER] = {244, COLOUR_OWN, false, false},
    [ROLE_TITLE] = {COLOUR_OWN, COLOUR_OWN, true, false},
    [ROLE_KEY] = {32, COLOUR_OWN, true, false},
    [ROLE_SELECTED] = {COLOUR_OWN, COLOUR_OWN, false, true},
    [ROLE_GOOD] = {34, COLOUR_OWN, false, false},
    [ROLE_BAD] = {167, COLOUR_OWN, false, false},
    [ROLE_GOLD] = {172, COLOUR_OWN, true, false},
    [ROLE_ACCENT] = {31, COLOUR_OWN, false, false},
    [ROLE_SPECIAL] = {134, COLOUR_OWN, false, false},
    [ROLE_ORANGE] = {166, COLOUR_OWN, false, false},
    [ROLE_LIME] = {106, COLOUR_OWN, false, false},
    [ROLE_TEAL] = {37, COLOUR_OWN, false, false},
    [ROLE_BLUE] = {69, COLOUR_OWN, false, false},
    [ROLE_PINK] = {169, COLOUR_OWN, false, false},
    [ROLE_BROWN] = {137, COLOUR_OWN, false, false},
    [ROLE_HEAT_1] = {231, 58, false, false},
    [ROLE_HEAT_2] = {231, 94, false, false},
    [ROLE_HEAT_3] = {16, 136, false, false},
    [ROLE_HEAT_4] = {16, 178, false, false},
    [ROLE_HEAT_5] = {16, 220, false, false},
};

Ink ink_of(Role role) {
    return INKS[role];
}
