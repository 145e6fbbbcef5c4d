// One frame: tabs, the strip of toggles, the pane and its overlays, a message, and the keys.
#include "model/production/production.h"
#include "ui/explorer/app/pages.h"
#include "ui/explorer/app/state.h"
#include "ui/explorer/draw/widgets.h"
#include "ui/explorer/explorer.h"

enum { KEY_GAP = 2, MESSAGE_MAX_LINES = 5 };

static Label bakery_label(const App *app) {
    const Scenario *scenario = app_scenario(app);
    const bool is_demo = app_is_on_demo(app);
    const bool changed = !set_is_empty(app->current.overridden);
    const double age = (double)app->assumed.age / MS_PER_SECOND;
    return label_of(
        "%s%s%s%s", scenario->origin.bakery,
        is_demo || scenario->origin.version == 0 ? " bakery" : "'s bakery",
        app->assumed.age >= MS_PER_HOUR ? label_of(", %s ago", format_duration(age).text).text : "",
        changed ? " (changed)" : "");
}

static void draw_pane_tabs(const App *app, Area line) {
    int x = !window_is_cramped(line) ? area_text(line, 1, 0, ROLE_GOLD, "cookiescope") + 1 : 0;
    for (int pane = 0; pane < app->pane_table.count; pane++) {
        const Pane *row = &app->pane_table.rows[pane];
        const int start = x;
        if (pane == app->pane) {
            x = area_print(line, x, 0, ROLE_SELECTED, "[%c %s]", row->press, row->view->name);
        } else {
            x = draw_key(line, x + 1, row->press, row->view->name) + 1;
        }
        area_on_click(area_part(line, start, 0, x - start, 1), (Click){.key = row->press});
    }
    const Area rest = area_part(line, x + 1, 0, line.width - x - 2, 1);
    Label name = bakery_label(app);
    if (text_width(name.text) > rest.width) {
        name = label_of("%s%s", app_scenario(app)->origin.bakery,
                        set_is_empty(app->current.overridden) ? "" : " *");
    }
    area_text_right(rest, rest.width, 0, ROLE_DIM, name.text);
}

static Label auras_label(const Scenario *scenario, bool is_brief) {
    Label label = {""};
    for (int slot = 0; slot < AURA_SLOTS; slot++) {
        const Aura aura = scenario->auras[slot];
        if (slot == 0 || aura != AURA_NONE) {
            TEXT_APPEND(label.text, "%s%s", slot > 0 ? " + " : "",
                        is_brief ? aura_brief(aura).text : AURAS[aura].name);
        }
    }
    return label;
}

static int key_width(const char *name) {
    return text_width("k ") + text_width(name) + KEY_GAP;
}

static bool toggle_fits(Area line, const char *name) {
    return key_width(name) <= line.width + KEY_GAP;
}

// Takes its room off the left of the line. One that does not fit is left out.
static void add_toggle(Area *line, Key key, const char *name) {
    if (toggle_fits(*line, name)) {
        draw_key(area_take_left(line, key_width(name)), 0, key, name);
    }
}

static void draw_toggles(const App *app, Area line) {
    const Scenario *scenario = app_scenario(app);
    const bool is_given = scenario_gives_production(scenario);
    const Label rate = label_of("%s/s%s", format_cookies(production_at_rest(scenario)).text,
                                is_given ? ", given" : "");
    line = area_between_margins(line, 1);
    write_right(area_take_right(&line, text_width(rate.text) + KEY_GAP),
                is_given ? ROLE_GOLD : ROLE_STRONG, "%s", rate.text);
    add_toggle(&line, 's', SOILS[scenario->soil].name);
    add_toggle(&line, 'p', PHASES[scenario->phase].name);
    const Label auras = auras_label(scenario, !window_is_wide(line));
    add_toggle(&line, 'a', toggle_fits(line, auras.text) ? auras.text : "auras");
    if (app->is_pinned) {
        add_toggle(&line, '=', "pinned");
    }
    add_toggle(&line, 'r', RULE_SETS[scenario->rules].name);
    add_toggle(&line, ',', "settings");
}

static int hint_width(const Action *action) {
    return text_width(key_label(action->key).text) + 1 + text_width(action->name) + KEY_GAP;
}

// Draws the named actions that fit before `end`; returns the x after them.
static int draw_hints(Area line, int x, int end, ActionTable actions, const void *state) {
    for (const Action *action = actions.rows; action && action < actions.rows + actions.count;
         action++) {
        if (action->name && action_applies(action, state) &&
            x + hint_width(action) <= end + KEY_GAP) {
            x = draw_key(line, x, action->key, action->name) + KEY_GAP;
        }
    }
    return x;
}

