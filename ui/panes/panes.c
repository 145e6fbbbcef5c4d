#include "ui/panes/panes.h"

const View *const PANES[PANE_COUNT] = {&GARDEN_PANE, &COOKIES_PANE, &FATE_PANE, &LUMPS_PANE,
                                       &LAB_PANE};
