#include "ui/explorer/app/toggle_line.h"

#include <string.h>

#include "model/production/production.h"
#include "ui/answers/moves/production_words.h"
#include "ui/answers/picture/layout.h"
#include "ui/explorer/draw/clicks.h"

typedef struct {
    Label words; // "Lucky 58% → 41%"
    Role role;
} Movement;

typedef struct {
    int count;
    Movement all[PAGE_FIGURES_MAX];
} Movements;

static void add_movement(Movements *movements, Label words, Role role) {
    movements->all[movements->count] = (Movement){words, role};
    movements->count++;
}

static const PageFigure *figure_named(const PageFigures *figures, const char *name) {
    for (int i = 0; i < figures->count; i++) {
        if (strcmp(figures->all[i].name.text, name) == 0) {
            return &figures->all[i];
        }
    }
    return NULL;
}

static Movements movements_between(const PageFigures *before, const PageFigures *now) {
    Movements movements = {.count = 0};
    for (const PageFigure *is = now->all; is < now->all + now->count; is++) {
        const PageFigure *was = figure_named(before, is->name.text);
        if (was && strcmp(was->shown.text, is->shown.text) != 0) {
            const int trend = trend_of(is->value, was->value);
            const bool is_judged = trend != 0 && is->preference != NO_PREFERENCE;
            add_movement(&movements,
                         label_of("%s %s → %s", is->name.text, was->shown.text, is->shown.text),
                         is_judged ? change_role(trend, is->preference) : ROLE_STRONG);
        }
    }
    return movements;
}

// If it has moved, and there is room: the header has its new figure in any case.
static void write_production(const App *app, Area line) {
    const double change = production_change(app_baseline(app), app_scenario(app));
    const int trend = trend_of(change, 1);
    const Label words = label_of("production %s", change_label(change).text);
    if (trend != 0 && text_width(words.text) + text_width("; ") <= line.width) {
        write_on(&line, ROLE_TEXT, "; ");
        write_left(line, change_role(trend, MORE_IS_BETTER), "%s", words.text);
    }
}

// The first is written whatever the room, and the others as far as they fit whole.
static void write_movements(Area *line, const Movements *movements) {
    for (int i = 0; i < movements->count; i++) {
        const Movement *movement = &movements->all[i];
        if (i == 0 || text_width(movement->words.text) + text_width(", ") <= line->width) {
            write_on(line, ROLE_TEXT, "%s", i > 0 ? ", " : "");
            write_on(line, movement->role, "%s", movement->words.text);
        }
    }
}

static void write_invitation(const App *app, Area line) {
    // A click on a piece presses its key.
    static const struct {
        const char *words;
        Key key;
    } pieces[] = {
        {"Press s,", 's'}, {" p ", 'p'},     {"or a to try another", 'a'},
        {" soil,", 's'},   {" phase ", 'p'}, {"or aura.", 'a'},
    };
    if (app_is_pinned(app)) {
        write_left(line, ROLE_DIM,
                   "Pinned. Change anything, and this line compares it with the pin.");
        return;
    }
    for (int i = 0; i < COUNT_OF(pieces); i++) {
        const Area piece = area_take_left(&line, text_width(pieces[i].words));
        write_left(piece, ROLE_DIM, "%s", pieces[i].words);
        area_on_click(piece, (Click){.key = pieces[i].key});
    }
    write_left(line, ROLE_DIM, "%s", window_is_narrow(line) ? "" : " This line says what moved.");
}

void toggle_line_draw(App *app, const Page *page, void *state, Area line) {
    if (!app_has_change(app)) {
        write_invitation(app, line);
        return;
    }
    const Scenario *before = app_baseline(app);
    const Scenario *now = app_scenario(app);
    PageFigures was = {.count = 0};
    PageFigures is = {.count = 0};
    if (page->measure) {
        page->measure(app, state, before, &was);
        page->measure(app, state, now, &is);
    }
    write_on(&line, ROLE_STRONG, "%s: ", toggle_name(before, now).text);
    if (was.is_working || is.is_working) {
        write_left(line, ROLE_DIM, "working out what that does…");
        return;
    }
    Movements movements = movements_between(&was, &is);
    if (movements.count == 0 && is.remark.text[0]) {
        add_movement(&movements, is.remark, ROLE_STRONG);
    }
    if (movements.count == 0) {
        const bool has_own_reason = is.why_not_soil && before->soil != now->soil;
        write_on(&line, ROLE_TEXT, "%s",
                 has_own_reason ? is.why_not_soil : toggle_why_nothing(before, now, page->subject));
        write_production(app, line);
        return;
    }
    const Label mechanism = toggle_mechanism(before, now, page->subject);
    const int width_with_first_figure =
        text_width(mechanism.text) + text_width("; ") + text_width(movements.all[0].words.text);
    if (mechanism.text[0] && width_with_first_figure <= line.width) {
        write_on(&line, ROLE_TEXT, "%s; ", mechanism.text);
    }
    write_movements(&line, &movements);
    if (page->subject != ABOUT_PRODUCTION) {
        write_production(app, line);
    }
}
