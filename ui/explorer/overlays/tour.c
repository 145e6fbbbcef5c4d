#include "ui/explorer/overlays/tour.h"

#include "ui/explorer/app/state.h"
#include "ui/explorer/draw/widgets.h"

static const struct {
    const char *place; // "" stays where the player is
    const char *title;
    const char *text;
} CARDS[] = {
    {"", "Welcome",
     "To see your own bakery, export a save in the game (Options, Export save) and paste it here."},
    {"today", "Today",
     "What to do in the game and when to come back, fitted to the times at which you look in. "
     "Space unfolds a line's moves, and Enter opens the page behind it."},
    {"garden", "Garden",
     "The exact chance of each sprout on each empty tile. Press s to try another soil, and every "
     "number follows; ▲ and ▼ mark what moved, and u undoes."},
    {"cookies", "Cookies",
     "What the next golden or wrath cookie will be, and when. On any chance in any pane, e takes "
     "the number apart and lets you roll it."},
    {"fate", "Fate",
     "Your coming spells are fixed by your save's seed. See them here, and find the next combo."},
    {"lumps", "Lumps",
     "So is your next sugar lump, down to the millisecond it is born. Pick a plan and follow its "
     "checklist to make it golden."},
    {"lab", "Lab",
     "Six picture stories on how the game works, twelve lessons and a sandbox. ? lists the keys "
     "wherever you are, and ! plays this tour again."},
};

typedef struct {
    int card;
    int home_pane;
} Tour;

static void draw(App *app, void *state, Area area) {
    (void)app;
    const int card = ((const Tour *)state)->card;
    const int width = min_int(area.width, 100);
    const int height = text_lines(CARDS[card].text, width - 4) + 2;
    const Area box = area_centred(area_take_bottom(&area, height), width, height);
    const Area inside =
        draw_box(box, "Tour %d of %d: %s", card + 1, COUNT_OF(CARDS), CARDS[card].title);
    draw_paragraph(inside, ROLE_STRONG, "%s", CARDS[card].text);
    draw_footnote(inside, "Space for more, Esc to skip");
    area_on_click(box, (Click){.key = ' '});
}

static void next_card(App *app, void *state) {
    Tour *self = state;
    if (++self->card == COUNT_OF(CARDS)) {
        app_show_pane(app, self->home_pane);
    } else {
        app_go(app, CARDS[self->card].place);
    }
}

static bool step_aside(App *app, void *state, Key key) {
    app_close(app, state);
    return key == PRESS_ESCAPE;
}

static const Action ACTIONS[] = {{' ', "next", "The next card of the tour", next_card, NULL}};

void tour_open(App *app) {
    static const View view = {.name = "Tour",
                              .state_size = sizeof(Tour),
                              .actions = ACTION_TABLE(ACTIONS),
                              .draw = draw,
                              .key = step_aside};
    app_show_pane(app, app->pane);
    ((Tour *)app_push(app, &view))->home_pane = app->pane;
    app->preferences.tour_seen = true;
}