static int key_room(const char *key_and_name) {
    return text_width(key_and_name) + KEY_GAP;
}

// A web page cannot be quit, and offers its link instead. The name is NULL if there is no room.
static Action last_key(const App *app, Area line) {
    if (app->overlay_count > 0) {
        return (Action){.key = PRESS_ESCAPE, .name = "back"};
    }
    if (app_is_in_web_page(app)) {
        return (Action){.key = 'Y', .name = window_is_cramped(line) ? NULL : "link"};
    }
    return (Action){.key = 'q', .name = "quit"};
}

// The view's own keys come first, but always leave room for the way to explain, help and out,
// and on the demo for the way to open a save.
static void draw_key_strip(App *app, Area line) {
    const Layer *top = app_top(app);
    const bool on_pane = app->overlay_count == 0;
    const bool explains = view_can_ask(top->view, top->state);
    const Action last = last_key(app, line);
    const int help_and_out =
        (top->view->takes_text ? 0 : key_room("? help")) + (last.name ? hint_width(&last) : 0);
    const bool offers_save = on_pane && app_is_on_demo(app) && !window_is_cramped(line);
    const int reserved = help_and_out + (explains ? key_room("e explain") : 0) +
                         (offers_save ? key_room("o open save") : 0);
    int x = draw_hints(line, 1, line.width - reserved, top->view->actions, top->state);
    if (explains) {
        x = draw_key(line, x, 'e', "explain") + KEY_GAP;
    }
    if (on_pane && x + key_room("o open save") + help_and_out - KEY_GAP <= line.width) {
        x = draw_key(line, x, 'o', "open save") + KEY_GAP;
    }
    if (!top->view->takes_text) {
        x = draw_key(line, x, '?', "help") + KEY_GAP;
    }
    if (last.name) {
        draw_key(line, x, last.key, last.name);
    }
}

static void draw_message(const App *app, Area body) {
    const char *text = app->message.message;
    if (text[0]) {
        // What a toggle did stays in sight beneath it.
        area_take_bottom(&body, app_has_change(app) && app->overlay_count == 0 ? 1 : 0);
        const int lines = min_int(MESSAGE_MAX_LINES, text_lines(text, body.width - 2));
        const Area area = area_take_bottom(&body, lines);
        area_fill(area, ' ', ROLE_TEXT);
        draw_paragraph(area_part(area, 1, 0, area.width - 2, lines), app->message_role, "%s", text);
    }
}

static void draw_layers(App *app, Area body) {
    const Layer *pane = app_pane(app);
    int first = app->overlay_count;
    while (first > 0 && !app->overlays[first - 1].view->covers_pane) {
        first--;
    }
    if (first == 0) {
        pane->view->draw(app, pane->state, body);
    }
    for (int i = max_int(0, first - 1); i < app->overlay_count; i++) {
        area_on_click(body, (Click){.key = PRESS_NONE}); // what lies beneath takes no clicks
        app->overlays[i].view->draw(app, app->overlays[i].state, body);
    }
}

const Canvas *app_draw(App *app, int width, int height) {
    Area area = canvas_reset(&app->canvas, width, height);
    app_follow_clock(app);
    app->canvas.digits = app_digits(app);
    app->hotspots.count = 0;
    app->canvas_is_current = true;
    app->wait_ms = app->waiting_count > 0 ? REDRAW_MS : -1;
    app->waiting_was_drawn = app->waiting_count > 0;
    if (width < LEAST_WIDTH || height < LEAST_HEIGHT) {
        draw_notice(
            area, "Too small: %d x %d. cookiescope needs %d x %d, and is best at 80 x 24 or more.",
            width, height, LEAST_WIDTH, LEAST_HEIGHT);
        jobs_end_frame(&app->jobs);
        return &app->canvas;
    }
    draw_pane_tabs(app, area_take_top(&area, 1));
    draw_toggles(app, area_take_top(&area, 1));
    const Area keys = area_take_bottom(&area, 1);
    app->is_drawing = true;
    app->slowest = NULL;
    for (const Layer *pane = app->panes; pane < app->panes + app->pane_table.count; pane++) {
        if (pane->view->watch) {
            pane->view->watch(app, pane->state);
        }
    }
    draw_layers(app, area);
    app->is_drawing = false;
    app->slowest = NULL;
    jobs_end_frame(&app->jobs);
    draw_message(app, area);
    draw_key_strip(app, keys);
    return &app->canvas;
}
